// The seabed: a gully for the tank, between banks that run off into the haze, and what the waters put on them.
import {
  DoubleSide,
  FrontSide,
  MathUtils,
  Mesh,
  PlaneGeometry,
  Vector3,
  type ShaderMaterial,
  type Side,
} from 'three';
import fragmentShader from '../../../../shaders/games/spinner/reef.frag?raw';
import vertexShader from '../../../../shaders/games/spinner/reef.vert?raw';
import { itemAt } from '../../../sim/data';
import { pick } from '../../../sim/random';
import { clouds } from '../../../render/modelling/noise';
import { reshape } from '../../../render/modelling/solids';
import { HALF_SIDE } from '../rules/tank';
import { vertexShadable } from '../../../render/detail/scene-detail';
import { PlantBatch, smoothed, type Hues } from './plant-batch';
import { boulder, grass } from './plants';
import { SEABED, TANK_DEPTH, type SceneBuilder } from './scene-builder';
import { ROCK, SHADOW, WEED, type WatersLook } from './waters';

function groundAt(x: number, z: number): Vector3 {
  const bank = MathUtils.smoothstep(Math.abs(x), 7.5, 19 - Math.min(z, 0) * 0.35);
  const height = (5 - Math.min(z, 0) * 0.12) * (1 - MathUtils.smoothstep(z, 1, 13));
  const lumps = clouds(x * 0.22 + 20, z * 0.22, 3) - 0.5;
  return new Vector3(x, SEABED + bank * height + lumps * (0.7 + 3 * bank), z);
}

function addGround(
  batch: PlantBatch,
  hues: Hues,
  width: number,
  back: number,
  front: number,
  steps: number,
): void {
  const plane = new PlaneGeometry(width, front - back, steps, steps / 2).rotateX(-Math.PI / 2);
  reshape(plane, (point) => point.copy(groundAt(point.x, point.z + (front + back) / 2)));
  const gradient = ({ y }: Vector3): number => Math.min(1, 1 - (y - SEABED) / 2.5);
  batch.add(smoothed(plane), new Vector3(), { hues, gradient });
}

function nearReef({ ground, plantings, near }: WatersLook): PlantBatch {
  const batch = new PlantBatch(8);
  addGround(batch, ground, 76, -9, 20, 80);
  for (const [build, x, z, size, hues] of plantings) {
    const root = groundAt(x, z);
    boulder(batch, root.clone().setY(root.y - 0.55), Math.min(3, size * 1.3), ROCK);
    build(batch, root.setY(root.y + 0.35), size, hues);
  }
  for (const side of [-1, 1]) {
    for (let tuft = 0; tuft < 12; tuft++) {
      const root = groundAt(side * batch.any(8.5, 19), batch.any(2, 5.5));
      grass(batch, root, batch.any(1.3, 2.4), tuft % 2 ? WEED : SHADOW);
    }
    for (let plant = 0; plant < 7; plant++) {
      const root = groundAt(side * batch.any(20, 34), batch.any(-7, 6));
      const [build, scale, hues] = pick(batch.random, near);
      build(batch, root, scale * batch.any(2.6, 4.4), hues);
    }
    for (const x of [7.4, 6.2, 3.6]) {
      const inTank = new Vector3(side * x, -HALF_SIDE, 0.6 - TANK_DEPTH + batch.any(0, 0.8));
      grass(batch, inTank, x * 0.42, SHADOW);
    }
  }
  return batch;
}

function farReef({ ground, far }: WatersLook): PlantBatch {
  const batch = new PlantBatch(2);
  addGround(batch, ground, 260, -110, 30, 64);
  for (let plant = 0; plant < 44; plant++) {
    const z = batch.any(-60, -11);
    const root = groundAt((plant % 2 ? 1 : -1) * batch.any(12 - z * 0.25, 34 - z * 0.8), z);
    const size = batch.any(4, 7) - z * 0.1;
    const [build, scale, hues] = itemAt(far, plant % far.length);
    build(batch, root, scale * size, hues);
  }
  return batch;
}

export function buildReef(builder: SceneBuilder): void {
  const material = (side: Side): ShaderMaterial =>
    vertexShadable(builder.material({ vertexShader, fragmentShader, side }));
  const [solid, leaf] = [material(FrontSide), material(DoubleSide)];
  const meshes = (batch: PlantBatch): Mesh[] => [
    new Mesh(batch.geometry('solids'), solid),
    ...(batch.hasLeaves ? [new Mesh(batch.geometry('leaves'), leaf)] : []),
  ];
  builder.scene.add(...meshes(nearReef(builder.waters)));
  builder.distance.add(...meshes(farReef(builder.waters)));
}
