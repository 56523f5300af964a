// Small hardware that many parts of the table share.
import type { BufferGeometry } from 'three';
import { distance, type Point } from '../../../sim/math';
import { angleOf, beside, subdivided } from '../../../render/modelling/outlines';
import { lathe, loft, rod, slab, wire } from '../../../render/modelling/solids';
import type { Finish } from '../../../render/modelling/mesh-batch';
import { WALL_RADIUS } from '../rules/table/cabinet';
import type { Line } from '../rules/table/units';
import { DECK_HEIGHT } from './dimensions';
import type { SceneBuilder } from './scene-builder';
import type { Plastic, Theme } from '../themes/theme';

export const RAIL_HEIGHT = DECK_HEIGHT + 1.8;
/** A rail's cross-section: a share of its radius to the right, and how far that is below its top. */
// prettier-ignore
const RAIL_SECTION = [[-1, 99], [-1, 3.6], [-0.9, 1.6], [-0.4, 0], [0.4, 0], [0.9, 1.6], [1, 3.6], [1, 99]] as const;
/** In radians. A rail that turns by more at one point has a pin there. */
const SHARP_TURN = 0.6;
export const PLYWOOD = ['#a86028', '#58280c', '#8c4c1c'].map((colour) => ({ colour }));
const PLASTIC_THICKNESS = 3;

export function nut(builder: SceneBuilder, at: Point, height: number): void {
  const shape = lathe([3.6, 0, 3.6, 0.8, 2.4, 1, 2.4, 3, 1.5, 4.4, 0, 5], 8);
  builder.fixtures.add(shape, builder.finishes.chrome, at, height);
}

/** A fluted plastic post. */
export function post(
  builder: SceneBuilder,
  at: Point,
  colour: string,
  top: number,
  radius = 5.5,
): void {
  const waist = Math.max(radius * 0.62, radius - 3);
  // prettier-ignore
  const profile = [radius, 0, radius - 0.5, 5, waist, 8, waist, 15, radius - 0.8, 17, waist, top, 0, top];
  builder.fixtures.add(
    lathe(profile, 8 + Math.round(radius / 2)),
    { colour, roughness: 0.1, glow: 0.1 },
    at,
  );
}

/** A guide of its collider's thickness, with a round top. It ducks under whatever hides it. */
export function rail(
  builder: SceneBuilder,
  line: readonly Point[],
  finish: Finish,
  height = RAIL_HEIGHT,
  radius = WALL_RADIUS,
  bottom = 0,
): void {
  const { layout, fixtures } = builder;
  const course = subdivided(line, 7 * builder.coarseness).map((at) => ({
    ...at,
    height: layout.hidesWall(at) ? 1 : height,
  }));
  const lines = RAIL_SECTION.map(([share, drop]) =>
    beside(course, share * radius).map((at) => ({
      ...at,
      height: Math.min(at.height, Math.max(bottom, at.height - drop)),
    })),
  );
  fixtures.add(loft(lines), finish);
  for (const [index, at] of line.entries()) {
    const [before, after] = [line[index - 1], line[index + 1]];
    const isSmooth =
      before && after && Math.cos(angleOf(before, at) - angleOf(at, after)) > Math.cos(SHARP_TURN);
    if (!isSmooth && !layout.hidesWall(at)) fixtures.add(rod(radius, bottom, height), finish, at);
  }
}

/** Rails of equal height, one on another, from the top down. */
export function layeredRail(
  builder: SceneBuilder,
  line: readonly Point[],
  layers: readonly Finish[],
): void {
  const thickness = (RAIL_HEIGHT + 1) / layers.length;
  for (const [layer, finish] of layers.toReversed().entries())
    rail(
      builder,
      line,
      finish,
      (layer + 1) * thickness,
      WALL_RADIUS,
      Math.max(0, layer * thickness - 1),
    );
}

/** A wire over a line. In `shape`, x is a share of the line from its middle, and y a height. */
export function wireArch({ from, to }: Line, shape: readonly Point[]): BufferGeometry {
  const length = distance(from, to);
  const path = shape.map(({ x, y }) => ({ x: x * length, y: 0, height: y }));
  return wire(path, 1.3, 4 * path.length)
    .rotateZ(angleOf(from, to))
    .translate((from.x + to.x) / 2, (from.y + to.y) / 2, 0);
}

/** For parts that take their colour from a painted texture, lit from behind by `glow`. */
export function printed(glow: number, lamp?: number): Finish {
  return { colour: '#ffffff', roughness: 0.15, glow, lamp };
}

/** The theme prints it. `lamp` is how brightly the bulbs under it show. */
export function plastic(
  builder: SceneBuilder,
  theme: Theme,
  sheet: Plastic,
  top: number,
  lamp?: number,
): void {
  theme.paintPlastic(builder.prints, sheet);
  const geometry = slab(
    sheet.outline,
    top - PLASTIC_THICKNESS,
    top,
    sheet.use === 'cover' ? 0 : 0.9,
    sheet.holes,
  );
  builder.plastics.add(
    builder.prints.project(geometry),
    printed(sheet.use === 'apron' ? 0 : 1, lamp),
  );
}
