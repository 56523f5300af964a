import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkTable } from '../../../src/games/pinball/rules/check';
import { misplacedBalls } from '../../../src/games/pinball/rules/check/escapes';
import { findGaps } from '../../../src/games/pinball/rules/check/gaps';
import { checkNames } from '../../../src/games/pinball/rules/check/names';
import { findUnreached } from '../../../src/games/pinball/rules/check/reach';
import { testedTable } from '../../../src/games/pinball/rules/check/table-run';
import { findRampDips, findTraps } from '../../../src/games/pinball/rules/check/traps';
import { built, starterWith } from './own-tables';

const wall = (...points) => ({ kind: 'wall', points });
const subjectWith = (...parts) => testedTable(built(starterWith(parts)));
const near = (kind, x, y) => ({ kind, x: expect.closeTo(x, -1.5), y: expect.closeTo(y, -1.5) });

test.each([
  ['a V', [wall([-60, 560], [0, 500], [60, 560])], 0, 523],
  [
    'two posts closer than the ball',
    [-15, 15].map((x) => ({ kind: 'post', x: x + 7, y: 500 })),
    7,
    511,
  ],
  ['a level ledge', [wall([-20, 500], [20, 500])], 0, 516],
])('%s is a trap', (_name, parts, x, y) => {
  expect(findTraps(subjectWith(...parts), 200).faults).toMatchObject([near('trap', x, y)]);
});

test('a roof, a post and a closed box that no ball can enter are not', () => {
  const box = { ...wall([-100, 700], [-150, 650], [-100, 600], [-50, 650]), closed: true };
  const subject = subjectWith(
    wall([-60, 500], [0, 560], [60, 500]),
    { kind: 'post', x: 100, y: 700 },
    box,
  );
  expect(findTraps(subject, 100).faults).toEqual([]);
});

test('a ramp of two points has no trap', () => {
  expect(
    findTraps(
      subjectWith({
        kind: 'ramp',
        points: [
          [0, 500],
          [0, 750],
        ],
      }),
      100,
    ).faults,
  ).toEqual([]);
});

test('a dip in a ramp is a trap', () => {
  const points = [
    [0, 500],
    [0, 600, 60],
    [60, 600, 10],
    [120, 600, 60],
    [120, 400, 30],
  ];
  expect(findRampDips(subjectWith({ kind: 'ramp', points }))).toMatchObject([{ kind: 'trap' }]);
});

test.each([
  [25, 0],
  [27, 1],
  [29, 0],
])('a gap of %d mm has %d faults', (gap, count) => {
  const { area } = subjectWith(wall([0, 500], [0, 540]), wall([gap + 6, 500], [gap + 6, 540]));
  expect(findGaps(area)).toMatchObject(Array(count).fill({ kind: 'gap', x: 17 }));
});

test.each([
  ['outside the cabinet', [-280, 980]],
  ['inside the bumper at parts[14]', [-85, 860]],
])('a ramp that ends %s is a way out', (where, end) => {
  const faults = misplacedBalls(
    subjectWith({ kind: 'ramp', id: 'r', points: [[0, 500], [0, 700], end] }),
  );
  expect(faults).toMatchObject([
    { kind: 'escape', message: `A ball from the ramp "r" is put ${where}.` },
  ]);
});

test('a target that is walled in is out of reach, and one in the open is not', () => {
  const box = { ...wall([0, 760], [-60, 700], [0, 640], [60, 700]), closed: true };
  const targets = [700, 560].map((y) => ({
    kind: 'standup',
    id: `at-${y}`,
    points: [
      [-10, y],
      [10, y + 8],
    ],
  }));
  expect(findUnreached(subjectWith(box, ...targets), 900)).toMatchObject([
    { kind: 'unreachable', x: 0, y: 704, message: 'No shot reaches the standup "at-700".' },
  ]);
});

test('rules and lamps must name something, and not themselves', () => {
  const parts = [
    { kind: 'post', id: 'p', x: 0, y: 500 },
    { kind: 'insert', x: 9, y: 400, shows: 'gone' },
  ];
  const rules = {
    groups: [{ id: 'g', of: ['typo', 'n'] }],
    counters: [{ id: 'n', of: ['p', 'g'] }],
    lock: { saucer: 'p', litBy: ['g'], multiball: { shots: ['g'] } },
  };
  expect(checkNames(built(starterWith(parts, rules))).map(({ message }) => message)).toEqual([
    'rules.groups[0].of names "typo", and no part or rule has that id.',
    'rules.counters[0].of names "p", but a post is not a shot.',
    'rules.lock.saucer names "p", and no saucer has that id.',
    'No shot, mission or kickback has the id "gone", which the insert at parts[17] shows.',
    'The rule "g" names itself, directly or through others.',
    'The rule "n" names itself, directly or through others.',
  ]);
});

test('a wall across the plunger’s lane is one fault, and not one for every part', () => {
  expect(checkTable(built(starterWith([wall([247, 600], [285, 600])])))).toMatchObject([
    near('plunge', 266, 583),
  ]);
});

function table(...args) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'tools/table.ts', ...args], {
    encoding: 'utf8',
  });
}

test('the command: a new table is sound and empty in the middle, and exits say what is wrong', () => {
  const starter = JSON.parse(table('new').stdout);
  const places = starter.parts.flatMap(({ points, x, y }) => points ?? [[x, y]]);
  expect(places.filter(([x, y]) => Math.abs(x) < 180 && y > 390 && y < 830)).toEqual([]);
  const path = join(mkdtempSync(join(tmpdir(), 'table-')), 'mine.json');
  const check = (text) => {
    writeFileSync(path, text);
    return table('check', path, '--json');
  };
  const withPart = (part) =>
    JSON.stringify({ ...starter, parts: [...starter.parts, part] }, null, 2);

  const sound = check(
    `\uFEFF${withPart({ kind: 'bumper', x: 0, y: 716 }).replaceAll('\n', '\r\n')}`,
  );
  expect(sound).toMatchObject({ status: 0, stdout: '{"faults":[]}\n' });
  const trapped = check(withPart(wall([-60, 560], [0, 500], [60, 560])));
  expect([trapped.status, JSON.parse(trapped.stdout)]).toMatchObject([
    1,
    { faults: [near('trap', 0, 523)] },
  ]);
  expect(check(withPart({ kind: 'bumper' }))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('parts[16] (bumper): "x" is missing'),
  });
  expect(check(' '.repeat(200_001))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('200 kB'),
  });
  expect(table('check', 'astro')).toMatchObject({ status: 0, stdout: '"Astro" is sound.\n' });
});
