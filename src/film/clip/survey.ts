// Plays a run through, to find its best ten seconds.
import type { Work } from '../../platform/pacing';
import { clamp } from '../../sim/math';
import { ticks } from '../../sim/time';
import type { Footage } from './footage';

/** A clip starts and ends on a whole step. */
export const STEP_TICKS = ticks(0.25);
const CLIP_STEPS = ticks(10) / STEP_TICKS;
/** The picture goes on after a run's end, to show how it ended. */
const ENDING_STEPS = ticks(1.25) / STEP_TICKS;
/** `points` and `events` are what the run's best step has of each. */
const WORTH = { good: 6, bad: 2, plain: 1, highlight: 8, end: 6, points: 4, events: 1 };
/** What happens in a clip's first and last steps counts for less, since it would be half missed. */
const EDGE_STEPS = { lead: 8, tail: 10 };

export interface Survey {
  /** How much there is to see in each step of the run. */
  interest: number[];
  /** The clip's length, in steps. */
  length: number;
  /** The step at which the best clip starts. */
  best: number;
}

export function bestStart(interest: readonly number[], length: number): number {
  const weightAt = (step: number): number =>
    clamp(Math.min((step + 1) / EDGE_STEPS.lead, (length - step) / EDGE_STEPS.tail), 0, 1);
  let best = { start: 0, worth: -1 };
  for (let start = 0; start + length <= interest.length; start++) {
    const steps = interest.slice(start, start + length);
    // The slight rise puts a lone moment late in its clip, after what led up to it.
    const worth = steps.reduce((sum, each, at) => sum + each * weightAt(at) * (1 + at / 400), 0);
    if (worth > best.worth) best = { start, worth };
  }
  return best.start;
}

/** `highlights` are the types of the events that the showcase slows down for. */
export function* survey(
  footage: Footage,
  highlights: readonly string[],
  onProgress: (share: number) => void = () => {},
): Work<Survey> {
  const playable = footage.open(footage.start);
  const { run } = playable;
  /** The types of each step's events, and the points that it brought. */
  const steps: { types: string[]; points: number }[] = [];
  const counts = new Map<string, number>();
  let { score } = run.rules.summary(run.state);
  for (let tick = footage.start; tick < footage.end && !run.isOver; tick += STEP_TICKS) {
    const types: string[] = [];
    for (let count = 0; count < STEP_TICKS; count++) playable.tick(({ type }) => types.push(type));
    for (const type of types) counts.set(type, (counts.get(type) ?? 0) + 1);
    const before = score;
    score = run.rules.summary(run.state).score;
    steps.push({ types, points: Math.max(0, score - before) });
    onProgress((tick - footage.start) / (footage.end - footage.start));
    yield;
  }

  // What happens all the time is less of a sight than what happens once.
  const worthOf = (type: string): number => {
    const tone = run.labKit.landmarks[type]?.tone;
    const worth = (tone ? WORTH[tone] : 0) + (highlights.includes(type) ? WORTH.highlight : 0);
    return worth / Math.sqrt(counts.get(type) ?? 1);
  };
  const mostPoints = steps.reduce((most, { points }) => Math.max(most, points), 1);
  const mostEvents = steps.reduce((most, { types }) => Math.max(most, types.length), 1);
  const interest = steps.map(
    ({ types, points }, step) =>
      types.reduce((sum, type) => sum + worthOf(type), 0) +
      // By their roots, so that one bonus does not outweigh all the play.
      WORTH.points * Math.sqrt(points / mostPoints) +
      WORTH.events * Math.sqrt(types.length / mostEvents) +
      (run.isOver && step === steps.length - 1 ? WORTH.end : 0),
  );
  if (run.isOver || interest.length === 0) interest.push(...Array(ENDING_STEPS).fill(0));
  const length = Math.min(CLIP_STEPS, interest.length);
  return { interest, length, best: bestStart(interest, length) };
}
