// The court's layout, in metres from its centre. y runs from the near edge to the far one.
import { conversionsOf } from './field';

export const FIELD = { width: 20, height: 16 };
export const HALF_WIDTH = FIELD.width / 2;
export const HALF_HEIGHT = FIELD.height / 2;

export const BALL_RADIUS = 0.6;
/** The body stays on the court, and the smaller circle is what a ball must touch. */
export const BODY_RADIUS = 0.75;
export const HIT_RADIUS = 0.55;
export const HIT_DISTANCE = BALL_RADIUS + HIT_RADIUS;

/** How far from the centre the middle of a ball, or of the player, can be. */
export const BALL_LIMIT = HALF_HEIGHT - BALL_RADIUS;
export const PLAYER_LIMIT = { x: HALF_WIDTH - BODY_RADIUS, y: HALF_HEIGHT - BODY_RADIUS };

/** Balls start just beyond the right edge, and are gone once they are beyond the left. */
export const START_X = HALF_WIDTH + BALL_RADIUS;

/** The rack's ports are as close as balls can be without touching. A throw may be at any height. */
export const PORT_COUNT = 13;
export const PORT_SPACING = (2 * BALL_LIMIT) / (PORT_COUNT - 1);

export function portY(port: number): number {
  return port * PORT_SPACING - BALL_LIMIT;
}

export const { onField, fromField } = conversionsOf(FIELD);
