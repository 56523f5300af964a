import { expect, test } from 'vitest';
import { guideTo } from '../../../src/games/pinball/guide';
import { TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { heldBall } from '../../../src/games/pinball/rules/parts/saucer';
import { isInPlungerLane } from '../../../src/games/pinball/rules/state';
import { toField } from '../../../src/games/pinball/rules/table/units';
import { objectiveOf } from '../../../src/games/pinball/rules/three-ball/objective';
import { builtInTable } from '../../../tools/soak/pinball-run';
import { shotWindows } from '../../../tools/soak/trials';
import { runOn } from './own-tables';

const FOUNDRY = builtInTable('foundry');
const { table } = FOUNDRY;
const RUN_UPS = {
  office: [{ x: -38, y: 570 }, 0, 1],
  crucible: [{ x: 138, y: 690 }, 0, 1],
  hoist: [{ x: 20, y: 530 }, 0.3, 3],
};

/** Sends the first ball at a shot, and keeps the rest still. */
function shoot(game, shot) {
  const [at, vx, vy] = RUN_UPS[shot];
  const from = game.events.length;
  Object.assign(game.state.balls[0], toField(at), { place: 'playfield', vx, vy, movedAt: 0 });
  return game.play(1, () => game.events.slice(from).some((event) => event.shot === shot));
}

function inMissionWithLocksLit(game, locks) {
  Object.assign(game.state.threeBall, { locks, locksLit: 0 });
  shoot(game.play(1), 'office').state.threeBall.locksLit = 1;
  return game;
}

const threeBalls = () => new TableRun(FOUNDRY, { mode: 'three-ball' });

test('a multiball stacks on a mission, and one shot counts for both', () => {
  const game = inMissionWithLocksLit(threeBalls(), 2);
  const { turn } = game.state.threeBall;
  expect(objectiveOf(table, game.state).shots).toContain('crucible');
  shoot(game, 'crucible').play(6, () => game.saw('release').length > 0);
  expect(objectiveOf(table, game.state)).toMatchObject({
    title: 'The Pour',
    mission: { title: 'Rolling Mill' },
  });
  shoot(game, 'hoist');
  expect([turn.mission.made, turn.multiball.collected]).toEqual([1, ['hoist']]);
});

test("a mission's clock waits for the ball that follows a lock", () => {
  const game = shoot(inMissionWithLocksLit(threeBalls(), 0), 'crucible');
  const { mission } = game.state.threeBall.turn;
  const { ticks } = mission;
  expect(game.play(6).state.balls.map(isInPlungerLane)).toEqual([true]);
  expect(mission.ticks).toBe(ticks);
  game.hold('plunge').play(1).hold('plunge', false).play(1);
  expect(mission.ticks).toBeGreaterThan(ticks);
});

test('a lock that does not stack is not taken during a mission', () => {
  const { file } = table;
  const rules = { ...file.rules, lock: { ...file.rules.lock, stacks: false } };
  const game = inMissionWithLocksLit(runOn({ ...file, rules }, { mode: 'three-ball' }), 2);
  expect(shoot(game, 'crucible').play(2).saw('lock')).toEqual([]);
});

test.each([{ name: 'the default tuning', tuning: {} }, ...FOUNDRY.rules.lab.presets])(
  'with $name, the hammer throws into the crucible and both saucers feed a flipper',
  ({ tuning }) => {
    const start = (at) => new TableRun(FOUNDRY, { tune: tuning }).light().play(0.5).place(at);
    const thrown = start({ x: 138, y: 460 });
    thrown.play(4, () => Boolean(heldBall(thrown.state)));
    expect(thrown.saw('saucerCatch')).toMatchObject([{ shot: 'crucible' }]);
    for (const [{ x, y }, side] of [
      [{ x: -38, y: 606 }, -1],
      [{ x: 138, y: 729 }, 1],
    ]) {
      const game = start({ x, y }).light(false);
      game.play(4, () => game.at.y < 150);
      expect(game.at.x * side).toBeCloseTo(65, -1.5);
    }
  },
);

test('the loop feeds the upper flipper, which can shoot it again', () => {
  expect(shotWindows(FOUNDRY, table.flippers[2], 'loop').get('slag')).toBeGreaterThan(3);
});

test.each([
  ['casual', 2],
  ['expert', 6],
])('of 8 balls from the crane, %s shoots at least %d round the loop', (bot, least) => {
  const loops = Array.from({ length: 8 }, (_, seed) => {
    const game = new TableRun(FOUNDRY, { seed, bot }).light().play(0.1).place({ x: 220, y: 710 });
    return game.play(2.6).events.some(({ shot }) => shot === 'slag');
  });
  expect(loops.filter(Boolean).length).toBeGreaterThanOrEqual(least);
});

test('its guide says which lights are magnets, and what works the upper flipper', () => {
  const guide = Object.fromEntries(guideTo(table).map(({ title, text }) => [title, text]));
  expect(Object.keys(guide)).toEqual(
    expect.arrayContaining(['Crane magnet', 'Hammer magnet', 'Mill']),
  );
  expect(guide['Extra flipper']).toBe('The right flipper’s button works it too.');
});
