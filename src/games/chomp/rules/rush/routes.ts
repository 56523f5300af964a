// Lays a route's pellets at even steps, and its sleeping ghosts beside them.
import { itemAt } from '../../../../sim/data';
import {
  along,
  clamp,
  DEGREE,
  direction,
  distance,
  lerp,
  rotated,
  type Point,
} from '../../../../sim/math';
import { span, wrapX, wrapY } from '../board';
import type { Pair, RoutePlan, RushBoard } from './plan';
import { GHOST_RADIUS, PELLET_RADIUS } from './sizes';

export interface Route {
  /** In the order of the route. The fruit that lays it lies on the first. */
  pellets: Point[];
  sleepers: Point[];
}

/** By side, left first, and then in the order of the file. */
export type Routes = readonly (readonly Route[])[];

const PELLET_SPACING = 0.6;
/** Near enough that a hero on the trail wakes them. */
const SLEEPER_OFFSET = 1.45;
const SAMPLES = 240;

/** A Catmull-Rom spline, which passes through every point. */
function splinePoint(points: readonly Pair[], share: number): Point {
  const place = share * (points.length - 1);
  const index = Math.floor(place);
  const t = place - index;
  const coordinate = (axis: 0 | 1): number => {
    const at = (step: number): number =>
      itemAt(points, clamp(index + step, 0, points.length - 1))[axis];
    const [a, b, c, d] = [at(-1), at(0), at(1), at(2)];
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
  return { x: coordinate(0), y: coordinate(1) };
}

function outlineOf(plan: RoutePlan): Point[] {
  if (plan.kind === 'line') return plan.points.map(([x, y]) => ({ x, y }));
  return Array.from({ length: SAMPLES + 1 }, (_, index) => {
    const share = index / SAMPLES;
    if (plan.kind !== 'arc') return splinePoint(plan.points, share);
    const radius = lerp(plan.radius, plan.endRadius ?? plan.radius, share);
    const arm = rotated(radius, 0, (plan.from + plan.turn * share) * DEGREE);
    return { x: plan.x + arm.x, y: plan.y + arm.y };
  });
}

/** A place every `spacing` metres, from `first` on, each with the way that the outline runs there. */
function stepsAlong(outline: Point[], first: number, spacing: number): [Point, Point][] {
  const steps: [Point, Point][] = [];
  let next = first;
  for (const [index, to] of outline.slice(1).entries()) {
    const from = itemAt(outline, index);
    const size = distance(from, to);
    for (; next < size; next += spacing) {
      const way = direction(from, to);
      steps.push([along(from, way, next), way]);
    }
    next -= size;
  }
  return steps;
}

function routeOf(plan: RoutePlan, turn: 1 | -1, { bumpers, sleeperSpacing }: RushBoard): Route {
  const outline = outlineOf(plan);
  const onBoard = ({ x, y }: Point): Point => ({ x: wrapX(x * turn), y: wrapY(y * turn) });
  const isClear = (at: Point, room: number): boolean =>
    bumpers.every((bumper) => bumper.moves || span(at, bumper) > bumper.radius + room);
  const pellets = stepsAlong(outline, 0, PELLET_SPACING).map(([at]) => onBoard(at));
  const sleepers = stepsAlong(outline, sleeperSpacing * 0.7, sleeperSpacing).flatMap(
    ([at, way], index) =>
      (index % 2 ? [1, -1] : [-1, 1])
        .map((side) => onBoard(along(at, { x: -way.y, y: way.x }, side * SLEEPER_OFFSET)))
        .filter((spot) => isClear(spot, 2 * GHOST_RADIUS))
        .filter((spot) => pellets.every((pellet) => span(spot, pellet) > 2 * GHOST_RADIUS))
        .slice(0, 1),
  );
  return { pellets: pellets.filter((pellet) => isClear(pellet, PELLET_RADIUS)), sleepers };
}

export function routesOf(board: RushBoard): Routes {
  return ([1, -1] as const).map((turn) => board.routes.map((plan) => routeOf(plan, turn, board)));
}
