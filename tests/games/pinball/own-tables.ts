// Tables other than Astro, for the tests of the format.
import { testedTable, TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { buildTable } from '../../../src/games/pinball/rules/table/build';
import { readTable } from '../../../src/games/pinball/rules/table/read';
import { starterTable } from '../../../src/games/pinball/rules/table/starter';
import { between, seeded, uniform } from '../../../src/sim/random';

export function starterWith(parts, rules) {
  const starter = starterTable();
  return { ...starter, parts: [...starter.parts, ...parts], rules };
}

export const built = (data) => buildTable(readTable(data));
export const runOn = (data, options) => new TableRun(testedTable(built(data)), options);

/** The starter with parts of every kind strewn over it, and rules that name them at random. */
export function randomTable(seed) {
  const random = seeded(seed);
  const any = (...options) => options[Math.floor(uniform(random) * options.length)];
  const whole = (least, most) => Math.round(between(random, least, most));
  const line = (x, y, length, angle) => [
    [x, y],
    [Math.round(x + length * Math.cos(angle)), Math.round(y + length * Math.sin(angle))],
  ];
  const slope = () => any(-1, 1) * between(random, 0.3, 0.9);
  const shapes = {
    wall: (x, y) => ({
      points: [
        [x - 30, y],
        [x, y + whole(15, 40), whole(0, 30)],
        [x + 30, y],
      ],
    }),
    post: (x, y) => ({ x, y, radius: whole(3, 12) }),
    rubber: (x, y) => ({ points: line(x, y, 40, slope()) }),
    flipper: (x, y) => ({ x, y, length: whole(30, 60), rest: whole(-70, -25) }),
    bumper: (x, y) => ({ x, y, radius: whole(15, 30) }),
    slingshot: (x, y) => ({
      points: [
        [x, y + 40],
        [x + 30, y],
        [x - 10, y - 10],
      ],
    }),
    'drop-target': (x, y) => ({ points: line(x, y, 20, slope()) }),
    standup: (x, y) => ({ points: line(x, y, 20, slope()) }),
    rollover: (x, y) => ({ points: line(x, y, 40, 0) }),
    gate: (x, y) => ({ points: line(x, y, 40, slope()) }),
    spinner: (x, y) => ({ points: line(x, y, 40, 0) }),
    saucer: (x, y) => ({ x, y, angle: any(undefined, whole(-180, 180)) }),
    kickback: (x, y) => ({ x, y, angle: whole(-30, 30) }),
    button: (x, y) => ({ x, y }),
    captive: (x, y) => ({ points: line(x, y, 50, Math.PI / 2 + slope() / 2) }),
    magnet: (x, y) => ({
      x,
      y,
      action: any('bend', 'catch', 'throw'),
      angle: whole(-180, 180),
      when: any(undefined, 'l'),
    }),
    disc: (x, y) => ({ x, y, radius: whole(25, 60), when: any(undefined, 'l') }),
    diverter: (x, y) => ({
      x,
      y,
      length: 40,
      angle: whole(-180, 180),
      swing: whole(-90, 90),
      when: 'l',
    }),
    ramp: (x, y) => ({
      points: [
        [x, y],
        [x + 10, y + 50, 30],
        [x + 50, y + 60],
        [x + 60, y],
      ],
    }),
  };
  const places = [-130, 0, 120].flatMap((x) => [470, 600, 730].map((y) => [x, y]));
  const parts = places
    .filter(() => uniform(random) < 0.8)
    .map(([x, y], index) => {
      const kind = any(...Object.keys(shapes));
      return { kind, id: `p${index}`, ...shapes[kind](x + whole(-20, 20), y + whole(-20, 20)) };
    });
  const isShot = ({ kind }) => !/wall|post|rubber|flipper|kickback|diverter/.test(kind);
  const shots = parts.filter(isShot).map(({ id }) => id);
  if (shots.length === 0) return starterWith(parts);
  const some = () => [any(...shots), any(...shots)];
  const award = () => any('multiplier', 'kickback', 'extra-ball', 'special', undefined);
  const saucer = parts.find(({ kind }) => kind === 'saucer')?.id;
  return starterWith(parts, {
    groups: [{ id: 'g', of: some(), award: award(), rotates: uniform(random) < 0.5 }],
    sequences: [{ id: 's', of: [...some(), 'g'], award: award() }],
    counters: [{ id: 'c', of: [...some(), 's'], goal: whole(1, 4), award: award() }],
    lights: [
      {
        id: 'l',
        litBy: [...some(), 'c'],
        of: some(),
        seconds: any(undefined, 3),
        uses: any(undefined, 2),
        award: award(),
      },
    ],
    skillShot: { shots: some() },
    combos: { shots: some() },
    missions: {
      startAt: any(...shots, 'c'),
      list: [
        {
          name: 'M',
          shots: some(),
          goal: 2,
          order: any('any', 'listed', 'alternating', 'roving'),
        },
      ],
      wizard: any(undefined, { shots: some(), balls: whole(2, 3) }),
    },
    lock: saucer && {
      saucer,
      litBy: some(),
      stacks: uniform(random) < 0.5,
      multiball: { shots: some(), balls: whole(2, 3) },
    },
  });
}
