// A recording's changes, score curve and trace as text. docs/recordings.md has the format, which is kept for ever.
import * as v from 'valibot';
import { itemAt } from '../sim/data';
import { clamp, type Point } from '../sim/math';
import { damaged } from './armour';
import { fromTracks, toTracks } from './changes';
import { newColumns, packColumns, unpackColumns } from './columns';
import { CountSchema, parsed } from './header';
import { checkLimit, MOST_CHANGES, MOST_SAMPLES } from './limits';
import type { Recording, Series } from './recording';
import { readTrack, TrackEntrySchema, writeTrack, type Track } from './tracks';

export type Contents = Pick<Recording, 'changes' | 'scores' | 'trace'>;

/** A trace is rounded to between half this many steps across its extent, and this many. */
const TRACE_STEPS = 1024;

const EverySchema = v.pipe(CountSchema, v.minValue(1));
const DescriptionSchema = v.object({
  /** A link's header. A file has its own, where people can read it. */
  run: v.optional(v.unknown()),
  tracks: v.array(TrackEntrySchema),
  placed: v.optional(v.array(v.tuple([v.string(), v.string(), v.boolean()])), []),
  /** The ticks from one value to the next, and the count of values. */
  score: v.optional(v.tuple([EverySchema, CountSchema])),
  trace: v.optional(v.tuple([EverySchema, CountSchema])),
});

type Description = v.InferOutput<typeof DescriptionSchema>;

function readDescription(json: unknown): Description {
  const description = parsed(DescriptionSchema, json);
  const counts = { changes: 0, score: 0, trace: 0 };
  for (const [type, , count] of description.tracks)
    counts[type === 'score' || type === 'trace' ? type : 'changes'] += count;
  checkLimit('changes', counts.changes, MOST_CHANGES);
  for (const type of ['score', 'trace'] as const) {
    const length = description[type]?.[1] ?? 0;
    checkLimit(`values of its ${type}`, length, MOST_SAMPLES);
    if (counts[type] > length) throw damaged(`its ${type} is longer than it says`);
  }
  return description;
}

/** A series' track has indexes for ticks, and an entry only where there is something new. */
function scoreTrack({ values }: Series<number>): Track {
  const ticks = [...values.keys()].filter((index) => values[index] !== (values[index - 1] ?? 0));
  const numbers = ticks.map((index) => itemAt(values, index));
  return { type: 'score', name: '', player: 0, ticks, numbers };
}

function traceTrack({ values }: Series<Point | null>): Track {
  const ticks = [...values.keys()].filter((index) => values[index]);
  const exact = values.flatMap((point) => (point ? [point.x, point.y] : []));
  const extent = exact.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  const steps = 2 ** clamp(Math.floor(Math.log2(TRACE_STEPS / extent)), 0, Infinity);
  const numbers = exact.map((value) => Math.round(value * steps) / steps + 0);
  return { type: 'trace', name: '', player: 0, ticks, numbers };
}

/** For each index of a series, that of its entry in the track. */
function entriesOf(track: Track | undefined, length: number): (number | undefined)[] {
  const entries = new Map(track?.ticks.map((index, entry) => [index, entry]));
  return Array.from({ length }, (_, index) => entries.get(index));
}

function readScores(track: Track | undefined, [every, length]: [number, number]): Series<number> {
  let score = 0;
  const values = entriesOf(track, length).map(
    (entry = -1) => (score = track?.numbers[entry] ?? score),
  );
  return { every, values };
}

function readTrace(
  track: Track | undefined,
  [every, length]: [number, number],
): Series<Point | null> {
  const values = entriesOf(track, length).map((entry) =>
    track && entry !== undefined
      ? { x: itemAt(track.numbers, 2 * entry), y: itemAt(track.numbers, 2 * entry + 1) }
      : null,
  );
  return { every, values };
}

/** Everything but the trace comes back exactly. `run` is any JSON, to travel with it. */
export async function encode({ changes, scores, trace }: Contents, run?: unknown): Promise<string> {
  const { tracks, placed } = toTracks(changes);
  if (scores) tracks.push(scoreTrack(scores));
  if (trace) tracks.push(traceTrack(trace));
  const columns = newColumns();
  const description = {
    run,
    tracks: tracks.map((track) => writeTrack(columns, track)),
    ...(placed.length > 0 && { placed }),
    ...(scores && { score: [scores.every, scores.values.length] }),
    ...(trace && { trace: [trace.every, trace.values.length] }),
  };
  readDescription(description);
  return packColumns(description, columns);
}

/** `readRun` checks what travelled with it, before the rest is unpacked. */
export async function decode<Run>(
  text: string,
  readRun: (run: unknown) => Run,
): Promise<{ run: Run; contents: Contents }> {
  const { description, columns } = await unpackColumns(text, (json) => {
    const read = readDescription(json);
    return { ...read, run: readRun(read.run) };
  });
  const { run, placed, score, trace } = description;
  const tracks = description.tracks.map((entry) => readTrack(columns, entry));
  if (Object.values(columns).some(({ isAtEnd }) => !isAtEnd))
    throw damaged('it holds more than it lists');
  const track = (type: string): Track | undefined => tracks.find((each) => each.type === type);
  const contents = {
    changes: fromTracks(tracks, placed),
    scores: score ? readScores(track('score'), score) : null,
    trace: trace ? readTrace(track('trace'), trace) : null,
  };
  return { run, contents };
}
