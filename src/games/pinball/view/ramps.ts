// Each ramp climbs as a trough of tinted plastic, and comes home as four chrome wires.
import { PlaneGeometry, TorusGeometry } from 'three';
import fragmentShader from '../../../../shaders/games/pinball/ramp.frag?raw';
import { itemAt } from '../../../sim/data';
import { lerp, TAU } from '../../../sim/math';
import { angleOf, beside, ORIGIN, points } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { around, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { torus, loft, rod, wire } from '../../../render/modelling/solids';
import { BOTH_SIDES, PREMULTIPLIED } from '../../../render/modelling/quads';
import { BALL_RADIUS, RAMPS, SIDES, type Line } from '../rules/table/layout';
import { smoothPath, type RampPoint } from '../rules/table/ramp-path';
import { middleOf } from '../rules/table/units';
import { nut, wireArch } from './fittings';
import { INK, printed, sideColour, STEEL, WIRE } from './palette';
import type { SceneBuilder } from './scene-builder';

const NAMES = ['WARP', 'NOVA'];
/** How far along the path the plastic ends and the wires begin. */
const PLASTIC_LENGTH = 520;
const HALF_WIDTH = { mouth: 29, rest: 20, narrowsOver: 150 };
/** The trough's cross-section: a share of its half width, and a height. */
// prettier-ignore
const SECTION = [[-1, 15], [-0.97, 4], [-0.78, 0], [0, 0], [0.78, 0], [0.97, 4], [1, 15]] as const;
// prettier-ignore
const WIRES = [[-7, 1], [7, 1], [-14.5, 13], [14.5, 13]] as const;
const ARROW_SPACING = 26;
const SIGN = { width: 60, height: 21, lift: 54 };

export function buildRamps(builder: SceneBuilder): void {
  for (const [index, { path, mouth }] of RAMPS.entries()) {
    const colour = sideColour(itemAt(SIDES, index));
    const course = smoothPath(path);
    const join = course.findIndex(({ travel }) => travel > PLASTIC_LENGTH);
    const lamp = builder.lighting.lamp((moment) => 1 + 1.5 * moment.flash('rampEnter', 1.4, index));
    buildTrough(builder, course.slice(0, join + 1), index, colour, lamp);
    buildWires(builder, course.slice(join - 1));
    buildSign(builder, mouth, itemAt(NAMES, index), colour, lamp);
  }
}

function lifted(line: readonly RampPoint[], by: number): RampPoint[] {
  return line.map((point) => ({ ...point, height: point.height + by }));
}

function halfWidthAt({ travel }: RampPoint): number {
  return lerp(HALF_WIDTH.mouth, HALF_WIDTH.rest, Math.min(1, travel / HALF_WIDTH.narrowsOver));
}

function buildTrough(
  builder: SceneBuilder,
  course: RampPoint[],
  index: number,
  colour: string,
  lamp: number,
): void {
  const lines = SECTION.map(([share, up]) =>
    lifted(
      beside(course, (point) => share * halfWidthAt(point)),
      up + 0.5,
    ),
  );
  const geometry = loft(lines);
  const uv = geometry.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) {
    const { travel } = itemAt(course, Math.round(uv.getY(vertex) * (course.length - 1)));
    uv.setY(vertex, travel / ARROW_SPACING);
  }
  const parameters = { uniforms: { time: builder.time }, ...PREMULTIPLIED, ...BOTH_SIDES };
  const excitement = builder.lighting.lamp((moment) => moment.flash('rampEnter', 1.2, index));
  const trough = new MeshBatch().add(geometry, { colour, glow: 1, lamp: excitement });
  builder.reflected(trough.mesh(builder.lighting.perPixel(fragmentShader, undefined, parameters)));

  for (const edge of [itemAt(lines, 0), itemAt(lines, SECTION.length - 1)]) {
    builder.fixtures.add(wire(edge, 1.2, edge.length), {
      colour,
      metalness: 0.5,
      roughness: 0.12,
      glow: 0.3,
      lamp,
    });
    // Only over the island: a post anywhere else would stand in the ball's way.
    for (const at of [itemAt(edge, 17), itemAt(edge, 28)]) {
      builder.fixtures.add(rod(1.8, 0, at.height), STEEL, at);
      nut(builder, at, at.height);
    }
  }
  for (let step = 2; step < course.length; step += 12) {
    builder.lighting.pool(itemAt(course, step), { colour, radius: 85, strength: 0.8, lamp });
  }
}

function buildWires(builder: SceneBuilder, course: RampPoint[]): void {
  const end = itemAt(course, course.length - 1);
  const run = course.filter(({ travel }) => travel < end.travel - BALL_RADIUS + 2);
  for (const [sideways, up] of WIRES) {
    const line = lifted(beside(run, sideways), up);
    builder.fixtures.add(wire(line, 1.8, line.length), WIRE);
  }
  for (let step = 1; step < run.length - 1; step += 6) {
    const at = itemAt(run, step);
    const rib = new TorusGeometry(BALL_RADIUS + 1.5, 1.3, 6, 12, Math.PI)
      .rotateX(-TAU / 4)
      .rotateZ(angleOf(at, itemAt(run, step + 1)) + TAU / 4);
    builder.fixtures.add(rib, WIRE, at, at.height + BALL_RADIUS);
  }
  builder.fixtures.add(torus(BALL_RADIUS + 2, 1.3), WIRE, end, end.height + 6);
}

function buildSign(
  builder: SceneBuilder,
  mouth: Line,
  name: string,
  colour: string,
  lamp: number,
): void {
  const { width, height, lift } = SIGN;
  const painter = new CanvasPainter(around(ORIGIN, width, height), 5, builder.quality.anisotropy);
  painter
    .box()
    .fill(INK)
    .box(around(ORIGIN, width - 2, height - 2), 3)
    .stroke(colour, 1.6);
  painter.text(name, ORIGIN, 14, { colour: '#ffffff', outlines: [[colour, 0.08]] });
  const { x, y } = middleOf(mouth);
  const face = new PlaneGeometry(width, height).rotateX(0.95);
  builder.addMesh(new MeshBatch().add(face, printed(0.5, lamp), { x, y: y - 2 }, lift), painter);

  // prettier-ignore
  const shape = points(
    -0.5, 20,  -0.5, lift - 16,  -0.35, lift - 8,
    0.35, lift - 8,  0.5, lift - 16,  0.5, 20,
  );
  builder.fixtures.add(wireArch(mouth, shape), WIRE);
}
