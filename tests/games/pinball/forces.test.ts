import { expect, test } from 'vitest';
import { fastShots } from '../../../src/games/pinball/rules/check/escapes';
import { checkNames } from '../../../src/games/pinball/rules/check/names';
import { testedTable, TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { findTraps } from '../../../src/games/pinball/rules/check/traps';
import { serveBall } from '../../../src/games/pinball/rules/state';
import { toField } from '../../../src/games/pinball/rules/table/units';
import { distance, length } from '../../../src/sim/math';
import { ASTRO } from '../../../tools/soak/pinball-run';
import { built, runOn } from './own-tables';

const MIDDLE = { x: 0, y: 600 };
const MASS = 0.08;
const tableOf = (parts, rules) => ({ version: 1, parts, rules });
const on = (part, tune) => runOn(tableOf([{ ...MIDDLE, ...part }]), { tune }).play(1);
const speedOf = ({ vx, vy }) => length(vx, vy);

test('a magnet that bends has the well of its force law, and gives the energy back', () => {
  const [force, radius, gravity] = [1.5, 0.08, 0.5];
  const game = on({ kind: 'magnet', radius: 80 }, { magnetStrength: force, gravity });
  const energy = () => {
    const q = Math.min(1, distance(game.at, MIDDLE) / 80);
    const well = (force / MASS) * radius * (2 * q * q - (4 * q * q * q) / 3);
    return speedOf(game.ball) ** 2 / 2 + gravity * game.ball.y + well;
  };
  game.place({ x: 50, y: 500 }, 0, 1.5);
  const before = energy();
  game.play(0.15, () => void expect(energy() / before).toBeCloseTo(1, 1.5));
  expect(game.ball.vx).toBeLessThan(-0.5);
  expect(game.saw('magnetBend')).toMatchObject([{ points: 10 }]);
});

test.each([
  ['catches a ball', 2.4, 2, 1],
  ['loses a fast one', 2.4, 4, 0],
  ['loses one when it is weak', 0.5, 2, 0],
])('a magnet %s', (_name, magnetStrength, speed, catches) => {
  const game = on({ kind: 'magnet', action: 'catch' }, { magnetStrength });
  game.place({ x: 5, y: 650 }, 0, -speed).play(0.8);
  expect(game.saw('magnetCatch')).toHaveLength(catches);
});

test('a held ball hangs where the pull equals its weight, is not freed, and is thrown as aimed', () => {
  const part = { kind: 'magnet', action: 'throw', seconds: 5, angle: 90, speed: 1.5 };
  const game = on(part, { gravity: 5 }).place({ x: 0, y: 640 }).play(4);
  const q = (MIDDLE.y - game.at.y) / 36;
  expect((2.4 * 4 * q * (1 - q)) / (MASS * 5)).toBeCloseTo(1, 3);
  game.play(2, () => game.saw('magnetThrow').length > 0).play(0.06);
  expect(game.ball.vx).toBeCloseTo(-1.45, 0.7);
  expect(game.state.rescues).toBe(0);
});

test.each([
  { kind: 'magnet', radius: 120, strength: 4 },
  { kind: 'magnet', action: 'throw', speed: 0.6 },
  { kind: 'disc', radius: 150 },
])('no game is held for ever by %o', (part) => {
  const tune = { gravity: 0.3, magnetStrength: 8, discSpeed: 900, friction: 1 };
  expect(on(part, tune).place({ x: 0, y: 610 }).play(150).run.isOver).toBe(true);
});

test('a disc that grips turns the ball at 2/7 of its own rate', () => {
  const tune = { gravity: 9.81, friction: 1, discSpeed: 120 };
  const game = on({ kind: 'disc', radius: 150 }, tune).place(MIDDLE, 1, 0).play(0.05);
  const { vx, vy } = game.ball;
  const turning = (2 / 7) * 4 * Math.PI;
  expect(vy + 9.81 * 0.05).toBeCloseTo((turning * game.at.x) / 1000, 2);
  expect(vx - 1).toBeCloseTo((-turning * (game.at.y - MIDDLE.y)) / 1000, 2);
});

test.each([
  [0.1, 900, (0.1 * 1.4) / Math.tan((6.5 * Math.PI) / 180)],
  [0, 900, 0],
  [1, 0, 0],
])('with friction %d, a disc at %d rpm pushes at %d m/s²', (friction, discSpeed, push) => {
  const game = on({ kind: 'disc', radius: 150 }, { friction, discSpeed });
  game.place({ x: 0, y: 500 }).play(0.05);
  expect(game.ball.vx / 0.05).toBeCloseTo(push, 2);
});

const LANE = [-30, 30].map((x) => ({
  kind: 'wall',
  points: [
    [x, 450],
    [x, 700],
  ],
}));
const BLADE = { kind: 'diverter', x: 27, y: 600, length: 70, angle: 180, swing: -52, when: 'on' };
const LIGHTS = { lights: [{ id: 'on', litBy: ['lane'] }] };

test('a diverter turns a ball only while its light is lit, and lets one that lies on it by', () => {
  const subject = testedTable(built(tableOf([...LANE, BLADE], LIGHTS)));
  const drop = (isLit) => new TableRun(subject).light(isLit).play(0.3).place({ x: -5, y: 680 });
  expect(drop(false).play(0.7).at.y).toBeLessThan(450);
  const game = drop(true).play(0.7);
  expect(game.at.y).toBeGreaterThan(550);
  expect(game.play(4).run.isOver).toBe(true);
  expect(game.state.rescues).toBe(0);
  expect(findTraps(subject, 20, 60).faults).toEqual([]);
  expect(fastShots(subject, 60).faults).toEqual([]);
});

test('a diverter waits for a ball that is in its way', () => {
  const game = runOn(tableOf([BLADE], LIGHTS)).light();
  const ball = serveBall(game.state);
  const keep = () => void Object.assign(ball, toField({ x: -5, y: 550 }), { vx: 0, vy: 0 });
  keep();
  const [blade] = game.play(0.3, keep).state.diverters;
  expect(blade.swing).toBeGreaterThan(0.1);
  expect(blade.swing).toBeLessThan(0.4);
  game.play(0.5);
  expect(blade.swing).toBe(1);
});

test('the check finds a light that nothing lights, and the lab hides knobs that do nothing', () => {
  const table = built(
    tableOf([{ kind: 'disc', ...MIDDLE, when: 'on' }], { lights: [{ id: 'on' }] }),
  );
  expect(checkNames(table)).toMatchObject([{ kind: 'rule', ...MIDDLE }]);
  expect(testedTable(table).rules.lab.unusedKnobs).toEqual(['magnetStrength']);
  expect(ASTRO.rules.lab.unusedKnobs).toEqual(['magnetStrength', 'discSpeed']);
});
