// Lays a route's pellets in their pattern, and its sleeping ghosts beside them.
import type { Point } from '../../../../sim/math';
import { isClearOfEdges, wrappedDistance, wrapX, wrapY } from '../board';
import { outlineOf, stepsAlong, stepsBetweenCorners, type Step } from './outlines';
import type { Pair, Pattern, RoutePlan, RushBoard } from './plan';
import { GHOST_RADIUS, PELLET_RADIUS } from './sizes';

export interface Route {
  /** In the order of the route. */
  pellets: Point[];
  sleepers: Point[];
}

/** By zone, the left side's first, and then in the order of the file. */
export type Routes = readonly (readonly Route[])[];

/** A group is laid every `spacing` metres. Its `offsets` are ahead and to the left, and it is no wider than the hero. */
// prettier-ignore
const GROUPS: Record<Pattern, { spacing: number; offsets: Pair[] }> = {
  dots: { spacing: 0.44, offsets: [[0, 0]] },
  pairs: { spacing: 0.58, offsets: [[0, 0.24], [0, -0.24]] },
  arrows: { spacing: 1.4, offsets: [[0.5, 0.62], [0.5, -0.62], [0.8, 0.31], [0.8, -0.31], [1.1, 0]] },
  diamonds: { spacing: 1.4, offsets: [[-0.33, 0], [0, 0.33], [0, -0.33], [0.33, 0]] },
};
/** Near enough that a hero on the trail wakes them. */
const SLEEPER_OFFSET = 1.65;

function routeOf(plan: RoutePlan, turn: 1 | -1, board: RushBoard): Route {
  const { bumpers, wells, orbs, sleeperSpacing } = board;
  const outline = outlineOf(plan);
  const beside = ({ at, way }: Step, ahead: number, left: number): Point => ({
    x: wrapX(turn * (at.x + way.x * ahead - way.y * left)),
    y: wrapY(turn * (at.y + way.y * ahead + way.x * left)),
  });
  const isClear = (at: Point, room: number): boolean =>
    bumpers.every((bumper) => bumper.moves || wrappedDistance(at, bumper) > bumper.radius + room);
  const isInPlainView = (at: Point): boolean =>
    isClearOfEdges(at, GHOST_RADIUS) &&
    [...wells, ...orbs.map(([x, y]) => ({ x, y }))].every(
      (spot) => wrappedDistance(at, spot) > 3 * GHOST_RADIUS,
    );
  const { spacing, offsets } = GROUPS[plan.pattern];
  const hasCorners = plan.kind === 'line' || plan.kind === 'star';
  const steps = hasCorners
    ? stepsBetweenCorners(outline, spacing)
    : stepsAlong(outline, 0, spacing);
  const pellets: Point[] = [];
  for (const step of steps) {
    const group = offsets.map((offset) => beside(step, ...offset));
    // At a corner, a wide group would run into the one before.
    const before = pellets.slice(-group.length);
    if (
      group.every((at) => before.every((other) => wrappedDistance(at, other) > 2 * PELLET_RADIUS))
    )
      pellets.push(...group);
  }
  const sleepers = stepsAlong(outline, sleeperSpacing * 0.6, sleeperSpacing).flatMap(
    (step, index) =>
      (index % 2 ? [1, -1] : [-1, 1])
        .map((side) => beside(step, 0, side * SLEEPER_OFFSET))
        .filter((spot) => isClear(spot, 2 * GHOST_RADIUS) && isInPlainView(spot))
        .filter((spot) =>
          pellets.every((pellet) => wrappedDistance(spot, pellet) > 1.8 * GHOST_RADIUS),
        )
        .slice(0, 1),
  );
  return { pellets: pellets.filter((pellet) => isClear(pellet, PELLET_RADIUS)), sleepers };
}

export function routesOf(board: RushBoard): Routes {
  return ([1, -1] as const).flatMap((turn) =>
    board.zones.map((zone) => zone.map((plan) => routeOf(plan, turn, board))),
  );
}
