// A track is all that one key, stick or knob did: at which ticks, and with which numbers. Like lies beside like,
// which is what makes a recording small.
import * as v from 'valibot';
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

/** Its type, name and count of entries, and unless they are 0 its grid and its player. */
export const TrackEntrySchema = v.tuple([
  v.picklist(Object.keys(WIDTHS) as TrackType[]),
  v.string(),
  whole(Number.MAX_SAFE_INTEGER),
  v.optional(whole(FINEST_GRID), 0),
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
  const last: number[] = [];
  for (const [index, value] of numbers.entries()) {
    const step = stepOf(value, grid);
    if (step === null) {
      columns.steps.whole(0);
      columns.floats.float(value);
      continue;
    }
    // Moves of 0, -1, 1, -2 and so on are 1, 2, 3, 4, since 0 stands for a float.
    const move = step - (last[index % WIDTHS[type]] ?? 0);
    columns.steps.whole(move < 0 ? -2 * move : 2 * move + 1);
    last[index % WIDTHS[type]] = step;
  }
  return [type, name, ticks.length, grid, player].slice(0, player ? 5 : grid ? 4 : 3);
}

export function readTrack(columns: Columns<ByteReader>, entry: TrackEntry): Track {
  const [type, name, count, grid, player] = entry;
  const ticks: number[] = [];
  for (let index = 0, tick = 0; index < count; index++) {
    const kind = gapKind(type, index);
    const gap = columns[kind].gap();
    ticks.push((tick += kind === 'waits' ? 16 * gap + columns.nibbles.nibble() : gap));
  }

  const numbers: number[] = [];
  const last: number[] = [];
  for (let index = 0; index < count * WIDTHS[type]; index++) {
    const code = columns.steps.whole();
    if (code === 0) {
      const value = columns.floats.float();
      if (!Number.isFinite(value)) throw damaged(`a ${type} in it is ${value}`);
      numbers.push(value);
      continue;
    }
    const step = (last[index % WIDTHS[type]] ?? 0) + (code % 2 === 0 ? -code / 2 : (code - 1) / 2);
    last[index % WIDTHS[type]] = step;
    numbers.push(step / 2 ** grid);
  }
  return { type, name, player, ticks, numbers };
}
