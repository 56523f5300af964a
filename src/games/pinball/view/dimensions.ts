// The cabinet's measures. The view is in the table's millimetres, with z up.
import type { Point } from '../../../sim/math';
import type { Area } from '../../../render/modelling/canvas-painter';
import { HALF_WIDTH, LENGTH } from '../rules/table/cabinet';

export const INNER_HALF_WIDTH = HALF_WIDTH + 14;
export const OUTER_HALF_WIDTH = INNER_HALF_WIDTH + 20;
export const BACK_Y = LENGTH + 14;
/** The top of the plastics that cover what the ball cannot reach. */
export const DECK_HEIGHT = 16;
export const BACKBOX_TOP = 620;
export const FLOOR_HEIGHT = -640;

/** The inside of the cabinet. */
export const TABLE_AREA: Area = {
  left: -INNER_HALF_WIDTH,
  bottom: 0,
  width: 2 * INNER_HALF_WIDTH,
  height: BACK_Y,
};

/** Light shows and fireworks spread from here. */
export const CENTRE: Point = { x: 0, y: 386 };
