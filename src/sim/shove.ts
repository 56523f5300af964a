// A character sets its own velocity in every tick, so a throw is kept beside that, and dies away.
import { length, type Point } from './math';
import { TICK_SECONDS } from './time';

export interface Shoved {
  /** Per second. It is there only after the character has been thrown or knocked. */
  shove?: Point;
}

/** Per second, so that a throw carries for a third of its speed. */
const DRAG = 3;
const AT_REST = 0.01;
const NONE: Readonly<Point> = { x: 0, y: 0 };

export function shoveOf({ shove = NONE }: Shoved): Readonly<Point> {
  return shove;
}

/** Call once a tick, before the character moves. */
export function slowShove(body: Shoved): void {
  const { shove } = body;
  if (!shove) return;
  shove.x *= 1 - DRAG * TICK_SECONDS;
  shove.y *= 1 - DRAG * TICK_SECONDS;
  // Once for each throw. A state holds no `undefined`, and a null would change every stored run's hash.
  if (length(shove.x, shove.y) < AT_REST) delete body.shove;
}
