import { describe, expect, test } from 'vitest';
import { resetKickers } from '../../../src/games/pinball/rules/kickers';
import { serveBall, waitsForPlunger } from '../../../src/games/pinball/rules/state';
import { partsOf } from '../../../src/games/pinball/rules/table/build';
import { BALL_RADIUS, PLUNGER } from '../../../src/games/pinball/rules/table/cabinet';
import { middleOf, toField } from '../../../src/games/pinball/rules/table/units';
import { PinballRun } from '../../../tools/soak/pinball-run';
import { astro, DROP_TARGETS, litIn, MOUTHS, runUp, STANDUPS, TOP_LANES } from './table';

const CALM = { tune: { scatter: 0 } };

const shootAt = (game, line, speed) => game.place(...runUp(line, speed));

function drain(game) {
  Object.assign(game.state.balls[0], toField({ x: 0, y: 50 }), { vx: 0, vy: -1 });
  return game.play(0.1);
}

describe('one hit scores once', () => {
  test.each([
    ['the left bumper', { x: -100, y: 792 }, 1, 5],
    ['the right bumper', { x: 100, y: 792 }, -1, 5],
    ['the lower bumper', { x: 44, y: 716 }, -1, 7],
    ['the left slingshot', { x: -98, y: 262 }, -1, 3],
    ['the right slingshot', { x: 98, y: 262 }, 1, 3],
  ])('%s', (_name, start, heading, points) => {
    for (const speed of [0.4, 2, 8]) {
      const game = new PinballRun(CALM).place(start, heading * speed, 0);
      game.play(0.2, () => game.state.score > 0).play(0.012);
      expect(game.state.score).toBe(points);
    }
  });

  test('the score is the sum of the events, over a whole game', () => {
    const game = new PinballRun({ mode: 'three-ball', bot: 'casual' }).play(900);
    expect(game.state.score).toBeGreaterThan(300);
    expect(game.events.reduce((sum, { points }) => sum + points, 0)).toBe(game.state.score);
  });
});

test('drop targets fall one by one, pay a bonus, and rise again', () => {
  const game = new PinballRun(CALM);
  shootAt(game, DROP_TARGETS[1], 1).play(0.1);
  shootAt(game, DROP_TARGETS[1], 1).play(0.1);
  expect(game.state).toMatchObject({ dropTargetsDown: [false, true, false], score: 10 });
  for (const index of [0, 2]) shootAt(game, DROP_TARGETS[index], 1).play(0.1);
  expect(game.state).toMatchObject({ dropTargetsDown: [true, true, true], score: 80 });
  game.place({ x: PLUNGER.x, y: 140 }).play(1.5);
  expect(game.state.dropTargetsDown).toEqual([false, false, false]);
});

test('stand-ups and rollovers each pay a bonus for the set, and start again', () => {
  const game = new PinballRun(CALM);
  for (const target of STANDUPS) shootAt(game, target, 1).play(0.05);
  expect([litIn(game.state, 'ion'), game.state.score]).toEqual([[false, false, false], 60]);
  for (const lane of TOP_LANES) game.place({ x: middleOf(lane).x, y: 880 }, 0, -0.5).play(0.03);
  expect([litIn(game.state, 'sun'), game.state.score]).toEqual([[false, false, false], 120]);
});

describe.each([0, 1])('ramp %d', (index) => {
  const mouth = MOUTHS[index];

  test.each([2.2, 8])('carries a ball at %d m/s to the inlane on its side', (speed) => {
    const game = shootAt(new PinballRun(CALM), mouth, speed);
    game.play(5, () => game.saw('inlane').length > 0);
    expect(game.saw('rampMade')).toMatchObject([{ index, points: 75 }]);
    expect(game.saw('inlane')).toMatchObject([{ shot: index ? 'right-inlane' : 'left-inlane' }]);
  });

  test('rolls a slow ball back out, for nothing', () => {
    const game = shootAt(new PinballRun(CALM), mouth, 1);
    let highest = 0;
    game.play(3, () => {
      highest = Math.max(highest, game.ball.height);
      return game.at.y < 500;
    });
    expect(highest).toBeGreaterThan(0.02);
    expect(game.ball).toMatchObject({ place: 'playfield', height: 0 });
    expect(game.state.score).toBe(0);
  });
});

