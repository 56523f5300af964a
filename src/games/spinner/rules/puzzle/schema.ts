// The format of a puzzle's file. docs/puzzles.md describes it.
import * as v from 'valibot';
import { choice, list, number, text, whole } from '../../../../sim/schema';
import { KNOBS, type Knob } from '../knobs';
import { HALF_SIDE } from '../tank';

const MOST_SHOTS = 60;
const LENGTH = number(-HALF_SIDE, HALF_SIDE);
const POINT = v.strictTuple([LENGTH, LENGTH], 'a pair of numbers');
const PUSH = number(-200, 200);
const SHOTS = whole(1, MOST_SHOTS);

function knob(name: Knob): v.OptionalSchema<v.GenericSchema<number>, undefined> {
  return v.optional(number(KNOBS[name].min, KNOBS[name].max));
}

const BlobSchema = v.strictObject({
  at: v.optional(POINT, [0, 0]),
  gearing: v.optional(number(-4, 4), 1),
  rows: list(text(40), 1, 19),
});

export const PuzzleSchema = v.strictObject({
  name: text(24),
  summary: text(120),
  waters: choice('lagoon', 'kelp', 'wreck', 'abyss'),
  goal: v.optional(choice('clear', 'free', 'pearl'), 'clear'),
  queue: text(MOST_SHOTS),
  par: SHOTS,
  silver: SHOTS,
  shots: SHOTS,
  tuning: v.optional(
    v.strictObject({
      gravity: knob('gravity'),
      elasticity: knob('elasticity'),
      shotSpeed: knob('shotSpeed'),
      shotMass: knob('shotMass'),
      spinDamping: knob('spinDamping'),
    }),
    {},
  ),
  /** Where the gun and the first blob start, in degrees, and the motor's degrees a second. */
  aim: v.optional(number(-80, 80), 0),
  angle: v.optional(number(-180, 180), 0),
  motor: v.optional(number(-180, 180), 0),
  pegs: v.optional(list(v.strictObject({ at: POINT, radius: number(0.3, 3) }), 0, 12), []),
  springs: v.optional(list(v.strictObject({ from: POINT, to: POINT }), 0, 8), []),
  currents: v.optional(
    list(
      v.strictObject({
        from: POINT,
        to: POINT,
        push: v.strictTuple([PUSH, PUSH], 'a pair of numbers'),
      }),
      0,
      4,
    ),
    [],
  ),
  blobs: list(BlobSchema, 1, 2),
});

/** Plain data, with its defaults filled in. */
export type PuzzleFile = v.InferOutput<typeof PuzzleSchema>;
export type Goal = PuzzleFile['goal'];
export type Waters = PuzzleFile['waters'];
