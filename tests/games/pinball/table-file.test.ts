// The table file: what is read, what is refused, and that nothing in it can crash a game.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guideTo } from '../../../src/games/pinball/guide';
import { rulesInBrief } from '../../../src/games/pinball/rules-in-brief';
import { rulesOf } from '../../../src/games/pinball/rules';
import { KNOBS } from '../../../src/games/pinball/rules/knobs';
import { KINDS } from '../../../src/games/pinball/rules/parts';
import { readTable } from '../../../src/games/pinball/rules/table/read';
import { objectiveOf } from '../../../src/games/pinball/rules/three-ball/objective';
import astro from '../../../src/games/pinball/stages/astro.json';
import { defaultTuning } from '../../../src/sim/knobs';
import { seeded, shuffled } from '../../../src/sim/random';
import { Run } from '../../../src/sim/run';
import { jsonSchemaText } from '../../../tools/table/text';
import { built, runOn, starterWith } from './own-tables';
import sample from './tables/every-field-1.json';
import machines from './tables/machines-1.json';

describe('version 1', () => {
  test('its samples open whole, and have every kind of part', () => {
    for (const each of [sample, machines]) expect(readTable(each)).toMatchObject(each);
    const kinds = [...sample.parts, ...machines.parts].map(({ kind }) => kind);
    expect(new Set(kinds).size).toBe(KINDS.length);
  });

  test('a table’s own tuning is its default, and its slope sets its presets', () => {
    const { knobs, lab } = rulesOf(built(machines));
    expect(defaultTuning(knobs)).toEqual({ ...defaultTuning(KNOBS), ...machines.tuning });
    expect(lab.presets[0].tuning.gravity).toBeCloseTo(9.81 * Math.sin((5 * Math.PI) / 180), 1);
    expect(() => readTable({ ...machines, tuning: { gravity: 20 } })).toThrow(
      /gravity.*0.1 to 9.81/,
    );
    expect(() => readTable({ ...machines, tuning: { wind: 1 } })).toThrow('has no field "wind"');
  });

  test('what is read is plain data, and reads the same again', () => {
    const table = readTable(sample);
    expect(readTable(JSON.parse(JSON.stringify(table)))).toEqual(table);
  });

  test('a name is measured in characters, of any script', () => {
    const named = (count) => readTable({ ...sample, name: '🚀'.repeat(count) });
    expect(named(40).name).toHaveLength(80);
    expect(() => named(41)).toThrow('"name" must be text of 1 to 40 characters');
  });

  // It holds every default too, and those never change.
  test('docs/table.schema.json is what `npm run -s table -- schema` prints', () => {
    expect(JSON.parse(readFileSync('docs/table.schema.json', 'utf8'))).toEqual(
      JSON.parse(jsonSchemaText()),
    );
  });

  test('the order of the parts means nothing', () => {
    const [listed, mixed] = [astro.parts, shuffled(seeded(1), astro.parts)].map((parts) => {
      const game = runOn({ ...astro, parts }, { mode: 'three-ball', bot: 'casual', seed: 2 }).play(
        40,
      );
      return game.events
        .filter(({ points }) => points > 0)
        .map(({ type, shot, points }) => [type, shot, points]);
    });
    expect(listed.length).toBeGreaterThan(30);
    expect(mixed).toEqual(listed);
  });
});

const withPart = (part) => ({ version: 1, parts: [{ kind: 'post', x: 0, y: 500 }, part] });
const withRules = (rules) => ({ version: 1, parts: [], rules });
const zigzag = Array.from({ length: 64 }, (_, step) => [step, 500 + 9 * (step % 2)]);

test.each([
  [[], 'A table must be an object, not [].'],
  [{ version: 1, scores: {} }, 'It is not a table: it has no "parts".'],
  [{ version: 2, parts: [] }, 'It is version 2, from a newer arcade. This one reads 1.'],
  [{ parts: [] }, 'The table: "version" is missing.'],
  [
    { version: 1, parts: [], theme: 'jungle' },
    'The table: "theme" must be one of "astro", "boardwalk", "foundry", not "jungle".',
  ],
  [{ version: 1, parts: 3 }, 'The table: "parts" must be a list of 0 to 500 items, not 3.'],
  [withPart(null), 'The table: "parts[1]" must be an object, not null.'],
  [withPart({ x: 0 }), 'parts[1]: "kind" is missing.'],
  [
    withPart({ kind: 'bumber' }),
    /^parts\[1\]: "kind" must be one of "wall", .*"bumper".*, not "bumber"\.$/,
  ],
  [withPart({ kind: 'bumper', x: 0 }), 'parts[1] (bumper): "y" is missing.'],
  [
    withPart({ kind: 'bumper', id: 'top', x: '5', y: 0 }),
    'parts[1] (bumper "top"): "x" must be a number from -320 to 320, not "5".',
  ],
  [
    withPart({ kind: 'bumper', x: 0, y: 0, raduis: 20 }),
    'parts[1] (bumper) has no field "raduis".',
  ],
  [
    withPart({ kind: 'wall', points: [[0, 0], [5]] }),
    'parts[1] (wall): "points[1][1]" is missing.',
  ],
  [
    withPart({
      kind: 'gate',
      points: [
        [0, 0],
        [9, 9, 9],
      ],
    }),
    'parts[1] (gate): "points[1]" must be a point, [x, y], not [9,9,9].',
  ],
  [
    withPart({
      kind: 'gate',
      points: [
        [0, 0],
        [0, 1],
      ],
    }),
    /\(gate\): "points" must be points that are at least 5 mm apart/,
  ],
  [
    withRules({ groups: [{ id: 'g', of: [] }] }),
    'rules.groups[0] ("g"): "of" must be a list of 1 to 100 items, not [].',
  ],
  [withRules([]), '"rules" must be an object, not [].'],
  [
    withRules({ goal: JSON.parse('['.repeat(50_000) + ']'.repeat(50_000)) }),
    /^rules: "goal" must be/,
  ],
  [withRules({ goal: 0.5 }), 'rules: "goal" must be a whole number from 1 to 1000000, not 0.5.'],
  [
    {
      ...withPart({ kind: 'post', id: 'p', x: 0, y: 0 }),
      rules: { shots: [{ id: 'p', of: ['p'] }] },
    },
    'rules.shots[0]: "id" is "p", which parts[1] has too.',
  ],
  [{ version: 1, parts: Array(501).fill(null) }, 'It has 501 parts, and the limit is 500.'],
  [
    { version: 1, parts: Array(63).fill({ kind: 'wall', points: zigzag }) },
    'Its parts have 4032 points, and the limit is 4000.',
  ],
])('a bad file is refused: %#', (data, message) => {
  expect(() => readTable(data)).toThrow(typeof message === 'string' ? new Error(message) : message);
});

