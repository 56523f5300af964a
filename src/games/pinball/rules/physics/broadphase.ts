// The broadphase: fixed colliders are looked up in a grid and stay out of cannon's world, so the
// cost follows the number of balls and not of walls.
import { Broadphase, type Body } from 'cannon-es';
import { distance, type Point } from '../../../../sim/math';
import { FLIPPER_REACH } from '../flippers';
import { BALL_RADIUS_METRES, FIELD } from '../table/units';
import { COLLIDERS, type Collider } from './colliders';
import { CONTACT_MARGIN, STEP_SECONDS, TOP_SPEED } from './limits';

const CELL_SIZE = 0.02;
const COLUMNS = Math.ceil(FIELD.width / CELL_SIZE);
const ROWS = Math.ceil(FIELD.height / CELL_SIZE);
const LOOK_AHEAD = TOP_SPEED * STEP_SECONDS + CONTACT_MARGIN;
/** From a cell's centre to the farthest surface that a ball in the cell could reach in a step. */
const CELL_REACH = CELL_SIZE * Math.SQRT1_2 + BALL_RADIUS_METRES + LOOK_AHEAD;
const NOTHING: readonly Collider[] = [];

const CELLS: readonly (readonly Collider[])[] = Array.from(
  { length: COLUMNS * ROWS },
  (_, cell) => {
    const x = ((cell % COLUMNS) + 0.5) * CELL_SIZE;
    const y = (Math.floor(cell / COLUMNS) + 0.5) * CELL_SIZE;
    const clearance = { normalX: 0, normalY: 0, distance: 0 };
    return COLLIDERS.filter(
      ({ shape }) =>
        distance({ x, y }, shape.bounds) < shape.bounds.radius + CELL_REACH &&
        (!shape.measure({ x, y }, clearance) || clearance.distance < CELL_REACH),
    );
  },
);

export function collidersNear({ x, y }: Point): readonly Collider[] {
  return CELLS[Math.floor(y / CELL_SIZE) * COLUMNS + Math.floor(x / CELL_SIZE)] ?? NOTHING;
}

export function isNearFlipper(ball: Body, flipper: Body): boolean {
  return ball.position.distanceTo(flipper.position) < FLIPPER_REACH + LOOK_AHEAD;
}

/** cannon's lists of pairs are made afresh in each step, so the narrowphase finds its own. */
export class NoBroadphase extends Broadphase {
  override collisionPairs(): void {}
}
