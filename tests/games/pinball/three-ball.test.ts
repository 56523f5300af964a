// The smaller rules of three-ball.
import { describe, expect, test } from 'vitest';
import { hud } from '../../../src/games/pinball/hud';
import { weaknessOf } from '../../../src/games/pinball/rules/parts/flipper';
import { waitsForPlunger } from '../../../src/games/pinball/rules/state';
import { PULLS, storedSkillPulls } from '../../../src/games/pinball/rules/three-ball/skill-pulls';
import { Objectives } from '../../../src/games/pinball/skill-hint';
import { PinballRun } from '../../../tools/soak/pinball-run';
import { astro, litIn, Table } from './table';

const OUTLANE_X = 223;
const USUAL_SKILL_PULLS = storedSkillPulls(astro);

test.each([0, 1, 2])('the pull that is asked for makes the skill shot at lane %d', (lane) => {
  const results = USUAL_SKILL_PULLS.map(({ index }) => {
    const table = new Table();
    table.turn.skillShot = lane;
    return table.plunge(PULLS[index].pull).play(2.5).saw('skillShot').length;
  });
  expect(results).toEqual(USUAL_SKILL_PULLS.map((_, index) => Number(index === lane)));
});

test('the flippers move the lit lanes, and all three raise the multiplier to five at most', () => {
  const table = new Table().shoot('laneS');
  expect(litIn(table.tap('right').state, 'sun')).toEqual([false, true, false]);
  expect(litIn(table.tap('left').tap('left').state, 'sun')).toEqual([false, false, true]);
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

test.each(['one-ball', 'three-ball'])(
  'in %s a flip within 0.3 s of the last has 40%% of the strength',
  (mode) => {
    const flipAfter = (seconds) => {
      const game = new PinballRun({ mode }).hold('left').play(0.04).hold('left', false);
      game
        .play(seconds - 0.04)
        .hold('left')
        .hold('right')
        .play(1 / 120);
      const [left, right] = game.state.flippers.map(({ spin }) => Math.abs(spin));
      return {
        share: left / right,
        said: game.saw('weakFlip').length,
        shown: weaknessOf(game.state, 0) > 0,
      };
    };
    expect(flipAfter(0.28)).toEqual({ share: expect.closeTo(0.4), said: 1, shown: true });
    expect(flipAfter(0.31)).toEqual({ share: expect.closeTo(1), said: 0, shown: false });
  },
);

test('drumming is weak from the fifth flip, and the HUD says so, until the flipper has rested', () => {
  const game = new PinballRun();
  const flipAfter = (seconds) => {
    game
      .hold('left', false)
      .play(seconds - 0.1)
      .hold('left')
      .play(0.1);
    return game.state.flippers[0].strength;
  };
  expect([0.5, 0.5, 0.5, 0.5, 0.5, 0.5].map(flipAfter)).toEqual([1, 1, 1, 1, 0.25, 0.25]);
  expect(hud(new Objectives(astro), game.state, game.run.tuning).banner.title).toBe('Weak flips');
  expect([0.62, 0.35].map(flipAfter)).toEqual([1, 1]);
});

test('one seed deals the same skill shots, however it is played', () => {
  const [idle, casual] = ['idle', 'casual'].map((bot) => {
    const game = new PinballRun({ seed: 7, mode: 'three-ball', bot });
    const dealt = new Map();
    game.play(
      900,
      () =>
        void (
          dealt.has(game.state.threeBall.turn) ||
          dealt.set(game.state.threeBall.turn, game.state.threeBall.turn.skillShot)
        ),
    );
    return [...dealt.values()].slice(0, 3);
  });
  expect(casual).toEqual(idle);
  expect(new Set(idle).size).toBeGreaterThan(1);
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
