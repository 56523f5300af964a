// Colliders as the lab shows them. The rules have their own, faster forms of the same geometry.
import { itemAt } from './data';
import { along, clamp, direction, distance, lerp, type Point } from './math';

/** Everything within `radius` of the line through `points`. With one point, it is a circle. */
export interface Shape {
  /** A mover bounces off or stops at what is solid. A sensor only notices what crosses it. */
  role: 'solid' | 'mover' | 'sensor';
  points: readonly Point[];
  radius: number;
}

export function circle(role: Shape['role'], { x, y }: Point, radius: number): Shape {
  return { role, points: [{ x, y }], radius };
}

export function line(role: Shape['role'], points: readonly Point[], radius = 0): Shape {
  return { role, points, radius };
}

export function box(role: Shape['role'], centre: Point, width: number, height: number): Shape {
  const corner = (across: number, up: number): Point => ({
    x: centre.x + (across * width) / 2,
    y: centre.y + (up * height) / 2,
  });
  return line(role, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)]);
}

export function nearestOnSegment(from: Point, to: Point, { x, y }: Point): Point {
  const across = to.x - from.x;
  const up = to.y - from.y;
  const square = across * across + up * up;
  const share = square && clamp(((x - from.x) * across + (y - from.y) * up) / square, 0, 1);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** From a place to a shape's surface. It is negative within the shape's radius. */
export function gapTo({ points, radius }: Omit<Shape, 'role'>, place: Point): number {
  const spans = points.map((to, index) =>
    distance(place, nearestOnSegment(points[index - 1] ?? to, to, place)),
  );
  return Math.min(...spans) - radius;
}

/** The point of a solid's surface that is nearest to `place`. Null if none is within `reach`. */
export function nearestSolid(
  shapes: readonly Shape[],
  place: Point,
  reach = Infinity,
): Point | null {
  let nearest: Point | null = null;
  let least = reach;
  for (const { role, points, radius } of shapes) {
    if (role !== 'solid') continue;
    for (let index = 0; index < points.length; index++) {
      const from = itemAt(points, Math.max(0, index - 1));
      const to = itemAt(points, index);
      const near = least + radius;
      if (Math.min(from.y, to.y) > place.y + near || Math.max(from.y, to.y) < place.y - near)
        continue;
      const core = nearestOnSegment(from, to, place);
      const gap = distance(core, place) - radius;
      if (gap >= least || gap <= 0) continue;
      least = gap;
      nearest = along(core, direction(core, place), radius);
    }
  }
  return nearest;
}
