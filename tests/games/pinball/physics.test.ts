import { describe, expect, test } from 'vitest';
import { flipperAngle } from '../../../src/games/pinball/rules/flippers';
import { KNOBS } from '../../../src/games/pinball/rules/knobs';
import { serveBall, waitsForPlunger } from '../../../src/games/pinball/rules/state';
import * as layout from '../../../src/games/pinball/rules/table/layout';
import { referee } from '../../../tools/soak/referee';
import { Rig } from '../../../tools/soak/rig';
import { feedBall } from '../../../tools/soak/trials';

const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

test('the referee notices a ball that passes through something', () => {
  const verdict = (from, to) => {
    const rig = new Rig().place(from);
    const judge = referee(rig);
    rig.place(to);
    return judge();
  };
  expect(verdict({ x: -185, y: 280 }, { x: -220, y: 280 })).toBe('a wall');
  expect(verdict({ x: -50, y: 135 }, { x: -55, y: 95 })).toBe('a flipper');
  expect(verdict({ x: 0, y: 400 }, { x: 20, y: 420 })).toBeNull();
});

describe('the knobs mean what they say', () => {
  test.each([0.1, 1.4, 9.81])('a free ball gains %d m/s each second', (gravity) => {
    const { ball } = new Rig({ tune: { gravity } }).place({ x: 0, y: 500 }).play(0.2);
    expect(ball.vy / 0.2).toBeCloseTo(-gravity, 9);
  });

  test.each([0.05, 0.55, 0.95])(
    'elasticity %d is the rebound off rubber, and its square off steel',
    (elasticity) => {
      const rebound = (start, vx, vy, type) => {
        const rig = new Rig({ tune: { elasticity, gravity: 0.1, scatter: 0, friction: 0 } });
        rig.place(start, vx, vy).play(0.1, () => rig.saw(type).length > 0);
        return speedOf(rig.ball) / Math.hypot(vx, vy);
      };
      const { top } = layout.SLINGSHOTS[1];
      expect(rebound({ x: top.x, y: top.y + 30 }, 0, -2, 'rubberHit')).toBeCloseTo(elasticity, 2);
      expect(rebound({ x: 220, y: 290 }, 0.8, 0, 'steelHit')).toBeCloseTo(elasticity ** 2, 2);
    },
  );

  test.each([0.6, 1.3, 3])('bumpers and slingshots throw a slow ball off at %d m/s', (kick) => {
    const tune = { bumperKick: kick, slingshotKick: kick, scatter: 0, gravity: 0.1 };
    for (const [type, start, vx, vy] of [
      ['bumper', { x: 48, y: 716 }, -0.4, 0],
      ['slingshot', { x: -100, y: 270 }, -0.36, -0.17],
    ]) {
      const rig = new Rig({ tune }).place(start, vx, vy);
      rig.play(0.3, () => rig.saw(type).length > 0);
      expect(speedOf(rig.ball)).toBeCloseTo(kick, 1);
    }
  });

  test('walls never give a ball energy, even at the highest elasticity', () => {
    const energy = ({ vx, vy, y, spin }) =>
      (vx * vx + vy * vy + 0.4 * (spin * 0.0135) ** 2) / 2 + 1.4 * y;
    for (let shot = 0; shot < 60; shot++) {
      const rig = new Rig({ seed: shot, tune: { elasticity: 0.95, gravity: 1.4 } });
      rig.place({ x: 0, y: 420 }, 2 * Math.cos(shot), 2 * Math.sin(shot));
      const limit = energy(rig.ball) * 1.01;
      rig.play(2, () => {
        if (
          rig.events.some(({ type }) =>
            ['bumper', 'slingshot', 'saucerCatch', 'rampEnter'].includes(type),
          )
        )
          return true;
        expect(energy(rig.ball)).toBeLessThan(limit);
      });
    }
  });
});

