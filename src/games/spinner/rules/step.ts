import { DEGREE } from '../../../sim/math';
import { eventAt } from './events';
import { moveFalling } from './falling';
import { moveTank } from './flight';
import type { Play } from './state';

/** The hub clicks at each of these, so that its spin can be heard. */
const RATCHET_TOOTH = 20 * DEGREE;

/** One tick of everything in the water. */
export function moveWater(play: Play): void {
  const blob = play.state.blobs[0];
  const tooth = Math.round(blob.angle / RATCHET_TOOTH);
  moveFalling(play);
  moveTank(play);
  if (Math.round(blob.angle / RATCHET_TOOTH) !== tooth) play.emit(eventAt('ratchet', blob));
}
