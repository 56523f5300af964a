import { expect, test } from 'vitest';
import { serveBall, waitsForPlunger } from '../../../src/games/pinball/rules/state';
import { PLUNGER } from '../../../src/games/pinball/rules/table/cabinet';
import { toField } from '../../../src/games/pinball/rules/table/units';
import { distance } from '../../../src/sim/math';
import { watchBallCount } from '../../../tools/soak/nudged-games';
import { MOUTHS, runUp, Table } from './table';

test('a ramp lights a lock, the saucer takes the ball, and another is served for nothing', () => {
  const table = new Table().shoot('nova');
  expect(table.objective).toMatchObject({ title: 'Lock 1 is lit', shots: ['saucer'] });
  table.shoot('saucer').until('serve').wait(5);
  expect(table.state.balls.map(waitsForPlunger)).toEqual([true]);
  expect(table.run.report().facts).toMatchObject({ locks: 1, ballsLeft: 3, multiballs: 0 });
  expect(table.drain().until('serve').run.report().facts).toMatchObject({ locks: 1, ballsLeft: 2 });
});

test('three locks start multiball, and three jackpots light a super jackpot', () => {
  const table = new Table().startMultiball();
  expect(table.run.report().facts).toMatchObject({ locks: 0, multiballs: 1 });
  table.shoot('saucer', 'warp', 'orbit', 'warp', 'nova');
  expect(table.objective.shots).toEqual(['saucer']);
  table.shoot('saucer', 'nova');
  expect(table.paid('jackpot')).toEqual([300_000, 300_000, 300_000, 600_000]);
  expect(table.paid('superJackpot')).toEqual([1_500_000]);
  expect(table.saw('missionStart')).toEqual([]);
});

test('early drains come back, and multiball ends with one ball left and none spent', () => {
  const table = new Table().startMultiball().drain().drain().drain().wait(5);
  expect(table.state.balls.map(waitsForPlunger)).toEqual([false, false, false]);
  expect(table.wait(15).drain().objective.kind).toBe('multiball');
  expect(table.drain().saw('multiballOver')).toHaveLength(1);
  expect(table.state.ballsLeft).toBe(3);
  expect(table.shoot('warp').threeBall.locksLit).toBe(0);
  expect(table.shoot('warp').threeBall.locksLit).toBe(1);
});

test('three balls that drain together end one ball', () => {
  const table = new Table().startMultiball().wait(20);
  for (const [index, ball] of table.state.balls.entries())
    Object.assign(ball, toField({ x: 0, y: 10 - 30 * index }));
  table.until('serve');
  expect(table.state).toMatchObject({ ballsLeft: 2, balls: [{ place: 'playfield' }] });
});

test('three balls in the plunger lane all return to play, with no key pressed', () => {
  const table = new Table().startMultiball().until('saucerEject');
  const balls = [...table.state.balls];
  for (const [index, ball] of balls.entries())
    Object.assign(ball, toField({ x: PLUNGER.x, y: 140 + 40 * index }), { vx: 0, vy: 0 });
  table.play(8);
  expect(balls.filter(waitsForPlunger)).toEqual([]);
});

test('a ball bounces off one that sits in the saucer, and off one on a ramp', () => {
  const table = new Table().shoot('saucer').wait(0.3);
  const [held] = table.state.balls;
  const other = Object.assign(serveBall(table.state), toField({ x: 0, y: 540 }), { vy: 2 });
  table.play(0.1, () => void expect(distance(held, other)).toBeGreaterThan(0.0265));
  expect(other.vy).toBeLessThan(0);

  const ramp = new Table().place(...runUp(MOUTHS[0], 1)).play(0.2);
  const [at, vx, vy] = runUp(MOUTHS[0], 2.5);
  const fast = Object.assign(serveBall(ramp.state), toField(at), { vx, vy });
  ramp.play(1, () => ramp.saw('rampMade').length > 0);
  expect([ramp.ball.ramp.made, fast.ramp.made]).toEqual([true, false]);
});

test('the count notices a ball that vanishes, and one that the lock makes up', () => {
  const table = new Table();
  const audit = watchBallCount(table);
  expect(audit()).toBeNull();
  table.threeBall.locks++;
  expect(audit()).toBe('the lock miscounts');
  table.state.balls.pop();
  expect(audit()).toBe('the table miscounts');
});
