// The line that a route follows, and even steps along it.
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
import type { Pair, RouteShape } from './plan';

/** A place on an outline, and the way that the outline runs there. */
export interface Step {
  at: Point;
  way: Point;
}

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

function pointAround(centre: Point, radius: number, degrees: number): Point {
  return along(centre, rotated(1, 0, degrees * DEGREE), radius);
}

export function outlineOf(shape: RouteShape): Point[] {
  if (shape.kind === 'line') return shape.points.map(([x, y]) => ({ x, y }));
  if (shape.kind === 'star') {
    const { radius, innerRadius, tips, from } = shape;
    return Array.from({ length: 2 * tips + 1 }, (_, corner) =>
      pointAround(shape, corner % 2 ? innerRadius : radius, from + (180 * corner) / tips),
    );
  }
  return Array.from({ length: SAMPLES + 1 }, (_, index) => {
    const share = index / SAMPLES;
    if (shape.kind !== 'arc') return splinePoint(shape.points, share);
    const radius = lerp(shape.radius, shape.endRadius ?? shape.radius, share);
    return pointAround(shape, radius, shape.from + shape.turn * share);
  });
}

/** One every `spacing` metres, from `first` on. */
export function stepsAlong(outline: Point[], first: number, spacing: number): Step[] {
  const steps: Step[] = [];
  let next = first;
  for (const [index, to] of outline.slice(1).entries()) {
    const from = itemAt(outline, index);
    const size = distance(from, to);
    for (; next < size; next += spacing) {
      const way = direction(from, to);
      steps.push({ at: along(from, way, next), way });
    }
    next -= size;
  }
  return steps;
}

/** About `spacing` apart, and with one on each corner, which keeps the corner sharp. */
export function stepsBetweenCorners(outline: Point[], spacing: number): Step[] {
  return outline.slice(1).flatMap((to, index) => {
    const from = itemAt(outline, index);
    const size = distance(from, to);
    const way = direction(from, to);
    const count = Math.ceil(size / spacing - 0.3);
    return Array.from({ length: count }, (_, step) => ({
      at: along(from, way, (size * step) / count),
      way,
    }));
  });
}
