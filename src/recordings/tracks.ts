// A track is all that one key, stick or knob did: at which ticks, and with which numbers. Like lies beside like,
// which is what makes a recording small.
import * as v from 'valibot';
import { itemAt } from '../sim/data';
import { damaged } from './armour';
import type { ByteReader, ByteWriter } from './bytes';
import type { Columns } from './columns';

/** How many numbers each entry has. `held` is a `hold` whose key is down already, in a later part of a tape. */
const WIDTHS = {
  hold: 0,
  held: 0,
  press: 0,
  stick: 2,
  point: 2,
  tune: 1,
  place: 5,
  score: 1,
  trace: 2,
};
/** A grid has this power of two as its steps to a unit, at the most. */
const FINEST_GRID = 16;
/** Steps beyond this would lose their last bits. */
const FARTHEST_STEP = 2 ** 48;

export type TrackType = keyof typeof WIDTHS;

export interface Track {
  type: TrackType;
  /** An action's or a knob's. */
  name: string;
  player: number;
  ticks: number[];
  numbers: number[];
}

const whole = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));

/** Its type, name, count of entries, grid, player and momentum. Zeros at the end are left out. */
export const TrackEntrySchema = v.tuple([
  v.picklist(Object.keys(WIDTHS) as TrackType[]),
  v.string(),
  whole(Number.MAX_SAFE_INTEGER),
  v.optional(whole(FINEST_GRID), 0),
  v.optional(whole(1), 0),
  v.optional(whole(1), 0),
]);

export type TrackEntry = v.InferOutput<typeof TrackEntrySchema>;

export function widthOf(type: TrackType): number {
  return WIDTHS[type];
}

/** Null if it is between two steps. A grid has no -0. */
function stepOf(value: number, grid: number): number | null {
  const step = value * 2 ** grid;
  return Number.isInteger(step) && Math.abs(step) < FARTHEST_STEP && !Object.is(step, -0)
    ? step
    : null;
}

/** A finer grid costs a bit for each number, and a number that is off it costs all 64. */
function bestGrid(numbers: readonly number[]): number {
  const costs = Array.from({ length: FINEST_GRID + 1 }, (_, grid) =>
    numbers.reduce((bits, value) => bits + (stepOf(value, grid) === null ? 64 : grid), 0),
  );
  return costs.indexOf(Math.min(...costs));
}

/** A key goes down and up in turn. */
export function isDownAt(type: TrackType, index: number): boolean {
  return index % 2 === (type === 'held' ? 1 : 0);
}

function gapKind(type: TrackType, index: number): 'waits' | 'holds' | 'gaps' {
  if (type !== 'hold' && type !== 'held') return 'gaps';
  return isDownAt(type, index) ? 'waits' : 'holds';
}

/** Guesses each step from those before it: that it stays, or with a `momentum` of 1 that it moves as it last did, as a hand does. */
class Predictor {
  private readonly last: number[] = [];
  private readonly moves: number[] = [];

  constructor(
    private readonly width: number,
    private readonly momentum: number,
  ) {}

  guess(index: number): number {
    const axis = index % this.width;
    return (this.last[axis] ?? 0) + this.momentum * (this.moves[axis] ?? 0);
  }

  learn(index: number, step: number): void {
    const axis = index % this.width;
    this.moves[axis] = step - (this.last[axis] ?? 0);
    this.last[axis] = step;
  }
}

/** A guess that is out by 0, -1, 1, -2 and so on is 1, 2, 3, 4, since 0 stands for a float. */
function codesOf({ type, numbers }: Track, grid: number, momentum: number): number[] {
  const predictor = new Predictor(WIDTHS[type], momentum);
  return numbers.map((value, index) => {
    const step = stepOf(value, grid);
    if (step === null) return 0;
    const error = step - predictor.guess(index);
    predictor.learn(index, step);
    return error < 0 ? -2 * error : 2 * error + 1;
  });
}

function bitsOf(codes: readonly number[]): number {
  return codes.reduce((bits, code) => bits + Math.log2(1 + code), 0);
}

/** Returns its entry in the description. */
export function writeTrack(columns: Columns<ByteWriter>, track: Track): (string | number)[] {
  const { type, name, player, ticks, numbers } = track;
  for (const [index, tick] of ticks.entries()) {
    const kind = gapKind(type, index);
    const gap = tick - (ticks[index - 1] ?? 0);
    columns[kind].gap(kind === 'waits' ? Math.floor(gap / 16) : gap);
    if (kind === 'waits') columns.nibbles.nibble(gap % 16);
  }

  const grid = bestGrid(numbers);
  const [plain = [], smooth = []] = [0, 1].map((momentum) => codesOf(track, grid, momentum));
  const momentum = Number(bitsOf(smooth) < bitsOf(plain));
  for (const [index, code] of (momentum ? smooth : plain).entries()) {
    columns.steps.whole(code);
    if (code === 0) columns.floats.float(itemAt(numbers, index));
  }
  const options = [grid, player, momentum];
  return [type, name, ticks.length, ...options.slice(0, options.findLastIndex(Boolean) + 1)];
}

export function readTrack(columns: Columns<ByteReader>, entry: TrackEntry): Track {
  const [type, name, count, grid, player, momentum] = entry;
  const ticks: number[] = [];
  for (let index = 0, tick = 0; index < count; index++) {
    const kind = gapKind(type, index);
    const gap = columns[kind].gap();
    ticks.push((tick += kind === 'waits' ? 16 * gap + columns.nibbles.nibble() : gap));
  }

  const numbers: number[] = [];
  const predictor = new Predictor(WIDTHS[type], momentum);
  for (let index = 0; index < count * WIDTHS[type]; index++) {
    const code = columns.steps.whole();
    if (code === 0) {
      const value = columns.floats.float();
      if (!Number.isFinite(value)) throw damaged(`a ${type} in it is ${value}`);
      numbers.push(value);
      continue;
    }
    const step = predictor.guess(index) + (code % 2 === 0 ? -code / 2 : (code - 1) / 2);
    predictor.learn(index, step);
    numbers.push(step / 2 ** grid);
  }
  return { type, name, player, ticks, numbers };
}
