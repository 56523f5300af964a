import { describe, expect, test } from 'vitest';
import { serveBall, waitsForPlunger } from '../../../src/games/pinball/rules/state';
import * as layout from '../../../src/games/pinball/rules/table/layout';
import { middleOf, toField } from '../../../src/games/pinball/rules/table/units';
import { Rig } from '../../../tools/soak/rig';
import { runUp } from './table';

const CALM = { tune: { scatter: 0 } };

const shootAt = (rig, line, speed) => rig.place(...runUp(line, speed));

function drain(rig) {
  Object.assign(rig.state.balls[0], toField({ x: 0, y: 50 }), { vx: 0, vy: -1 });
  return rig.play(0.1);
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
      const rig = new Rig(CALM).place(start, heading * speed, 0);
      rig.play(0.2, () => rig.state.score > 0).play(0.012);
      expect(rig.state.score).toBe(points);
    }
  });

  test('the score is the sum of the events, over a whole game', () => {
    const rig = new Rig({ mode: 'three-ball', bot: 'casual' }).play(900);
    expect(rig.state.score).toBeGreaterThan(300);
    expect(rig.events.reduce((sum, { points }) => sum + points, 0)).toBe(rig.state.score);
  });
});

test('drop targets fall one by one, pay a bonus, and rise again', () => {
  const rig = new Rig(CALM);
  shootAt(rig, layout.DROP_TARGETS[1], 1).play(0.1);
  shootAt(rig, layout.DROP_TARGETS[1], 1).play(0.1);
  expect(rig.state).toMatchObject({ dropTargetsDown: [false, true, false], score: 10 });
  for (const index of [0, 2]) shootAt(rig, layout.DROP_TARGETS[index], 1).play(0.1);
  expect(rig.state).toMatchObject({ dropTargetsDown: [true, true, true], score: 80 });
  rig.place({ x: layout.PLUNGER.x, y: 140 }).play(1.5);
  expect(rig.state.dropTargetsDown).toEqual([false, false, false]);
});

test('stand-ups and rollovers each pay a bonus for the set, and start again', () => {
  const rig = new Rig(CALM);
  for (const target of layout.STANDUP_TARGETS) shootAt(rig, target, 1).play(0.05);
  expect(rig.state).toMatchObject({ standupsLit: [false, false, false], score: 60 });
  for (const lane of layout.ROLLOVERS)
    rig.place({ x: middleOf(lane).x, y: 880 }, 0, -0.5).play(0.03);
  expect(rig.state).toMatchObject({ rolloversLit: [false, false, false], score: 120 });
});

describe.each([0, 1])('ramp %d', (index) => {
  const { mouth } = layout.RAMPS[index];

  test.each([2.2, 8])('carries a ball at %d m/s to the inlane on its side', (speed) => {
    const rig = shootAt(new Rig(CALM), mouth, speed);
    rig.play(5, () => rig.saw('inlane').length > 0);
    expect(rig.saw('rampMade')).toMatchObject([{ index, points: 75 }]);
    expect(rig.saw('inlane')).toMatchObject([{ index }]);
  });

  test('rolls a slow ball back out, for nothing', () => {
    const rig = shootAt(new Rig(CALM), mouth, 1);
    let highest = 0;
    rig.play(3, () => {
      highest = Math.max(highest, rig.ball.height);
      return rig.at.y < 500;
    });
    expect(highest).toBeGreaterThan(0.02);
    expect(rig.ball).toMatchObject({ place: 'playfield', height: 0 });
    expect(rig.state.score).toBe(0);
  });
});

test('an orbit scores once, and its spinner more the faster the ball', () => {
  const [slow, fast] = [1.6, 3.5].map((speed) => {
    const rig = new Rig(CALM).place({ x: -255, y: 600 }, 0, speed);
    rig
      .play(3, () => rig.saw('orbit').length > 0)
      .place({ x: layout.PLUNGER.x, y: 140 })
      .play(6);
    expect(rig.saw('orbit')).toHaveLength(1);
    return rig.saw('spinner').length;
  });
  expect(slow).toBeGreaterThan(3);
  expect(fast).toBeGreaterThan(1.5 * slow);
});

test.each([0.1, 1.4, 9.81])(
  'the saucer holds the ball, then feeds a flipper at gravity %d',
  (gravity) => {
    const rig = new Rig({ tune: { gravity } }).place({ x: 0, y: 560 }, 0, 2).play(0.8);
    expect(rig.ball.place).toBe('saucer');
    rig.play(3, () => rig.saw('flipperHit').length > 0);
    expect(rig.saw('flipperHit')).toHaveLength(1);
    expect(rig.saw('saucerCatch')).toHaveLength(1);
  },
);

test('a ball balanced on a post is freed, and counted', () => {
  const [post] = layout.POSTS;
  const rig = new Rig(CALM).place({ x: post.x, y: post.y + post.radius + layout.BALL_RADIUS });
  expect(rig.play(2.9).run.report().facts.rescues).toBe(0);
  expect(rig.play(30).run.report()).toMatchObject({ outcome: 'lost', facts: { rescues: 1 } });
});

test('a ball that rattles for ever between a bumper and a wall is freed', () => {
  const tune = { gravity: 9.81, elasticity: 0.95, bumperKick: 4, scatter: 0 };
  const rig = new Rig({ tune }).place({ x: -104, y: 796 }, -3, 2).play(120);
  expect(rig.state.rescues).toBeGreaterThan(0);
  expect(rig.run.isOver).toBe(true);
});

test('balls bounce off each other', () => {
  const rig = new Rig(CALM).place({ x: -50, y: 450 }, 1, 0);
  const other = Object.assign(serveBall(rig.state), toField({ x: 0, y: 450 }));
  rig.play(0.05);
  expect(other.vx).toBeCloseTo(0.95, 2);
  expect(rig.ball.vx).toBeCloseTo(0.05, 2);
});

describe('modes', () => {
  test.each([
    [999, 'lost'],
    [1000, 'won'],
  ])('one-ball with %d points is %s when the ball ends', (score, outcome) => {
    const rig = new Rig();
    rig.state.score = score;
    expect(rig.play(1).run.report().outcome).toBeNull();
    expect(drain(rig).run.report()).toMatchObject({ outcome, facts: { ballsLeft: 0 } });
  });

  test('passing 1,000 is celebrated once, and play goes on', () => {
    const rig = new Rig(CALM);
    rig.state.score = 995;
    for (const target of layout.STANDUP_TARGETS) shootAt(rig, target, 1).play(0.05);
    expect(rig.saw('goal')).toHaveLength(1);
    expect(rig.state.outcome).toBeNull();
  });

  test('three-ball serves each ball to the plunger, and ends after the third', () => {
    const rig = new Rig({ mode: 'three-ball' });
    for (const ballsLeft of [2, 1]) {
      expect(drain(rig).play(3).state).toMatchObject({ ballsLeft, outcome: null });
      expect(rig.state.balls.map(waitsForPlunger)).toEqual([true]);
    }
    expect(drain(rig).play(3).state).toMatchObject({ ballsLeft: 0, outcome: 'lost' });
  });
});
