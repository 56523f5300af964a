import { PlaneGeometry, type BufferGeometry } from 'three';
import { TurningScenery } from '../../../render/camera/turning-scenery';
import { ORIGIN, points } from '../../../render/modelling/outlines';
import { neon, MeshBatch } from '../../../render/modelling/mesh-batch';
import { block } from '../../../render/modelling/shapes';
import { around, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { slab } from '../../../render/modelling/solids';
import { HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import { GHOSTS_COLOUR, HERO_COLOUR, HULL, TRIM } from './palette';
import type { SceneBuilder } from './scene-builder';

export const SIGN = { x: 0, y: HALF_HEIGHT + 1.7, z: 1.3, tilt: 0.9 };
export const TURNED_SIGN = { x: HALF_WIDTH + 1.5, y: 0, z: 1.2, scale: 0.9, pitch: -0.3 };
const PLATE = points(-5.2, -0.7, 5.2, -0.7, 4.6, 0.7, -4.6, 0.7);

export function buildSign(builder: SceneBuilder): void {
  const { lighting } = builder;
  const fixtures = new MeshBatch();
  const mounted = (geometry: BufferGeometry): BufferGeometry =>
    geometry.rotateX(SIGN.tilt).translate(0, SIGN.y, SIGN.z);
  const painter = new CanvasPainter(around(ORIGIN, 10.4, 1.4), 96, builder.quality.anisotropy);
  painter.box().fill('#05060f');
  painter.text('CHOMP BALL', ORIGIN, 1.05, {
    colour: ['#fff0b0', '#ffb040', '#ff7a1e'],
    slant: -0.2,
  });
  const face = mounted(painter.project(slab(PLATE, 0, 0.13)));
  const lettering = new MeshBatch()
    .add(face, { colour: '#ffffff', roughness: 1, glow: 1.5 })
    .mesh(lighting.surface(painter.texture));
  fixtures.add(mounted(slab(PLATE, -0.3, 0.1, 0.07).scale(1.03, 1.17, 1)), TRIM);
  for (const [side, colour] of [
    [-1, HERO_COLOUR],
    [1, GHOSTS_COLOUR],
  ] as const) {
    fixtures.add(block(0.5, 0.4, 1.6), HULL, { x: side * 3.5, y: SIGN.y - 0.1 }, -0.6);
    for (let slash = 0; slash < 3; slash++) {
      const lamp = lighting.lamp((moment) => 0.4 + moment.chase(slash / 4, 1));
      const bar = new PlaneGeometry(0.14, 1.2 - slash * 0.28).rotateZ(side * 0.42);
      fixtures.add(
        mounted(bar.translate(side * (5.5 + slash * 0.42), -0.1 - slash * 0.13, 0)),
        neon(colour, 2.6, lamp),
      );
    }
  }
  const parts = [lettering, fixtures.mesh(lighting.surface())];
  builder.addTurning(new TurningScenery(parts, SIGN, TURNED_SIGN));
}
