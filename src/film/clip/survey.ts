// Plays a run through, to find its best ten seconds.
import type { Work } from '../../platform/pacing';
import { clamp } from '../../sim/math';
import type { GameEvent } from '../../sim/rules';
import { ticks } from '../../sim/time';
import type { Footage } from './footage';

/** A clip starts and ends on a whole step. */
export const STEP_TICKS = ticks(0.25);
const CLIP_STEPS = ticks(10) / STEP_TICKS;
/** The picture goes on after a run's end, to show how it ended. */
const ENDING_STEPS = ticks(1.25) / STEP_TICKS;
/** `score` and `events` are what the run's best step has of each. */
const WORTH = { good: 3, bad: 1.5, plain: 0.5, highlight: 4, win: 10, score: 4, events: 1 };
/** What happens in a clip's first and last steps counts for less, since it would be half missed. */
const EDGE_STEPS = { lead: 8, tail: 4 };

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
  const steps: { moments: number; events: number; score: number }[] = [];
  let { score } = run.rules.summary(run.state);
  for (let tick = footage.start; tick < footage.end && !run.isOver; tick += STEP_TICKS) {
    const step = { moments: 0, events: 0, score: 0 };
    const note = ({ type }: GameEvent): void => {
      const landmark = run.labKit.landmarks[type];
      step.events++;
      if (landmark) step.moments += WORTH[landmark.tone];
      if (highlights.includes(type)) step.moments += WORTH.highlight;
    };
    for (let count = 0; count < STEP_TICKS; count++) playable.tick(note);
    const summary = run.rules.summary(run.state);
    // By its root, so that one bonus does not outweigh all the play.
    step.score = Math.sqrt(Math.max(0, summary.score - score));
    score = summary.score;
    if (run.isOver && summary.outcome === 'won') step.moments += WORTH.win;
    steps.push(step);
    onProgress((tick - footage.start) / (footage.end - footage.start));
    yield;
  }
  const most = (part: 'score' | 'events'): number =>
    steps.reduce((highest, step) => Math.max(highest, step[part]), 1);
  const [topScore, topEvents] = [most('score'), most('events')];
  const interest = steps.map(
    (step) =>
      step.moments +
      (WORTH.score * step.score) / topScore +
      (WORTH.events * step.events) / topEvents,
  );
  if (run.isOver || interest.length === 0) interest.push(...Array(ENDING_STEPS).fill(0));
  const length = Math.min(CLIP_STEPS, interest.length);
  return { interest, length, best: bestStart(interest, length) };
}
