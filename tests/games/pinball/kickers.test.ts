// Kickers that fire on and on are cut out, so that no loop is endless.
import { expect, test } from 'vitest';
import { hud } from '../../../src/games/pinball/hud';
import { isCutOut, MOST_KICKS } from '../../../src/games/pinball/rules/kickers';
import { Objectives } from '../../../src/games/pinball/skill-hint';
import { ASTRO, PinballRun } from '../../../tools/soak/pinball-run';
import { GRID, unplayedBalls } from '../../../tools/soak/unplayed-balls';

const isOff = ({ state }) => isCutOut(state, 'slingshot');

test('a ball that bounces between the slingshots stops scoring, and the HUD says why', () => {
  const game = new PinballRun({ seed: 6, bot: 'casual', tune: { gravity: 5 } });
  game.play(15, () => isOff(game));
  expect(hud(new Objectives(game.subject.table), game.state, game.run.tuning).banner).toMatchObject(
    { title: 'Slingshots off' },
  );
  const hits = game.saw('slingshot').length;
  game.run.detachBot();
  expect(game.play(10).run.isOver).toBe(true);
  expect(game.saw('slingshot')).toHaveLength(hits);
});

test('unplayed balls end, at tunings that have loops and across the grid', () => {
  const looping = [{ gravity: 5 }, { elasticity: 0.95, slingshotKick: 0.6 }];
  const tunings = [
    ...looping.flatMap((tuning) => Array(15).fill(tuning)),
    ...GRID.filter((_, index) => index % 23 === 0),
  ];
  expect(unplayedBalls(ASTRO, tunings, 1).faults).toEqual([]);
});

test.each([
  ['bumper', { x: 0, y: 670 }, 0, 0.5],
  ['slingshot', { x: -70, y: 250 }, -0.5, 0],
])('a %s kicks until it is cut out', (kicker, at, vx, vy) => {
  const [last, cutOut] = [1, 0].map((kicksLeft) => {
    const game = new PinballRun().place(at, vx, vy);
    game.state.kicks[kicker] = MOST_KICKS[kicker] - kicksLeft;
    game.play(0.2, () => game.events.length > 0);
    expect(game.events).toHaveLength(1);
    return [Math.hypot(game.ball.vx, game.ball.vy) > 0.8, game.state.score > 0];
  });
  expect([last, cutOut]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('only a shot or a launch brings them back', () => {
  const game = new PinballRun();
  const cutOut = () => (game.state.kicks.slingshot = MOST_KICKS.slingshot);
  cutOut();
  expect(isOff(game.hold('plunge').play(0.5).hold('plunge', false).play(0.1))).toBe(false);
  cutOut();
  // A flip and a plunge that meet no ball, and then a catch.
  game.hold('left').hold('plunge').play(0.2).hold('plunge', false);
  game.place({ x: -70, y: 220 }).play(3);
  expect(isOff(game)).toBe(true);
  expect(isOff(game.hold('left', false).play(0.4).hold('left').play(0.1))).toBe(false);
});