test('an orbit scores once, and its spinner more the faster the ball', () => {
  const [slow, fast] = [1.6, 3.5].map((speed) => {
    const game = new PinballRun(CALM).place({ x: -255, y: 600 }, 0, speed);
    game
      .play(3, () => game.saw('orbit').length > 0)
      .place({ x: PLUNGER.x, y: 140 })
      .play(6);
    expect(game.saw('orbit')).toHaveLength(1);
    return game.saw('spinner').length;
  });
  expect(slow).toBeGreaterThan(3);
  expect(fast).toBeGreaterThan(1.5 * slow);
});

test.each([0.1, 1.4, 9.81])(
  'the saucer holds the ball, then feeds a flipper at gravity %d',
  (gravity) => {
    const game = new PinballRun({ tune: { gravity } }).place({ x: 0, y: 560 }, 0, 2).play(0.8);
    expect(game.ball.place).toBe('saucer');
    game.play(3, () => game.saw('flipperHit').length > 0);
    expect(game.saw('flipperHit')).toHaveLength(1);
    expect(game.saw('saucerCatch')).toHaveLength(1);
  },
);

test('a ball balanced on a post is freed, and counted', () => {
  const [post] = partsOf(astro, 'post');
  const game = new PinballRun(CALM).place({
    x: post.x,
    y: post.y + post.radius + BALL_RADIUS,
  });
  expect(game.play(2.9).run.report().facts.rescues).toBe(0);
  expect(game.play(30).run.report()).toMatchObject({ outcome: 'lost', facts: { rescues: 1 } });
});

test('a ball that rattles for ever between a bumper and a wall is freed', () => {
  const tune = { gravity: 9.81, elasticity: 0.95, bumperKick: 4, scatter: 0 };
  const game = new PinballRun({ tune }).place({ x: -104, y: 796 }, -3, 2);
  // As in multiball, where shots at another ball keep the bumpers alive.
  game.play(120, () => resetKickers(game.state));
  expect(game.state.rescues).toBeGreaterThan(0);
  expect(game.run.isOver).toBe(true);
});

test('balls bounce off each other', () => {
  const game = new PinballRun(CALM).place({ x: -50, y: 450 }, 1, 0);
  const other = Object.assign(serveBall(game.state), toField({ x: 0, y: 450 }));
  game.play(0.05);
  expect(other.vx).toBeCloseTo(0.95, 2);
  expect(game.ball.vx).toBeCloseTo(0.05, 2);
});

describe('modes', () => {
  test.each([
    [999, 'lost'],
    [1000, 'won'],
  ])('one-ball with %d points is %s when the ball ends', (score, outcome) => {
    const game = new PinballRun();
    game.state.score = score;
    expect(game.play(1).run.report().outcome).toBeNull();
    expect(drain(game).run.report()).toMatchObject({ outcome, facts: { ballsLeft: 0 } });
  });

  test('passing 1,000 is celebrated once, and play goes on', () => {
    const game = new PinballRun(CALM);
    game.state.score = 995;
    for (const target of STANDUPS) shootAt(game, target, 1).play(0.05);
    expect(game.saw('goal')).toHaveLength(1);
    expect(game.state.outcome).toBeNull();
  });

  test('three-ball serves each ball to the plunger, and ends after the third', () => {
    const game = new PinballRun({ mode: 'three-ball' });
    for (const ballsLeft of [2, 1]) {
      expect(drain(game).play(3).state).toMatchObject({ ballsLeft, outcome: null });
      expect(game.state.balls.map(waitsForPlunger)).toEqual([true]);
    }
    expect(drain(game).play(3).state).toMatchObject({ ballsLeft: 0, outcome: 'lost' });
  });
});
