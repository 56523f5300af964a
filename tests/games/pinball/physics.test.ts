import { describe, expect, test } from 'vitest';
import { watchForPassThrough } from '../../../src/games/pinball/rules/check/pass-through';
import { KNOBS } from '../../../src/games/pinball/rules/knobs';
import { serveBall, waitsForPlunger } from '../../../src/games/pinball/rules/state';
import { BAT, flipperAngle } from '../../../src/games/pinball/rules/parts/flipper';
import { BALL_RADIUS } from '../../../src/games/pinball/rules/table/cabinet';
import { toPlan } from '../../../src/games/pinball/rules/table/units';
import { ASTRO, PinballRun } from '../../../tools/soak/pinball-run';
import { feedBall } from '../../../tools/soak/trials';
import { astro, SLINGSHOTS } from './table';

const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

test('the check notices a ball that passes through something', () => {
  const verdict = (from, to) => {
    const game = new PinballRun().place(from);
    const check = watchForPassThrough(game);
    game.place(to);
    return check();
  };
  expect(verdict({ x: -185, y: 280 }, { x: -220, y: 280 })).toMatch(/^the wall at parts/);
  expect(verdict({ x: -50, y: 135 }, { x: -55, y: 95 })).toBe('a flipper');
  expect(verdict({ x: 0, y: 400 }, { x: 20, y: 420 })).toBeNull();
});

describe('the knobs mean what they say', () => {
  test.each([0.1, 1.4, 9.81])('a free ball gains %d m/s each second', (gravity) => {
    const { ball } = new PinballRun({ tune: { gravity } }).place({ x: 0, y: 500 }).play(0.2);
    expect(ball.vy / 0.2).toBeCloseTo(-gravity, 9);
  });

  test.each([0.05, 0.55, 0.95])(
    'elasticity %d is the rebound off rubber, and its square off steel',
    (elasticity) => {
      const rebound = (start, vx, vy, type) => {
        const game = new PinballRun({
          tune: { elasticity, gravity: 0.1, scatter: 0, friction: 0 },
        });
        game.place(start, vx, vy).play(0.1, () => game.saw(type).length > 0);
        return speedOf(game.ball) / Math.hypot(vx, vy);
      };
      const top = SLINGSHOTS[1].from;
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
      const game = new PinballRun({ tune }).place(start, vx, vy);
      game.play(0.3, () => game.saw(type).length > 0);
      expect(speedOf(game.ball)).toBeCloseTo(kick, 1);
    }
  });

  test('walls never give a ball energy, even at the highest elasticity', () => {
    const energy = ({ vx, vy, y, spin }) =>
      (vx * vx + vy * vy + 0.4 * (spin * 0.0135) ** 2) / 2 + 1.4 * y;
    for (let shot = 0; shot < 60; shot++) {
      const game = new PinballRun({ seed: shot, tune: { elasticity: 0.95, gravity: 1.4 } });
      game.place({ x: 0, y: 420 }, 2 * Math.cos(shot), 2 * Math.sin(shot));
      const limit = energy(game.ball) * 1.01;
      game.play(2, () => {
        if (
          game.events.some(({ type }) =>
            ['bumper', 'slingshot', 'saucerCatch', 'rampEnter'].includes(type),
          )
        )
          return true;
        expect(energy(game.ball)).toBeLessThan(limit);
      });
    }
  });
});

