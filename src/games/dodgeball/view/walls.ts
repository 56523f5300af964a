// Brick walls, the championship banners, and the beams of the lamps that pick them out.
import {
  Color,
  ConeGeometry,
  Mesh,
  PlaneGeometry,
  RepeatWrapping,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import beamShader from '../../../../shaders/games/dodgeball/beam.frag?raw';
import { TAU } from '../../../sim/math';
import { between, seeded } from '../../../sim/random';
import { points } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { faded, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { flat, lathe, upright } from '../../../render/modelling/solids';
import { paintFirefly } from './emblem';
import { BLUE, CREAM, DARK_STEEL, GOLD, matt, NAVY, STEEL } from './palette';
import { block } from '../../../render/modelling/shapes';
import { GYM, type GymBuilder, type SceneBuilder } from './scene-builder';

const BRICKS = { left: 0, bottom: 0, width: 7.2, height: 3.6 };
const BRICK = { width: 0.9, height: 0.36 };
const BANNER = { halfWidth: 1.05, top: 7.6, shoulder: 4.2, tip: 3.4 };
const LANTERN = [0.4, -0.3, 0.3, 0.5, 0, 0.6];
const BANNERS = [
  { x: -13.4, words: ['STATE', '1998'], isGold: false },
  { x: -10.6, words: ['CHAMPS', '2004'], isGold: true },
  { x: -7.8, words: ['STAY', 'LIT'], isGold: false },
  { x: 7.8, words: ['EYES', 'UP'], isGold: false },
  { x: 10.6, words: ['CHAMPS', '2019'], isGold: true },
  { x: 13.4, words: ['STATE', '2026'], isGold: false },
];

/** It repeats. `hue` is in degrees. */
export function paintBricks(builder: SceneBuilder, hue: number): CanvasPainter {
  const random = seeded(4);
  const painter = new CanvasPainter(BRICKS, 48, builder.quality.anisotropy);
  painter.box().fill('#161830');
  for (let row = 0; row * BRICK.height < BRICKS.height; row++) {
    for (let left = (row % 2) * -0.45; left < BRICKS.width; left += BRICK.width) {
      const brick = {
        left,
        bottom: row * BRICK.height,
        width: BRICK.width - 0.05,
        height: BRICK.height - 0.05,
      };
      painter
        .box(brick)
        .fill(`hsl(${hue + between(random, -11, 11)} 24% ${between(random, 30, 40)}%)`);
    }
  }
  painter.texture.wrapS = painter.texture.wrapT = RepeatWrapping;
  return painter;
}

export function buildBrickwork(builder: SceneBuilder): void {
  const painter = paintBricks(builder, 235);
  const batch = new MeshBatch();
  const wall = (length: number, angle: number, x: number, y: number): void => {
    const face = painter.project(
      new PlaneGeometry(length, GYM.height, 18, 10).translate(0, GYM.height / 2, 0),
    );
    batch.add(upright(face).rotateZ(angle), matt('#ffffff'), { x, y });
  };
  wall(2 * GYM.halfWidth, 0, 0, GYM.back);
  for (const side of [-1, 1]) {
    wall(GYM.back - GYM.front, (-side * TAU) / 4, side * GYM.halfWidth, (GYM.back + GYM.front) / 2);
  }
  builder.scene.add(batch.mesh(builder.lit(painter.texture)));
}

function buildBanners(builder: GymBuilder): void {
  const { halfWidth, top, shoulder, tip } = BANNER;
  const painter = new CanvasPainter(
    { left: -15, bottom: 3, width: 30, height: 5 },
    60,
    builder.quality.anisotropy,
  );
  const batch = new MeshBatch();
  for (const { x, words, isGold } of BANNERS) {
    const [cloth, ink] = isGold ? [GOLD, NAVY] : [BLUE, GOLD];
    // prettier-ignore
    const outline = points(
      x - halfWidth, top,  x - halfWidth, shoulder,  x, tip,
      x + halfWidth, shoulder,  x + halfWidth, top,
    );
    painter.polygon(outline).fill(cloth).stroke(ink, 0.22);
    paintFirefly(painter, { x, y: 6.35 }, 0.62, NAVY);
    for (const [line, word] of words.entries()) {
      const colour = line === 0 && !isGold ? CREAM : ink;
      painter.text(word, { x, y: 5.25 - line * 0.68 }, line ? 0.54 : 0.37, {
        colour,
        stretch: 1.25,
      });
    }
    const folds = [0.4, 0.05, 0.25, 0, 0.2, 0.05, 0.4].map((shade) => faded('#000010', shade));
    painter
      .polygon(outline)
      .fill(painter.linear({ x: x - halfWidth, y: 0 }, { x: x + halfWidth, y: 0 }, ...folds));
    batch.add(
      upright(painter.project(flat(outline, 0))),
      { ...matt('#ffffff'), glow: 0.12 },
      { x: 0, y: GYM.back - 0.3 },
    );
    builder.fixtures.add(block(2.4, 0.1, 0.1), STEEL, { x, y: GYM.back - 0.3 }, top);
  }
  builder.scene.add(batch.mesh(builder.lit(painter.texture)));
}

/** A cone that hangs down from the origin. */
export function beamShape(radius: number, length: number): BufferGeometry {
  return upright(new ConeGeometry(radius, length, 20, 1, true).translate(0, -length / 2, 0));
}

export function addBeam(builder: SceneBuilder, shape: BufferGeometry, haze: Color): Mesh {
  const uniforms = { haze: { value: haze } };
  const air = builder.lighting.material({ ...AS_LIGHT, fragmentShader: beamShader, uniforms });
  const beam = new Mesh(shape, air);
  builder.scene.add(beam);
  return beam;
}

export function buildWalls(builder: GymBuilder): void {
  buildBrickwork(builder);
  buildBanners(builder);
  const beams = [-1, 1].map((side) => {
    const source = { x: side * 5.9, y: GYM.back - 2.4 };
    builder.lighting.pool(
      { x: side * 10.6, y: GYM.back - 1 },
      { colour: '#ffd49a', radius: 6.5, strength: 1 },
    );
    builder.fixtures.add(lathe(LANTERN, 10).rotateY(-side * 0.42), DARK_STEEL, source, 10.5);
    builder.lighting.glare(source, 10.2, { colour: '#ffd49a', radius: 2.2, strength: 2.5 });
    return beamShape(3.4, 12)
      .rotateY(-side * 0.42)
      .translate(source.x, source.y, 10.5);
  });
  addBeam(builder, mergeGeometries(beams), new Color(0.3, 0.2, 0.09));
}
