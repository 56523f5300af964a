// Painted metal: bevelled plates, rivets, tread, warning stripes and gears. The light is from the upper left.
import { ShapeUtils } from 'three';
import { TAU, distance, type Point } from '../../../../../sim/math';
import type { Area, CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import {
  angleOf,
  beside,
  boundsOf,
  closed,
  ORIGIN,
  points,
  polar,
  subdivided,
} from '../../../../../render/modelling/outlines';
import { INK } from '../palette';

/** The shades across a plate, from its upper left. */
const SHEENS = {
  iron: ['#5a5654', '#2e2c2c', '#423f3e', '#1c1a1a'],
  worn: ['#706862', '#524c48', '#625a54', '#48423e'],
  dark: ['#3c3734', '#262220', '#302b28', '#1a1716'],
  steel: ['#ffffff', '#6a6664', '#2e2c2c', '#161414'],
  brass: ['#ffe8a8', '#b88844', '#f0cc78', '#8a6430', '#e0b460'],
  copper: ['#e0a078', '#843c24', '#c26a40', '#50241a'],
};
const STRIPE = 6;
const TREAD = 7.5;

/** Places that far apart along a line, each with the line's heading there. */
export function spacedAlong<Each extends Point>(
  line: readonly Each[],
  spacing: number,
): (Point & { heading: number })[] {
  const steps = subdivided(line, spacing / 6);
  let left = spacing / 2;
  return steps.flatMap((at, step) => {
    const next = steps[step + 1];
    if (!next || (left -= distance(at, next)) > 0) return [];
    left += spacing;
    return { x: at.x, y: at.y, heading: angleOf(at, next) };
  });
}

export function stud(painter: CanvasPainter, { x, y }: Point, radius = 1.8): void {
  painter.circle({ x: x + 0.5, y: y - 0.9 }, radius * 1.25).fill('#000000aa');
  painter.circle({ x, y }, radius).fill('#5c544e');
  painter.circle({ x: x - 0.25 * radius, y: y + 0.3 * radius }, radius * 0.55).fill('#c4bab0');
}

/** A plate that stands proud of what is under it. `paint` adds to its face. */
export function plate(
  painter: CanvasPainter,
  outline: readonly Point[],
  sheen: keyof typeof SHEENS,
  bevel = 1.6,
  paint?: () => void,
): void {
  const { left, bottom, width, height } = boundsOf(outline);
  const edge = (x: number, y: number, ink: string, thickness: number): void =>
    void painter.at({ x, y }, 0, () => painter.polygon(outline).stroke(ink, thickness));
  edge(0.5 * bevel, -bevel, '#00000060', 4.5 * bevel);
  painter
    .polygon(outline)
    .fill(
      painter.linear(
        { x: left, y: bottom + height },
        { x: left + width, y: bottom },
        ...SHEENS[sheen],
      ),
    )
    .inside(() => {
      paint?.();
      edge(0.5 * bevel, -0.7 * bevel, '#ffeedd70', bevel);
      edge(-0.5 * bevel, 0.7 * bevel, '#00000099', bevel);
    });
  edge(0, 0, INK, 0.55 * bevel);
}

/** A row of rivets just inside an outline. */
export function rivets(
  painter: CanvasPainter,
  outline: readonly Point[],
  inset = 6,
  spacing = 14,
): void {
  const inward = ShapeUtils.isClockWise([...outline]) ? -1 : 1;
  painter.polygon(outline).inside(() => {
    for (const at of spacedAlong(closed(outline), spacing))
      stud(painter, polar(at, inset, at.heading + (inward * TAU) / 4));
  });
}

/** Call inside a shape. All the ribs are one path, which is much quicker than a path for each. */
export function tread(painter: CanvasPainter, { left, bottom, width, height }: Area): void {
  const { context } = painter;
  for (const [drop, ink, thickness] of [
    [0.7, '#000000aa', 1.9],
    [0, '#b8aea4b0', 1.3],
  ] as const) {
    context.beginPath();
    for (let row = 0; row * TREAD < height + TREAD; row++)
      for (let column = 0; column * TREAD < width + TREAD; column++) {
        const [x, y] = [left + column * TREAD, bottom + row * TREAD - drop];
        const lean = (row + column) % 2 ? 1.9 : -1.9;
        context.moveTo(x - 1.9, y - lean);
        context.lineTo(x + 1.9, y + lean);
      }
    painter.stroke(ink, thickness);
  }
}

/** A band of warning stripes along a line. */
export function hazard(painter: CanvasPainter, line: readonly Point[], width: number): void {
  const course = subdivided(line, 4);
  painter
    .line(line)
    .stroke(INK, width + 2)
    .stroke('#c8982f', width);
  for (const at of spacedAlong(course, 2 * STRIPE))
    painter.at(at, at.heading, () => {
      const [half, slant] = [width / 2 + 0.3, width / 3];
      painter
        .polygon(points(-slant - 3, -half, -slant + 3, -half, slant + 3, half, slant - 3, half))
        .fill('#0e0b0a');
    });
}

/** The line moved to its left, which for an anticlockwise outline is inward. */
export function inset(line: readonly Point[], by: number): Point[] {
  return beside(subdivided(line, 5), -by);
}

export function chevron(painter: CanvasPainter, at: Point, heading: number, ink: string): void {
  painter.at(at, heading, () =>
    painter
      .polygon(points(7, 0, -2, 10, -7, 10, 1, 0, -7, -10, -2, -10))
      .stroke(INK, 1.6)
      .fill(ink),
  );
}

export function gearOutline(centre: Point, radius: number, teeth: number, depth: number): Point[] {
  const corners = [
    [0, depth],
    [0.17, 0],
    [0.43, 0],
    [0.6, depth],
  ] as const;
  return Array.from({ length: teeth }, (_, tooth) =>
    corners.map(([share, drop]) => polar(centre, radius - drop, ((tooth + share) * TAU) / teeth)),
  ).flat();
}

/** The five openings between a gear's spokes. */
export function gearWindows(radius: number): Point[][] {
  const corners = [
    [0.3, 0.15],
    [0.62, 0],
    [0.64, 0.45],
    [0.62, 0.9],
    [0.3, 0.75],
  ] as const;
  return Array.from({ length: 5 }, (_, spoke) =>
    corners.map(([reach, turn]) => polar(ORIGIN, reach * radius, (spoke * TAU) / 5 + turn)),
  );
}

export function paintGear(
  painter: CanvasPainter,
  at: Point,
  radius: number,
  sheen: keyof typeof SHEENS,
): void {
  plate(painter, gearOutline(at, radius, 11, radius / 4.5), sheen, radius / 18);
  painter.at(at, 0, () => {
    for (const window of gearWindows(radius)) painter.polygon(window).fill('#140a08');
  });
  stud(painter, at, radius / 7);
}
