// The smaller rules of three-ball.
import { describe, expect, test } from 'vitest';
import { waitsForPlunger } from '../../../src/games/pinball/rules/state';
import { OUTLANE_X } from '../../../src/games/pinball/rules/table/layout';
import { PULLS, USUAL_SKILL_PULLS } from '../../../src/games/pinball/rules/three-ball/skill-pulls';
import { PinballRun } from '../../../tools/soak/pinball-run';
import { Table } from './table';

test.each([0, 1, 2])('the pull that is asked for makes the skill shot at lane %d', (lane) => {
  const results = USUAL_SKILL_PULLS.map(({ index }) => {
    const table = new Table();
    table.turn.skillLane = lane;
    return table.plunge(PULLS[index].pull).play(2.5).saw('skillShot').length;
  });
  expect(results).toEqual(USUAL_SKILL_PULLS.map((_, index) => Number(index === lane)));
});

test('the flippers move the lit lanes, and all three raise the multiplier to five at most', () => {
  const table = new Table().shoot('laneS');
  expect(table.tap('right').state.rolloversLit).toEqual([false, true, false]);
  expect(table.tap('left').tap('left').state.rolloversLit).toEqual([false, false, true]);
  expect(table.shoot('laneS', 'laneU').turn.multiplier).toBe(2);
  for (let set = 0; set < 4; set++) table.shoot('laneS', 'laneU', 'laneN');
  expect(table.turn.multiplier).toBe(5);
  expect(table.paid('multiplier')).toEqual([0, 0, 0, 0, 100_000]);
});

test('ramps and orbits in quick succession pay growing combos', () => {
  const table = new Table().shoot('warp', 'orbit', 'nova').wait(5).shoot('warp');
  expect(table.paid('combo')).toEqual([50_000, 100_000]);
});

describe('the kickback', () => {
  const roll = (game, side = -1) => {
    game.events.length = 0;
    game.place({ x: side * OUTLANE_X, y: 300 });
    game.play(20, () => game.events.some(({ type }) => type === 'flipperHit' || type === 'drain'));
    return game.saw('flipperHit').length > 0;
  };

  test.each([0.1, 1.4, 9.81])('returns the ball to a flipper at gravity %d, once', (gravity) => {
    const game = new PinballRun({ mode: 'three-ball', tune: { gravity } });
    expect([roll(game), roll(game)]).toEqual([true, false]);
  });

  test('is lit again by I-O-N, and guards only the left', () => {
    const table = new Table();
    roll(table);
    expect(roll(table.shoot('targetI', 'targetO', 'targetN'))).toBe(true);
    expect(roll(new Table(), 1)).toBe(false);
  });
});

test('a quick drain is saved once and launched again, however long the player waited to plunge', () => {
  const table = new Table().wait(30).plunge().play(1).wait(8).drain().wait(3);
  expect(table.state.balls.map(waitsForPlunger)).toEqual([false]);
  expect(table.state.ballsLeft).toBe(3);
  expect(table.drain().until('serve').state.ballsLeft).toBe(2);
  expect(new Table().plunge().play(1).wait(12).drain().saw('ballSaved')).toEqual([]);
});

test('the bonus counts loops and targets, times the multiplier, and both flippers hurry it', () => {
  const [slow, hurried] = [false, true].map((isHeld) => {
    const table = new Table().shoot('warp', 'orbit', 'jet', 'laneS', 'laneU', 'laneN').drain();
    const { seconds } = table.run;
    table.hold('left', isHeld).hold('right', isHeld).until('serve');
    expect(table.saw('bonusCount')).toHaveLength(2);
    expect(table.paid('bonus')).toEqual([2 * (5000 + 2 * 10_000 + 2000)]);
    expect(table.turn.multiplier).toBe(1);
    return table.run.seconds - seconds;
  });
  expect(hurried).toBeLessThan(slow / 3);
});

test('drumming fades a flipper, which recovers with rest', () => {
  const swing = (game) => Math.abs(game.hold('left').play(0.0125).state.flippers[0].spin);
  const drum = (game, pace) =>
    game
      .play(10, () => void game.hold('left', (game.run.seconds * pace) % 1 < 0.4))
      .hold('left', false)
      .play(0.15);
  const fresh = swing(new Table());
  expect(swing(drum(new Table(), 2))).toBeCloseTo(fresh);
  expect(swing(drum(new Table(), 6))).toBeLessThan(fresh / 2);
  expect(swing(drum(new Table(), 6).play(3))).toBeCloseTo(fresh);
});

test('one-ball has none of it: no nudge, lane change, lock, mission or save', () => {
  const [plain, nudged] = [false, true].map((nudges) => {
    const game = new PinballRun({ seed: 3, bot: 'casual' });
    return game.play(900, () => void game.hold('nudgeLeft', nudges && game.run.ticks % 60 < 30));
  });
  expect(nudged.run.report()).toEqual(plain.run.report());
  expect(plain.saw('saucerCatch').length).toBeGreaterThan(0);
  expect(plain.saw('drain')).toHaveLength(1);
  expect(Math.max(...plain.events.map(({ points }) => points))).toBeLessThanOrEqual(75);
});
