// The sky over the city, in metres: x from its middle, and y from the rooftops.
import type { Point } from '../../../sim/math';

export const FIELD = { width: 30, height: 21 };
export const HALF_WIDTH = FIELD.width / 2;

export const SHIP = { y: 1.5, radius: 0.7, nose: 1.1, limit: HALF_WIDTH - 0.8 };
export const ALIEN_RADIUS = 0.78;
/** The farthest that an alien's middle goes from the field's. */
export const ALIEN_LIMIT = HALF_WIDTH - ALIEN_RADIUS;
export const SHOT_RADIUS = 0.15;
export const BOMB_RADIUS = 0.32;
export const CRATE_RADIUS = 0.55;
export const FLAGSHIP = { y: 18, halfWidth: 5, halfHeight: 1.4 };

/** From the field's bottom-left corner, as the host measures. */
export function onField({ x, y }: Point): Point {
  return { x: x + HALF_WIDTH, y };
}