/** Everything that a game asks of a table, for some seconds of both modes. */
function exercise(table, seconds) {
  const rules = rulesOf(table);
  guideTo(table);
  for (const mode of ['one-ball', 'three-ball']) {
    rulesInBrief(table, mode);
    const run = new Run(rules, { seed: 1, mode, tuning: defaultTuning(KNOBS) }, 'casual');
    while (!run.isOver && run.seconds < seconds) {
      run.playUntil(run.seconds + 0.5);
      objectiveOf(table, run.state);
      for (const { x, y } of rules.bodies(run.state)) expect(x + y).toSatisfy(Number.isFinite);
    }
    expect(
      run.labKit
        .shapes(run.state)
        .flatMap(({ points }) => points)
        .every(({ x }) => Number.isFinite(x)),
    ).toBe(true);
    expect(Number.isSafeInteger(run.report().score)).toBe(true);
  }
}

function pathsIn(data, path = []) {
  const inner =
    typeof data === 'object'
      ? Object.keys(data).flatMap((key) => pathsIn(data[key], [...path, key]))
      : [];
  return path.length > 0 ? [path, ...inner] : inner;
}

test('fuzzed: a file is refused with a plain message, or can be played', () => {
  const value = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: -60, max: 320 }) },
    {
      weight: 2,
      arbitrary: fc.constantFrom(
        0,
        undefined,
        'a',
        'pair',
        'route',
        'rush',
        'hole',
        'up',
        '__proto__',
        'constructor',
      ),
    },
    fc.jsonValue({ maxDepth: 2 }),
    fc.double(),
  );
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sample)), value), {
    minLength: 1,
    maxLength: 3,
  });
  const seen = { refused: 0, played: 0 };
  const property = fc.property(edits, (changes) => {
    const data = structuredClone(sample);
    for (const [path, to] of changes) {
      const owner = path.slice(0, -1).reduce((inner, key) => inner?.[key], data);
      if (typeof owner === 'object' && owner !== null) Reflect.set(owner, path.at(-1), to);
    }
    try {
      readTable(data);
    } catch (error) {
      seen.refused++;
      expect(error.name).toBe('Error');
      expect(error.message).not.toMatch(/Invalid|\[object/);
      return;
    }
    seen.played++;
    exercise(built(data), 4);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 600) });
  expect(Math.min(seen.refused, seen.played)).toBeGreaterThan(50);
});

test.each([
  ['no parts', { version: 1, parts: [] }],
  [
    'a wall that turns straight back',
    starterWith([
      {
        kind: 'wall',
        points: [
          [0, 500],
          [50, 500, 30],
          [0, 500, 30],
          [50, 500],
        ],
      },
    ]),
  ],
  [
    'a closed wall with no inside',
    starterWith([
      {
        kind: 'wall',
        closed: true,
        points: [
          [0, 500],
          [50, 500, 9],
          [0, 500],
        ],
      },
    ]),
  ],
  [
    'corners too round to fit',
    starterWith([
      {
        kind: 'wall',
        points: [
          [0, 500, 2000],
          [9, 500, 2000],
          [9, 509, 2000],
          [0, 509, 2000],
        ],
      },
    ]),
  ],
  [
    'a ramp that turns straight back',
    starterWith([
      {
        kind: 'ramp',
        points: [
          [266, 300],
          [266, 320],
          [266, 300],
          [266, 320],
        ],
      },
    ]),
  ],
  [
    'a heap of bumpers on the plunger',
    starterWith(Array(400).fill({ kind: 'bumper', x: 266, y: 140 })),
  ],
  ['a heap of flippers', starterWith(Array(100).fill({ kind: 'flipper', x: 280, y: 160 }))],
])('a table with %s can be played', (_name, data) => exercise(built(data), 3));
