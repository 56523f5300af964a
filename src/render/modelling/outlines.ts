// Flat shapes as lists of points, for painting and for extruding.
import { itemAt } from '../../sim/data';
import { along, direction, distance, lerp, TAU, type Point } from '../../sim/math';
import type { Area } from './canvas-painter';

export const ORIGIN: Point = { x: 0, y: 0 };

/** Points from pairs of numbers: x, y, x, y and so on. */
export function points(...numbers: number[]): Point[] {
  return Array.from({ length: numbers.length / 2 }, (_, index) => ({
    x: itemAt(numbers, 2 * index),
    y: itemAt(numbers, 2 * index + 1),
  }));
}

export function polar(centre: Point, radius: number, angle: number): Point {
  return along(centre, { x: Math.cos(angle), y: Math.sin(angle) }, radius);
}

export function regular(centre: Point, radius: number, sides: number): Point[] {
  return Array.from({ length: sides }, (_, side) => polar(centre, radius, (side * TAU) / sides));
}

export function star(centre: Point, outer: number, inner: number, tips: number): Point[] {
  return Array.from({ length: 2 * tips }, (_, index) =>
    polar(centre, index % 2 ? inner : outer, TAU / 4 + (index * Math.PI) / tips),
  );
}

/** Flips left for right where `side` is -1. */
export function mirrored<Each extends Point>(shape: readonly Each[], side: number): Each[] {
  return shape.map((point) => ({ ...point, x: point.x * side }));
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The shape of a rubber band stretched around circles, which are listed anticlockwise. */
export function wrap(circles: readonly (Point & { radius: number })[], margin = 0): Point[] {
  const tangentAngle = (index: number): number => {
    const from = itemAt(circles, index % circles.length);
    const to = itemAt(circles, (index + 1) % circles.length);
    return (
      angleOf(from, to) -
      Math.acos((from.radius - to.radius) / Math.hypot(to.x - from.x, to.y - from.y))
    );
  };
  return circles.flatMap((circle, index) => {
    const start = tangentAngle(index + circles.length - 1);
    const sweep = (tangentAngle(index) - start + 2 * TAU) % TAU;
    const steps = Math.max(1, Math.ceil(sweep / 0.3));
    return Array.from({ length: steps + 1 }, (_, step) =>
      polar(circle, circle.radius + margin, start + (sweep * step) / steps),
    );
  });
}

export function roundedBox({ left, bottom, width, height }: Area, radius: number): Point[] {
  const [x0, y0] = [left + radius, bottom + radius];
  const [x1, y1] = [left + width - radius, bottom + height - radius];
  return wrap(points(x0, y0, x1, y0, x1, y1, x0, y1).map((corner) => ({ ...corner, radius })));
}

/** A line moved sideways, to its right: by one distance, or by each point's own. */
export function beside<Each extends Point>(
  line: readonly Each[],
  by: number | ((point: Each) => number),
): Each[] {
  return line.map((point, index) => {
    const offset = typeof by === 'number' ? by : by(point);
    const [before = point, after = point] = [line[index - 1], line[index + 1]];
    // Where the line turns straight back it has no sides.
    if (distance(before, after) === 0) return { ...point };
    const heading = direction(before, after);
    return { ...point, x: point.x + heading.y * offset, y: point.y - heading.x * offset };
  });
}

/** The line with each corner rounded off, from up to `radius` before it to as far after. */
export function rounded(line: readonly Point[], radius: number, isClosed = true): Point[] {
  return line.flatMap((corner, index) => {
    if (!isClosed && (index === 0 || index === line.length - 1)) return [corner];
    const [start, end] = [index + line.length - 1, index + 1].map((other) => {
      const neighbour = itemAt(line, other % line.length);
      return along(
        corner,
        direction(corner, neighbour),
        Math.min(radius, 0.48 * distance(corner, neighbour)),
      );
    }) as [Point, Point];
    return [0, 0.25, 0.5, 0.75, 1].map((share) => ({
      x: lerp(lerp(start.x, corner.x, share), lerp(corner.x, end.x, share), share),
      y: lerp(lerp(start.y, corner.y, share), lerp(corner.y, end.y, share), share),
    }));
  });
}

/** Adds points so that no step is longer than `spacing`. */
export function subdivided(line: readonly Point[], spacing: number): Point[] {
  return line.flatMap((from, index) => {
    const to = line[index + 1];
    if (!to) return [from];
    const steps = Math.ceil(distance(from, to) / spacing);
    return Array.from({ length: steps }, (_, step) => ({
      x: lerp(from.x, to.x, step / steps),
      y: lerp(from.y, to.y, step / steps),
    }));
  });
}

export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  const crossings = outline.filter((to, index) => {
    const from = outline.at(index - 1) as Point;
    return from.y > y !== to.y > y && x < lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
  });
  return crossings.length % 2 === 1;
}

/** The whole outline of which this is the right half. */
export function symmetric(half: readonly Point[]): Point[] {
  return [...half, ...mirrored(half, -1).toReversed()];
}

/** The outline with its first point again at the end. */
export function closed(outline: readonly Point[]): Point[] {
  return [...outline, itemAt(outline, 0)];
}

export function boundsOf(outline: readonly Point[]): Area {
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  return { left, bottom, width: Math.max(...xs) - left, height: Math.max(...ys) - bottom };
}
