// The board, measured from its centre. Its edges wrap, so every offset is the shortest way round.
import { length, type Point } from '../../../sim/math';

export const FIELD = { width: 24, height: 16 };
export const HALF_WIDTH = FIELD.width / 2;
export const HALF_HEIGHT = FIELD.height / 2;

export const HERO_RADIUS = 0.85;
export const GHOST_RADIUS = 0.7;
export const ORB_RADIUS = 0.55;
export const CATCH_DISTANCE = HERO_RADIUS + GHOST_RADIUS;

/** The sides start on two pads, at plus and minus this x, which is as far apart as they can be. */
export const PAD_X = FIELD.width / 4;

export function wrapX(x: number): number {
  return x - FIELD.width * Math.round(x / FIELD.width);
}

export function wrapY(y: number): number {
  return y - FIELD.height * Math.round(y / FIELD.height);
}

export function offset(from: Point, to: Point): Point {
  return { x: wrapX(to.x - from.x), y: wrapY(to.y - from.y) };
}

/** For busy loops: `wrappedDistance` meets points of so many shapes that the compiler boxes each number that it reads. */
export function wrappedLength(x: number, y: number): number {
  return length(wrapX(x), wrapY(y));
}

export function wrappedDistance(a: Point, b: Point): number {
  return wrappedLength(a.x - b.x, a.y - b.y);
}

/** Whether a thing of this radius is whole on the screen, and not cut by an edge. */
export function isClearOfEdges({ x, y }: Point, radius: number): boolean {
  return Math.abs(x) < HALF_WIDTH - radius && Math.abs(y) < HALF_HEIGHT - radius;
}

export function nearest(places: readonly Point[], to: Point): Point | null {
  let best: Point | null = null;
  for (const place of places)
    if (!best || wrappedDistance(place, to) < wrappedDistance(best, to)) best = place;
  return best;
}

/** Returns whether the move crossed an edge. */
export function shift(point: Point, x: number, y: number): boolean {
  const straightX = point.x + x;
  const straightY = point.y + y;
  point.x = wrapX(straightX);
  point.y = wrapY(straightY);
  return point.x !== straightX || point.y !== straightY;
}

/** From the field's bottom-left corner, as the host measures. */
export function onField({ x, y }: Point): Point {
  return { x: x + HALF_WIDTH, y: y + HALF_HEIGHT };
}

export function fromField({ x, y }: Point): Point {
  return { x: x - HALF_WIDTH, y: y - HALF_HEIGHT };
}
