// The rim that holds the portals, with a pylon at each corner.
import { Color, Mesh, OctahedronGeometry, PlaneGeometry, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import curtainShader from '../../../../shaders/games/chomp/curtain.frag?raw';
import { itemAt } from '../../../sim/data';
import { rotated, TAU, type Point } from '../../../sim/math';
import { ORIGIN, points, regular, roundedBox } from '../../../render/modelling/outlines';
import { neon, type Finish, type MeshBatch } from '../../../render/modelling/mesh-batch';
import { AS_LIGHT, BOTH_SIDES } from '../../../render/modelling/quads';
import { block, roundedBlock, ellipsoid } from '../../../render/modelling/shapes';
import { around } from '../../../render/modelling/canvas-painter';
import { flat, torus, slab, lathe, upright } from '../../../render/modelling/solids';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import { HULL, POWER_GOLD, TRIM, type RimColours } from './palette';
import { PIECES, type PieceEffects } from './piece-effects';
import { powerShare, type ArenaMoment, type SceneBuilder } from './scene-builder';

export const RIM_WIDTH = 1.15;
const MODULE_PITCH = 2;
const ARROW = points(-0.2, -0.13, 0, 0.17, 0.2, -0.13, 0, -0.03);
const CHASING_LAMPS = 6;
/** Each edge is built as the far one, and then turned. The near curtain is low, to hide nothing. */
const EDGES = [
  { turn: 0, half: HALF_WIDTH, reach: HALF_HEIGHT, isEnd: true, curtain: 1.8 },
  { turn: TAU / 2, half: HALF_WIDTH, reach: HALF_HEIGHT, isEnd: true, curtain: 0.7 },
  { turn: TAU / 4, half: HALF_HEIGHT, reach: HALF_WIDTH, isEnd: false, curtain: 2.2 },
  { turn: -TAU / 4, half: HALF_HEIGHT, reach: HALF_WIDTH, isEnd: false, curtain: 2.2 },
];

export function finishesOf({ hull, trim }: RimColours): Record<'hull' | 'trim', Finish> {
  return { hull: { ...HULL, colour: hull }, trim: { ...TRIM, colour: trim } };
}

/** A pale tube is turned down, so that each colour blooms about as much. */
function tubeGlow(colour: string): number {
  const { r, g, b } = new Color(colour);
  return Math.min(5, 1.6 / (0.21 * r + 0.72 * g + 0.07 * b));
}

function outline(margin: number): Point[] {
  return roundedBox(
    around(ORIGIN, FIELD.width + 2 * margin, FIELD.height + 2 * margin),
    margin * 0.8,
  );
}

/** Returns its curtain. */
function buildEdge<Now extends ArenaMoment>(
  { fixtures, lighting, rim }: SceneBuilder<Now>,
  edge: (typeof EDGES)[number],
  arrowLamps: number[],
): BufferGeometry {
  const { turn, half, reach, isEnd, curtain } = edge;
  const colour = isEnd ? rim.ends : rim.sides;
  const { hull, trim } = finishesOf(rim);
  const placed = (
    geometry: BufferGeometry,
    x: number,
    outward: number,
    height: number,
  ): BufferGeometry => geometry.translate(x, reach + outward, height).rotateZ(turn);
  const tube = lighting.lamp((moment) => 1 + moment.flash('cross', 0.4) * 0.6);
  fixtures.add(
    placed(block(2 * half, 0.11, 0.12), 0, 0.06, 0),
    neon(colour, tubeGlow(colour), tube),
  );
  fixtures.add(
    placed(block(2 * half - 2, 0.05, 0.05), 0, RIM_WIDTH + 0.1, -0.5),
    neon(colour, 1.5),
  );
  const calm = lighting.lamp((moment) => 1 - powerShare(moment));
  const powered = lighting.lamp(powerShare);
  const modules = (2 * half) / MODULE_PITCH - 1;
  for (let index = 0; index < modules; index++) {
    const x = (index - (modules - 1) / 2) * MODULE_PITCH;
    const lamp = itemAt(arrowLamps, Math.abs(x) / MODULE_PITCH);
    fixtures.add(placed(roundedBlock(1.6, 0.66, 0.22, 0.06), x, 0.62, 0), hull);
    for (const shift of [-0.32, 0.32])
      fixtures.add(placed(flat(ARROW, 0), x + shift, 0.62, 0.23), neon(colour, 3, lamp));
    if (index > 0)
      fixtures.add(placed(roundedBlock(0.16, 1.2, 0.7, 0.04), x - 1, 0.78, -0.4), trim);
    const foot = rotated(x, reach, turn);
    lighting.pool(foot, { colour, radius: 2.2, strength: 1.1, lamp: calm });
    lighting.pool(foot, { colour: POWER_GOLD, radius: 2.2, strength: 1.1, lamp: powered });
  }
  return placed(upright(new PlaneGeometry(2 * half, curtain)), 0, 0, curtain / 2);
}

function buildPylon(fixtures: MeshBatch, rim: RimColours, at: Point): void {
  const { hull, trim } = finishesOf(rim);
  const height = at.y > 0 ? 1.2 : 0.7;
  fixtures.add(
    lathe([0.2, -3.2, 1, -1, 1, 0.25, 0.8, 0.5, 0.58, 0.55, 0.5, height, 0, height]),
    hull,
    at,
  );
  fixtures.add(torus(0.99, 0.08, 0.26), trim, at);
  fixtures.add(torus(0.52, 0.1, height), trim, at);
  fixtures.add(torus(0.73, 0.045, 0.56), neon(rim.sides, 3), at);
  for (const rivet of regular(at, 0.9, 10))
    fixtures.add(ellipsoid(0.07, 0.07, 0.07, 6), trim, rivet, 0.42);
  const crystal = new OctahedronGeometry(0.38).scale(1, 1, 1.9).rotateZ(0.5);
  fixtures.add(
    crystal,
    { colour: rim.ends, shade: 2, roughness: 0.15, metalness: 0.4, glow: 0.12 },
    at,
    height + 0.55,
  );
}

export function buildFrame<Now extends ArenaMoment>(
  builder: SceneBuilder<Now>,
  pieceEffects: PieceEffects,
): void {
  const { fixtures, lighting, rim } = builder;
  const { hull, trim } = finishesOf(rim);
  fixtures.add(slab(outline(RIM_WIDTH), -1.2, 0.02, 0.08, [outline(0.1)]), { ...hull, shade: 0.6 });
  fixtures.add(
    slab(outline(RIM_WIDTH + 0.08), -0.15, 0.16, 0.05, [outline(RIM_WIDTH - 0.1)]),
    trim,
  );
  const arrowLamps = Array.from({ length: CHASING_LAMPS }, (_, place) =>
    lighting.lamp((moment) => 0.3 + 0.9 * moment.chase(place / CHASING_LAMPS, 0.7)),
  );
  const curtains = EDGES.map((edge) => buildEdge(builder, edge, arrowLamps));
  const material = builder.material({
    ...AS_LIGHT,
    fragmentShader: curtainShader,
    uniforms: pieceEffects.uniforms,
    defines: PIECES,
    ...BOTH_SIDES,
  });
  builder.reflected(new Mesh(mergeGeometries(curtains), material));
  for (const { x, y } of points(1, 1, -1, 1, -1, -1, 1, -1)) {
    buildPylon(fixtures, rim, { x: x * (HALF_WIDTH + 0.72), y: y * (HALF_HEIGHT + 0.72) });
  }
}