describe('the plunger', () => {
  const plunge = (seconds, tune) =>
    new PinballRun({ tune }).hold('plunge').play(seconds).hold('plunge', false);

  test('launches on release, harder the longer it was held', () => {
    const speeds = [0.1, 0.4, 0.7, 1].map((seconds) => {
      const game = plunge(seconds, { scatter: 0 });
      expect(speedOf(game.ball)).toBeLessThan(0.01);
      return game.play(0.02).ball.vy;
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
          const game = plunge(1, { gravity, plungerPower, elasticity, friction });
          game.play(5, () => game.at.x < 200);
          expect(game.at.x).toBeLessThan(200);
          game.play(10, () => waitsForPlunger(game.ball));
          expect(waitsForPlunger(game.ball)).toBe(false);
        }
      }
    },
  );

  test('from a quarter of a pull to a full one, it feeds the rollover lanes, and all three', () => {
    const lanes = Array.from({ length: 31 }, (_, step) => {
      const game = plunge(0.25 + step * 0.025);
      game.play(6, () => game.state.score > 0);
      return game.saw('rollover')[0]?.index;
    });
    expect(new Set(lanes)).toEqual(new Set([0, 1, 2]));
  });

  test('even a tap puts the ball in play, down the right inlane', () => {
    const game = plunge(0);
    expect(game.play(5, () => game.state.score > 0).saw('inlane')).toMatchObject([
      { shot: 'right-inlane' },
    ]);
  });

  test('a ball may wait on the plunger for ever', () => {
    const { ball, state } = new PinballRun().play(30);
    expect([waitsForPlunger(ball), state.rescues]).toEqual([true, 0]);
  });

  test('three balls in the lane all return to play', () => {
    const game = new PinballRun();
    for (const above of [0.04, 0.09]) serveBall(game.state).y += above;
    const balls = [...game.state.balls];
    game.play(1);
    for (let attempt = 0; attempt < 3; attempt++)
      game.hold('plunge').play(1).hold('plunge', false).play(3);
    expect(balls.filter(waitsForPlunger)).toEqual([]);
    expect(game.state.rescues).toBe(0);
  });
});

describe.each(astro.flippers)('the $button flipper', (flipper) => {
  const { side, button: action, restLift, raisedLift } = flipper;
  const lift = (game) => Math.asin(Math.sin(flipperAngle(game.state, flipper)));

  test('swings between its stops, and answers the shortest tap', () => {
    const game = new PinballRun().hold(action).play(0.04);
    expect(lift(game)).toBeCloseTo(raisedLift, 3);
    expect(lift(game.hold(action, false).play(0.15))).toBeCloseTo(restLift, 3);
    expect(lift(game.hold(action).hold(action, false).play(0.04))).toBeGreaterThan(0);
  });

  test('a ball rolls on from the inlane with a hop under 1 mm', () => {
    const { baseRadius, tipRadius } = BAT;
    const [pivotX, pivotY, length] = [
      side * toPlan(flipper.pivot).x,
      toPlan(flipper.pivot).y,
      1000 * flipper.length,
    ];
    const slope = Math.asin((baseRadius - tipRadius) / length) - restLift;
    const game = feedBall(ASTRO, flipper, 'inlane');
    const hops = [];
    game.play(1.5, () => {
      const [inward, up] = [pivotX - side * game.at.x, game.at.y - pivotY];
      const along = inward * Math.cos(slope) - up * Math.sin(slope);
      const gap = inward * Math.sin(slope) + up * Math.cos(slope) - baseRadius - BALL_RADIUS;
      if (along > -20 && along < length - 5) hops.push(Math.abs(gap));
      return along > length;
    });
    expect(hops.length).toBeGreaterThan(10);
    expect(Math.max(...hops)).toBeLessThan(1);
  });

  test('cradles a ball for as long as it is held, and that is not stuck', () => {
    const game = new PinballRun()
      .hold(action)
      .place({ x: side * 70, y: 220 })
      .play(20);
    expect(speedOf(game.ball)).toBeLessThan(0.001);
    expect(game.state).toMatchObject({ outcome: null, rescues: 0 });
  });

  test('catches a ball from the inlane, if it is held up', () => {
    const game = feedBall(ASTRO, flipper, 'inlane').hold(action).play(4);
    expect(speedOf(game.ball)).toBeLessThan(0.001);
    expect(Math.abs(game.at.x - toPlan(flipper.pivot).x)).toBeLessThan(10);
  });

  test('a cradled ball goes wider the later it is flipped', () => {
    const angles = [];
    for (let wait = 92; wait <= 120; wait += 2) {
      const { ball } = feedBall(ASTRO, flipper, 'cradle')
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
      const game = feedBall(ASTRO, flipper, 'cradle').play(0.4);
      game.run.tuning.flipperStrength = flipperStrength;
      return speedOf(game.hold(action).play(0.06).ball);
    });
    expect(strong).toBeGreaterThan(1.8 * weak);
  });
});
