// Each trick is played with keys alone from its feed, with the default tuning and scatter.
import { describe, expect, test } from 'vitest';
import { toField } from '../../../src/games/pinball/rules/table/units';
import { distance } from '../../../src/sim/math';
import { PinballRun } from '../../../tools/soak/pinball-run';
import { SLINGSHOTS } from './table';

const KEYS = ['left', 'right'];
const ticksFrom = (first, count) => Array.from({ length: count }, (_, step) => first + step);

describe.each(
  ['one-ball', 'three-ball'].flatMap((mode) => [0, 1].map((flipper) => ({ mode, flipper }))),
)('$mode, flipper $flipper', ({ mode, flipper }) => {
  const side = 2 * flipper - 1;
  const [key, otherKey] = [KEYS[flipper], KEYS[1 - flipper]];
  const reachesOther = (game) => game.saw('flipperHit').some(({ index }) => index !== flipper);

  /** Lets a cradled ball go, and flips again so many ticks later. */
  function flipFromCradle(ticks) {
    const game = new PinballRun({ mode }).hold(key).play(0.1);
    game.place({ x: side * 88, y: 160 }).play(1.5);
    game.events.length = 0;
    return game
      .hold(key, false)
      .play(ticks / 240)
      .hold(key);
  }

  test.each([0.4, 0.9, 1.4])(
    'dead bounce: a ball falling at %d m/s crosses off the lowered bat, and can be shot',
    (speed) => {
      for (const x of [45, 55, 65]) {
        const game = new PinballRun({ mode }).place({ x: side * x, y: 260 }, 0, -speed);
        game.play(1.5, () => reachesOther(game));
        expect(game.saw('flipperHit')[0].index).toBe(flipper);
        expect(reachesOther(game)).toBe(true);
        game.hold(otherKey).play(0.5, () => game.at.y > 300);
        expect(game.at.y).toBeGreaterThan(300);
      }
    },
  );

  test('post pass: a quick flip sends a cradled ball off the post to the other flipper', () => {
    const passes = ticksFrom(20, 20)
      .map((ticks) => flipFromCradle(ticks).play(0.1).hold(otherKey))
      .filter((game) => !game.play(1.5, () => game.at.y > 300 || reachesOther(game)).run.isOver)
      .filter(reachesOther);
    // At least 25 ms of timings work.
    expect(passes.length).toBeGreaterThanOrEqual(6);
    const post = toField(SLINGSHOTS[flipper].to);
    for (const game of passes) expect(distance(game.saw('rubberHit')[0], post)).toBeLessThan(0.025);
    const caught = passes.filter((game) => -side * game.play(3).at.x > 60 && game.at.y > 150);
    expect(caught.length).toBeGreaterThanOrEqual(2);
  });

  test("backhand: an early flip makes a shot on the flipper's own side of the table", () => {
    const target = flipper === 0 ? 'dropTarget' : 'bumper';
    const backhands = ticksFrom(35, 35).filter((ticks) => {
      const game = flipFromCradle(ticks);
      let nearestToCentre = Infinity;
      game.play(1, () => {
        if (game.at.y < 600) nearestToCentre = Math.min(nearestToCentre, side * game.at.x);
        return game.state.score > 0;
      });
      return game.saw(target).length > 0 && nearestToCentre > 30;
    });
    expect(backhands.length).toBeGreaterThanOrEqual(6);
  });
});
