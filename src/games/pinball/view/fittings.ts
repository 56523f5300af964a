// Small hardware that many parts of the table share.
import type { BufferGeometry } from 'three';
import { distance, lerp, type Point } from '../../../sim/math';
import { angleOf, beside, closed } from '../../../render/modelling/outlines';
import { torus, raised, slab, lathe, wire } from '../../../render/modelling/solids';
import { WALL_RADIUS, type Line } from '../rules/table/layout';
import { CHROME, INK, PALE, printed, RUBBER, STEEL, WIRE } from './palette';
import type { SceneBuilder } from './scene-builder';

export const PLASTIC_THICKNESS = 3;

export function nut(builder: SceneBuilder, at: Point, height: number): void {
  builder.fixtures.add(
    lathe([4, 0, 4, 0.8, 2.6, 1, 2.6, 3.2, 1.6, 4.8, 0, 5.4], 8),
    CHROME,
    at,
    height,
  );
}

/** A fluted plastic post, which glows a little from the lamps around it. */
export function post(
  builder: SceneBuilder,
  at: Point,
  colour: string,
  top: number,
  radius = 5.5,
): void {
  const waist = radius * 0.62;
  // prettier-ignore
  const profile = [radius, 0, radius * 0.9, 5, waist, 8, waist, 15, radius * 0.85, 17, waist, top, 0, top];
  builder.fixtures.add(lathe(profile, 10), { colour, roughness: 0.1, glow: 0.1 }, at);
}

export function rubberRing(builder: SceneBuilder, at: Point, radius: number): void {
  builder.fixtures.add(torus(radius - 2, 2, 12), RUBBER, at);
}

/** Adds points so that no step is longer than `spacing`, and a wire follows the line closely. */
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

/** A guide of the colliders' thickness, with a round wire along its top. */
export function rail(
  builder: SceneBuilder,
  line: readonly Point[],
  height: number,
  top = WIRE,
  body = STEEL,
): void {
  const course = subdivided(line, 5);
  const outline = [...beside(course, WALL_RADIUS), ...beside(course, -WALL_RADIUS).toReversed()];
  builder.fixtures.add(slab(outline, 0, height), body);
  builder.fixtures.add(wire(raised(course, height + 0.4), 2, course.length), top);
}

/** A wire over a line. In `shape`, x is a share of the line from its middle, and y a height. */
export function wireArch({ from, to }: Line, shape: readonly Point[]): BufferGeometry {
  const length = distance(from, to);
  const path = shape.map(({ x, y }) => ({ x: x * length, y: 0, height: y }));
  return wire(path, 1.3, 4 * path.length)
    .rotateZ(angleOf(from, to))
    .translate((from.x + to.x) / 2, (from.y + to.y) / 2, 0);
}

export interface Plastic {
  outline: readonly Point[];
  height: number;
  border: string;
  lamp?: number;
  bulbs?: readonly Point[];
  paint?: () => void;
}

/** Places for bulbs, spaced out just inside a plastic's edge, wherever that faces the playfield. */
function bulbsUnder(outline: readonly Point[]): Point[] {
  const edge = subdivided(closed(outline), 6);
  const area = edge.reduce((sum, { x, y }, index) => {
    const next = edge[index + 1] ?? { x, y };
    return sum + x * next.y - y * next.x;
  }, 0);
  const places: Point[] = [];
  for (const at of beside(edge, -12 * Math.sign(area))) {
    const isInPlay = Math.abs(at.x) < 270 && at.y > 180 && at.y < 985;
    if (isInPlay && places.every((other) => distance(at, other) > 105)) places.push(at);
  }
  return places;
}

/** A printed sheet, lit from below, with a keyline around its edge. */
export function plastic(
  builder: SceneBuilder,
  { outline, height, border, lamp, paint, bulbs = bulbsUnder(outline) }: Plastic,
): void {
  const { prints, art } = builder;
  prints.polygon(outline).stroke(PALE, 2);
  prints.inside(() => {
    prints.image(art.nebula).fill('#1c2cb066');
    paint?.();
    prints.polygon(outline).stroke(INK, 11).stroke(border, 8.4).stroke(INK, 4.4).stroke(PALE, 2.2);
  });
  const geometry = slab(outline, height, height + PLASTIC_THICKNESS, 0.9);
  builder.plastics.add(prints.project(geometry), printed(1, lamp));
  for (const at of bulbs) builder.lighting.bulb(at);
}

/** A coloured dome that flashes, and lights up all that is around it. */
export function flasher(
  builder: SceneBuilder,
  at: Point,
  height: number,
  colour: string,
  lamp: number,
): void {
  const dome = [10, 2, 10, 7, 9.2, 8, 10, 9, 9.6, 13, 7.6, 17.5, 3.6, 20, 0, 20.6];
  builder.fixtures.add(lathe([13, 0, 13, 2.6, 10, 3.4]), CHROME, at, height);
  builder.fixtures.add(
    lathe(dome),
    { colour, shade: 0.4, glow: 7, roughness: 0.1, lamp },
    at,
    height,
  );
  builder.lighting.pool(at, { colour, radius: 190, strength: 3.5, lamp });
  builder.lighting.glare(at, height + 13, { colour, radius: 40, strength: 2, lamp });
}
