import { expect, test } from 'vitest';
import { waitsForPlunger } from '../../../src/games/pinball/rules/state';
import { freshTurn } from '../../../src/games/pinball/rules/three-ball/start';
import { seeded } from '../../../src/sim/random';
import { watchBallCount } from '../../../tools/soak/nudged-games';
import { astro, Table } from './table';

test.each([
  ['nudgeLeft', 'x', -1],
  ['nudgeRight', 'x', 1],
  ['nudgeUp', 'y', 1],
])('%s moves the table, and a free ball keeps its course', (action, axis, sign) => {
  const [still, nudged] = [new Table(), new Table().hold(action)].map((table) =>
    table.place({ x: 0, y: 480 }).play(0.04),
  );
  expect(sign * nudged.state.sway[axis]).toBeGreaterThan(0.008);
  expect(nudged.ball[axis] + nudged.state.sway[axis]).toBeCloseTo(still.ball[axis], 2);
  for (const table of [still, nudged]) table.play(0.55);
  expect(nudged.ball[axis]).toBeCloseTo(still.ball[axis], 4);
});

test.each([
  [-1, 'nudgeLeft'],
  [-1, 'nudgeUp'],
  [1, 'nudgeRight'],
  [1, 'nudgeUp'],
])('a ball that teeters toward outlane %d is saved by %s', (side, action) => {
  const fate = (nudgeAt) => {
    const table = new Table().place({ x: side * 204, y: 354.6 });
    table.play(nudgeAt ?? 0).hold(action, nudgeAt !== null);
    table.play(3, () => table.events.some(({ type }) => /lane|flipperHit/.test(type)));
    return table.saw('outlane').length === 0;
  };
  expect(fate(null)).toBe(false);
  // A hand has a fifth of a second to do it in.
  const moments = Array.from({ length: 30 }, (_, step) => step / 80);
  expect(moments.filter(fate).length).toBeGreaterThanOrEqual(16);
});

const shake = (table) => {
  for (let nudge = 0; nudge < 40 && !table.turn.isTilted; nudge++) table.tap('nudgeUp');
  return table;
};

test('occasional nudges are free, and shaking gives two warnings and then a tilt', () => {
  const table = new Table();
  for (let pair = 0; pair < 5; pair++) table.tap('nudgeLeft').tap('nudgeRight').wait(5);
  expect(table.saw('tiltWarning')).toEqual([]);
  const types = shake(table).events.map(({ type }) => type);
  expect(types.filter((type) => type.startsWith('tilt'))).toEqual([
    'tiltWarning',
    'tiltWarning',
    'tilt',
  ]);
});

const STATES = {
  'on the plunger': (table) => table,
  'under the ball save': (table) => table.plunge().play(1),
  'while a saved ball is owed': (table) => table.plunge().play(1).drain(),
  'on a ramp, in a combo': (table) => table.shoot('warp', 'nova'),
  'in the bumpers': (table) => table.shoot('bumpers'),
  'in a briefing': (table) => table.startMission(),
  'in a mission': (table) => table.startMission(1).shoot('bumpers'),
  'as a ball is locked': (table) => table.shoot('warp', 'saucer'),
  'just after a lock': (table) => table.lockBalls(1),
  'as the third ball is locked': (table) => table.lockBalls(2).shoot('warp', 'saucer'),
  'as multiball starts': (table) => table.lockBalls(3),
  'as the lock opens': (table) => table.lockBalls(3).until('release'),
  'in multiball': (table) => table.startMultiball().shoot('warp'),
  'as the wizard mode starts': (table) =>
    table.threeBall.finished.fill(true) && table.shoot('saucer'),
  'in the wizard mode': (table) => STATES['as the wizard mode starts'](table).wait(5),
};

test.each(Object.keys(STATES))('a tilt %s ends the ball, and the next starts clean', (name) => {
  const table = STATES[name](new Table());
  Object.assign(table.turn, { warnings: 2, swing: 1, multiplier: 3 });
  const audit = watchBallCount(table);
  table.hold('nudgeUp').hold('left').hold('right').tick();
  const { score } = table.state;
  expect(table.saw('tilt')).toHaveLength(1);
  expect(table.play(0.01).state.flippers.map(({ powered }) => powered)).toEqual([false, false]);

  table.play(60, () => {
    expect(audit()).toBeNull();
    return table.state.ballsLeft < 3;
  });
  table.play(2);
  expect(table.state).toMatchObject({ score, ballsLeft: 2 });
  expect(table.state.balls.map(waitsForPlunger)).toEqual([true]);
  const varying = { skillShot: expect.any(Number), serveAt: expect.any(Number) };
  expect(table.turn).toEqual({ ...freshTurn(astro, seeded(1)), ...varying });
  expect(table.state.flippers.map(({ powered }) => powered)).toEqual([true, true]);
});

test('shaking during the bonus count costs nothing', () => {
  const table = new Table().shoot('warp').drain();
  for (let nudge = 0; nudge < 12; nudge++) table.tap('nudgeUp');
  expect(table.until('serve').paid('bonus')).toEqual([15_000]);
  expect(table.saw('tiltWarning')).toEqual([]);
});
