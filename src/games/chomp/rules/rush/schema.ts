// The file of a board. docs/rush.md describes it.
import * as v from 'valibot';
import { choice, list, number, readFields, text, whole } from '../../../../sim/schema';
import { HALF_HEIGHT, HALF_WIDTH } from '../board';
import { KNOBS } from './knobs';
import { PATTERNS, THEMES, type RushBoard } from './plan';
import { routesOf } from './routes';

const x = number(-HALF_WIDTH, HALF_WIDTH);
const y = number(-HALF_HEIGHT, HALF_HEIGHT);
const PAIR = 'an x and a y';
const place = v.strictTuple([x, y], PAIR);
const angle = number(-360, 360);
const score = whole(1, 10_000_000);
const seconds = v.pipe(
  number(-60, 60),
  v.check((time) => Math.abs(time) >= 2, 'at least 2 from 0'),
);
const knob = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  number(min, max);

const points = list(v.strictTuple([number(-36, 36), number(-24, 24)], PAIR), 2, 24);
const pattern = v.optional(choice(...PATTERNS), 'dots');
const radius = number(1, 8);
const ROUTE = v.variant('kind', [
  v.strictObject({ kind: v.literal('line'), pattern, points }),
  v.strictObject({ kind: v.literal('curve'), pattern, points }),
  v.strictObject({
    kind: v.literal('star'),
    pattern,
    x,
    y,
    radius,
    innerRadius: radius,
    tips: whole(2, 12),
    from: v.optional(angle, 90),
  }),
  v.strictObject({
    kind: v.literal('arc'),
    pattern,
    x,
    y,
    radius,
    endRadius: v.optional(radius),
    from: angle,
    turn: number(-720, 720),
  }),
]);

const moves = v.optional(
  v.variant('kind', [
    v.strictObject({ kind: v.literal('slide'), by: place, seconds }),
    v.strictObject({ kind: v.literal('orbit'), about: place, seconds }),
    v.strictObject({ kind: v.literal('spin'), seconds }),
  ]),
);

const BUMPER = v.strictObject({ x, y, radius: v.optional(number(0.5, 2), 1), moves });
const GATE = v.strictObject({ x, y, length: number(1, 10), angle: v.optional(angle, 0), moves });
const WELL = v.strictObject({ x, y, swirl: v.optional(number(-3, 3), 0) });
const ICE = v.strictObject({ x, y, radius });

const BOARD = v.strictObject({
  version: v.literal(1, '1'),
  name: text(40),
  summary: text(120),
  theme: choice(...THEMES),
  gravity: v.optional(knob(KNOBS.gravity), KNOBS.gravity.default),
  elasticity: v.optional(knob(KNOBS.elasticity), KNOBS.elasticity.default),
  hunterSpeed: v.optional(knob(KNOBS.hunterSpeed), KNOBS.hunterSpeed.default),
  hunters: whole(1, 4),
  tilt: v.optional(v.nullable(number(4, 60)), null),
  bumpers: v.optional(list(BUMPER, 0, 10), []),
  gates: v.optional(list(GATE, 0, 8), []),
  wells: v.optional(list(WELL, 0, 4), []),
  ice: v.optional(list(ICE, 0, 6), []),
  zones: list(list(ROUTE, 2, 8), 1, 3),
  sleeperSpacing: v.optional(number(2, 20), 6),
  start: v.optional(place, [0, 0]),
  orbs: list(place, 2, 6),
  medals: v.pipe(
    v.strictTuple([score, score, score], 'three scores'),
    v.check(([bronze, silver, gold]) => bronze < silver && silver < gold, 'three rising scores'),
  ),
});

/** Throws an error that names the field at fault. */
export function readBoard(data: unknown): RushBoard {
  const board = readFields('A board', BOARD, data);
  for (const [place, routes] of routesOf(board).entries()) {
    const index = routes.findIndex(({ pellets }) => pellets.length === 0);
    if (index < 0) continue;
    const field = `zones[${place % board.zones.length}][${index}]`;
    throw new Error(`"${field}" has no pellets: it is too short, or lies inside a bumper.`);
  }
  return board;
}
