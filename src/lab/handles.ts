// Where a body's ring and the tip of its arrow are on screen, and what dragging that tip means.
import { along, direction, distance, length, type Point } from '../sim/math';
import type { Motion } from '../sim/movable';
import type { Body } from '../sim/rules';
import { ARROW_SECONDS } from './overlays';
import type { Projection } from './projection';

/** In pixels: the smallest ring, its gap from a large body, and from it to the tip of an arrow of no speed. */
const RING = { least: 14, gap: 4, toTip: 24 };
const AT_REST: Point = { x: 1, y: 0 };

export function ringRadius(projection: Projection, body: Body): number {
  return Math.max(RING.least, body.radius * projection.scaleAt(body) + RING.gap);
}

/** In the field's units. A tip any nearer than this means no speed, so the two handles never cover each other. */
function restingReach(projection: Projection, body: Body): number {
  return (ringRadius(projection, body) + RING.toTip) / projection.scaleAt(body);
}

export function isAtRest({ vx, vy, radius }: Body): boolean {
  return length(vx, vy) < radius / 2;
}

export function tipOf(projection: Projection, body: Body): Point {
  const speed = length(body.vx, body.vy);
  const way = isAtRest(body) ? AT_REST : { x: body.vx / speed, y: body.vy / speed };
  return along(body, way, restingReach(projection, body) + speed * ARROW_SECONDS);
}

export function velocityFor(
  projection: Projection,
  body: Body,
  tip: Point,
): Pick<Motion, 'vx' | 'vy'> {
  const speed = (distance(body, tip) - restingReach(projection, body)) / ARROW_SECONDS;
  if (speed <= 0) return { vx: 0, vy: 0 };
  const { x, y } = direction(body, tip);
  return { vx: x * speed, vy: y * speed };
}
