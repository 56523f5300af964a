// The showcase's lesson in tuning. A game's usual gravity stands for the Earth's.
import { clamp } from '../sim/math';
import type { Run } from '../sim/run';

/** Surface gravity, as a multiple of the Earth's. */
export const WORLDS = [
  { name: 'Moon', gravity: 0.165 },
  { name: 'Mars', gravity: 0.38 },
  { name: 'Earth', gravity: 1 },
  { name: 'Jupiter', gravity: 2.53 },
] as const;

const [LEAST, MOST] = [WORLDS[0].gravity, WORLDS[3].gravity];
/** It rests at each end for this share of the scene. */
const REST = 0.15;

/** The scale is logarithmic, so that each doubling takes as long. */
export function placeOnScale(gravity: number): number {
  return Math.log(gravity / LEAST) / Math.log(MOST / LEAST);
}

function gravityAt(progress: number): number {
  return LEAST * (MOST / LEAST) ** clamp((progress - REST) / (1 - 2 * REST), 0, 1);
}

/** From now on, the run's gravity goes through the worlds' in `seconds`. */
export function sweepGravity(run: Run, seconds: number): void {
  const start = run.seconds;
  run.autotune = (tuned) => {
    const gravity = usualGravity(tuned) * gravityAt((tuned.seconds - start) / seconds);
    tuned.tuning.gravity = Math.round(gravity * 1000) / 1000;
  };
  run.autotune(run);
}

/** As a multiple of the Earth's. */
export function gravityOf(run: Run): number {
  return (run.tuning.gravity ?? 0) / usualGravity(run);
}

function usualGravity({ rules }: Run): number {
  return rules.knobs.gravity?.default ?? 0;
}