describe('the plunger', () => {
  const plunge = (seconds, tune) =>
    new Rig({ tune }).hold('plunge').play(seconds).hold('plunge', false);

  test('launches on release, harder the longer it was held', () => {
    const speeds = [0.1, 0.4, 0.7, 1].map((seconds) => {
      const rig = plunge(seconds, { scatter: 0 });
      expect(speedOf(rig.ball)).toBeLessThan(0.01);
      return rig.play(0.02).ball.vy;
    });
    expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
    expect(speeds[3]).toBeGreaterThan(1.5 * speeds[0]);
  });

  test.each([0.1, 1.4, 5, 9.81])(
    'a full plunge clears the lane at gravity %d, for good',
    (gravity) => {
      for (const plungerPower of [KNOBS.plungerPower.min, KNOBS.plungerPower.max]) {
        for (const [elasticity, friction] of [
          [0.05, 1],
          [0.95, 0],
        ]) {
          const rig = plunge(1, { gravity, plungerPower, elasticity, friction });
          rig.play(5, () => rig.at.x < 200);
          expect(rig.at.x).toBeLessThan(200);
          rig.play(10, () => waitsForPlunger(rig.ball));
          expect(waitsForPlunger(rig.ball)).toBe(false);
        }
      }
    },
  );

  test('from a quarter of a pull to a full one, it feeds the rollover lanes, and all three', () => {
    const lanes = Array.from({ length: 31 }, (_, step) => {
      const rig = plunge(0.25 + step * 0.025);
      rig.play(6, () => rig.state.score > 0);
      return rig.saw('rollover')[0]?.index;
    });
    expect(new Set(lanes)).toEqual(new Set([0, 1, 2]));
  });

  test('even a tap puts the ball in play, down the right inlane', () => {
    const rig = plunge(0);
    expect(rig.play(5, () => rig.state.score > 0).saw('inlane')).toMatchObject([{ index: 1 }]);
  });

  test('a ball may wait on the plunger for ever', () => {
    const { ball, state } = new Rig().play(30);
    expect([waitsForPlunger(ball), state.rescues]).toEqual([true, 0]);
  });

  test('three balls in the lane all return to play', () => {
    const rig = new Rig();
    for (const above of [0.04, 0.09]) serveBall(rig.state).y += above;
    const balls = [...rig.state.balls];
    rig.play(1);
    for (let attempt = 0; attempt < 3; attempt++)
      rig.hold('plunge').play(1).hold('plunge', false).play(3);
    expect(balls.filter(waitsForPlunger)).toEqual([]);
    expect(rig.state.rescues).toBe(0);
  });
});

describe.each([0, 1])('flipper %d', (flipper) => {
  const side = layout.SIDES[flipper];
  const action = ['left', 'right'][flipper];
  const lift = (rig) => Math.asin(Math.sin(flipperAngle(rig.state.flippers[flipper], side)));

  test('swings between its stops, and answers the shortest tap', () => {
    const rig = new Rig().hold(action).play(0.04);
    expect(lift(rig)).toBeCloseTo(layout.FLIPPER.raisedLift, 3);
    expect(lift(rig.hold(action, false).play(0.15))).toBeCloseTo(layout.FLIPPER.restLift, 3);
    expect(lift(rig.hold(action).hold(action, false).play(0.04))).toBeGreaterThan(0);
  });

  test('a ball rolls on from the inlane with a hop under 1 mm', () => {
    const { pivotX, pivotY, restLift, baseRadius, tipRadius, length } = layout.FLIPPER;
    const slope = Math.asin((baseRadius - tipRadius) / length) - restLift;
    const rig = feedBall(flipper, 'inlane');
    const hops = [];
    rig.play(1.5, () => {
      const [inward, up] = [pivotX - side * rig.at.x, rig.at.y - pivotY];
      const along = inward * Math.cos(slope) - up * Math.sin(slope);
      const gap = inward * Math.sin(slope) + up * Math.cos(slope) - baseRadius - layout.BALL_RADIUS;
      if (along > -20 && along < length - 5) hops.push(Math.abs(gap));
      return along > length;
    });
    expect(hops.length).toBeGreaterThan(10);
    expect(Math.max(...hops)).toBeLessThan(1);
  });

  test('cradles a ball for as long as it is held, and that is not stuck', () => {
    const rig = new Rig()
      .hold(action)
      .place({ x: side * 70, y: 220 })
      .play(20);
    expect(speedOf(rig.ball)).toBeLessThan(0.001);
    expect(rig.state).toMatchObject({ outcome: null, rescues: 0 });
  });

  test('a cradled ball goes wider the later it is flipped', () => {
    const angles = [];
    for (let wait = 92; wait <= 120; wait += 2) {
      const { ball } = feedBall(flipper, 'cradle')
        .play(wait / 240)
        .hold(action)
        .play(0.06);
      angles.push((Math.atan2(-side * ball.vx, ball.vy) * 180) / Math.PI);
    }
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));
    expect(angles.at(-1) - angles[0]).toBeGreaterThan(20);
  });

  test('a stronger flipper shoots faster', () => {
    const [weak, strong] = [0.5, 3].map((flipperStrength) => {
      const rig = feedBall(flipper, 'cradle').play(0.4);
      rig.run.tuning.flipperStrength = flipperStrength;
      return speedOf(rig.hold(action).play(0.06).ball);
    });
    expect(strong).toBeGreaterThan(1.8 * weak);
  });
});
