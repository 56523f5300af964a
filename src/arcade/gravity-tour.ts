// The showcase's lesson in tuning. A game's usual gravity stands for the Earth's.
import { clamp } from '../sim/math';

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

export function gravityAt(progress: number): number {
  return LEAST * (MOST / LEAST) ** clamp((progress - REST) / (1 - 2 * REST), 0, 1);
}
