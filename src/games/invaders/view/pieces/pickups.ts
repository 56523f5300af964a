import { WAIT_TICKS } from '../../rules/pickups';
import type { Moment } from '../scene-builder';

/** It throbs for this last share of its wait. */
const WARNING = 0.35;

/** The scale of a crate or a capsule that will wait for `left` more ticks. */
export function pickupScale(moment: Moment, left: number): number {
  return left < WARNING * WAIT_TICKS ? 0.75 + 0.25 * moment.pulse(2.5) : 1;
}
