// The reef: a sandy gully for the tank, between banks of rock and coral that run off into the haze.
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
import { pick } from '../../../sim/random';
import { clouds } from '../../../render/modelling/noise';
import { reshape } from '../../../render/modelling/solids';
import { HALF_SIDE } from '../rules/tank';
import { vertexShadable } from '../../../render/detail/scene-detail';
import { PlantBatch, smoothed, type Hues } from './plant-batch';
import {
  anemone,
  boulder,
  farCoral,
  grass,
  kelp,
  seaFan,
  shelves,
  sponges,
  staghorn,
  type PlantBuilder,
} from './plants';
import { SEABED, TANK_DEPTH, type SceneBuilder } from './scene-builder';

const ROCK: Hues = ['#060f1e', '#2f4d68'];
const GROUND: Hues = ['#14283e', '#58797e'];
const WEED: Hues = ['#03231e', '#1c7a4c'];
const SHADOW: Hues = ['#010a10', '#07303a'];
const ROSE: Hues = ['#5c0c36', '#ff5c8c'];
const FLAME: Hues = ['#661608', '#ff9236'];
const LILAC: Hues = ['#24105e', '#b070ff'];
const MINT: Hues = ['#063c4c', '#48f0c4'];
const AZURE: Hues = ['#0a1c50', '#3c9cf0'];

/** What grows, at what x and z, how large and in what colours. */
type Planting = readonly [PlantBuilder, number, number, number, Hues];

/** All that a 16:9 window shows in focus has its own place. */
const BESIDE_TANK: readonly Planting[] = [
  [kelp, -19.6, -6, 14, WEED],
  [kelp, -15.4, -8, 11, WEED],
  [seaFan, -17.2, -3.5, 4.6, ROSE],
  [staghorn, -14, -4, 4.4, AZURE],
  [sponges, -13.3, -0.4, 2.5, LILAC],
  [shelves, -16, 0.6, 2.9, FLAME],
  [anemone, -17.6, 0, 1.2, FLAME],
  [anemone, -12.9, 2.6, 1.35, MINT],
  [staghorn, -10.7, 1.6, 2.6, FLAME],
  [kelp, 20.4, -6, 15, WEED],
  [kelp, 16.4, -9, 12, WEED],
  [staghorn, 16.6, -2, 4.3, FLAME],
  [seaFan, 14.6, -7, 5, LILAC],
  [sponges, 13.2, -0.2, 2.6, MINT],
  [shelves, 15.9, 1, 2.8, AZURE],
  [anemone, 17.7, -0.2, 1.25, ROSE],
  [anemone, 13.4, 2.8, 1.3, LILAC],
  [staghorn, 10.8, 1.6, 2.6, ROSE],
  // These show below the tank in a tall window.
  [anemone, -5.5, 4.5, 1.2, ROSE],
  [sponges, 5.6, 5, 1.7, FLAME],
  [shelves, -3, 9, 2.2, AZURE],
  [anemone, 3, 9.5, 1, MINT],
];

function groundAt(x: number, z: number): Vector3 {
  const bank = MathUtils.smoothstep(Math.abs(x), 7.5, 19 - Math.min(z, 0) * 0.35);
  const height = (5 - Math.min(z, 0) * 0.12) * (1 - MathUtils.smoothstep(z, 1, 13));
  const lumps = clouds(x * 0.22 + 20, z * 0.22, 3) - 0.5;
  return new Vector3(x, SEABED + bank * height + lumps * (0.7 + 3 * bank), z);
}

function addGround(
  batch: PlantBatch,
  width: number,
  back: number,
  front: number,
  steps: number,
): void {
  const plane = new PlaneGeometry(width, front - back, steps, steps / 2).rotateX(-Math.PI / 2);
  reshape(plane, (point) => point.copy(groundAt(point.x, point.z + (front + back) / 2)));
  const gradient = ({ y }: Vector3): number => Math.min(1, 1 - (y - SEABED) / 2.5);
  batch.add(smoothed(plane), new Vector3(), { hues: GROUND, gradient });
}

function nearReef(): PlantBatch {
  const batch = new PlantBatch(8);
  addGround(batch, 76, -9, 20, 80);
  for (const [build, x, z, size, hues] of BESIDE_TANK) {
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
      const build = pick(batch.random, [staghorn, sponges, shelves, boulder]);
      const hues = build === boulder ? ROCK : pick(batch.random, [ROSE, FLAME, LILAC, MINT]);
      build(batch, root, batch.any(2.6, 4.4), hues);
    }
    for (const x of [7.4, 6.2, 3.6]) {
      const inTank = new Vector3(side * x, -HALF_SIDE, 0.6 - TANK_DEPTH + batch.any(0, 0.8));
      grass(batch, inTank, x * 0.42, SHADOW);
    }
  }
  return batch;
}

function farReef(): PlantBatch {
  const batch = new PlantBatch(2);
  addGround(batch, 260, -110, 30, 64);
  for (let plant = 0; plant < 44; plant++) {
    const z = batch.any(-60, -11);
    const root = groundAt((plant % 2 ? 1 : -1) * batch.any(12 - z * 0.25, 34 - z * 0.8), z);
    const size = batch.any(4, 7) - z * 0.1;
    if (plant % 3 === 0) kelp(batch, root, size * 2.1, SHADOW);
    else if (plant % 3 === 1) farCoral(batch, root, size, pick(batch.random, [AZURE, LILAC]));
    else boulder(batch, root, size * 1.7, ROCK);
  }
  return batch;
}

export function buildReef(builder: SceneBuilder): void {
  const material = (side: Side): ShaderMaterial =>
    vertexShadable(builder.material({ vertexShader, fragmentShader, side }));
  const [solid, leaf] = [material(FrontSide), material(DoubleSide)];
  const meshes = (batch: PlantBatch): Mesh[] => [
    new Mesh(batch.geometry('solids'), solid),
    new Mesh(batch.geometry('leaves'), leaf),
  ];
  builder.scene.add(...meshes(nearReef()));
  builder.distance.add(...meshes(farReef()));
}
