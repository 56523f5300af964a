// Schools of fish and a few jellyfish. Their shaders do the swimming.
import { Color, SphereGeometry, TorusGeometry, Vector3, type BufferGeometry } from 'three';
import fishShader from '../../../../shaders/games/spinner/fish.vert?raw';
import jellyFragment from '../../../../shaders/games/spinner/jellyfish.frag?raw';
import jellyVertex from '../../../../shaders/games/spinner/jellyfish.vert?raw';
import reefShader from '../../../../shaders/games/spinner/reef.frag?raw';
import { itemAt } from '../../../sim/data';
import { TAU } from '../../../sim/math';
import { between, seeded } from '../../../sim/random';
import { AS_LIGHT, BOTH_SIDES, Quads } from '../../../render/modelling/quads';
import { reshape } from '../../../render/modelling/solids';
import { vertexShadable } from '../../../render/detail/scene-detail';
import { PlantBatch, smoothed, stem, type Hues } from './plant-batch';
import type { SceneBuilder } from './scene-builder';

/** `pace` is in radians a second, and `trail` is how much of its ring a school fills. */
const SCHOOLS = [
  { at: [-25, 8, -20], radius: 8, pace: 0.12, trail: 2.2, count: 46, size: 1.3 },
  { at: [27, 10, -24], radius: 9, pace: -0.1, trail: 2.6, count: 46, size: 1.4 },
  {
    at: [-18, -1.5, -6],
    radius: 4,
    pace: -0.22,
    trail: 2,
    count: 7,
    size: 0.75,
  },
  {
    at: [18.5, -0.5, -6],
    radius: 3.6,
    pace: 0.25,
    trail: 2,
    count: 6,
    size: 0.7,
  },
];
const SILHOUETTE = '#020c18';
const NEAREST_BLURRED = -22;
const JELLYFISH = [
  { at: [-16.2, 1.6, -3.5], size: 1.15 },
  { at: [17.4, 4.2, -4], size: 0.9 },
  { at: [24, 1.5, -12], size: 0.65 },
  { at: [-4, 17, -6], size: 1.1 },
];

/** One unit long, nose toward x. The ball is pinched at the tail's root and flares behind it. */
function fishShape(): BufferGeometry {
  const ball = new SphereGeometry(0.5, 6, 10).rotateZ(TAU / 4);
  return smoothed(
    reshape(ball, (point) => {
      const tail = Math.max(0, -0.3 - point.x);
      const pinch = Math.min(1, 0.2 + Math.max(0, point.x + 0.3) * 2.4);
      point.set(point.x - tail * 0.6, point.y * (0.42 * pinch + tail * 7), point.z * 0.16 * pinch);
    }),
  );
}

function jellyShape(): BufferGeometry {
  const batch = new PlantBatch(4);
  const [root, hues] = [new Vector3(), ['#000000', '#ffffff'] as Hues];
  const bell = (radius: number): BufferGeometry =>
    new SphereGeometry(radius, 32, 9, 0, TAU, 0, 1.7).scale(1, 0.82, 1);
  const ribs = ({ x, z }: Vector3): number => 0.75 + 0.35 * Math.cos(8 * Math.atan2(x, z));
  batch.add(bell(1), root, { hues, gradient: ribs });
  batch.add(bell(0.55), root, { hues, gradient: () => 1.2 });
  const hem = new TorusGeometry(0.98, 0.035, 4, 32).rotateX(TAU / 4).translate(0, -0.1, 0);
  batch.add(hem, root, { hues, gradient: () => 3.5 });
  for (let arm = 0; arm < 13; arm++) {
    const isThick = arm < 3;
    const length = batch.any(2.4, 4.2);
    const top = new Vector3().setFromCylindricalCoords(isThick ? 0.2 : 0.9, arm * 2.4, -0.1);
    const below = (share: number): Vector3 =>
      top
        .clone()
        .multiplyScalar(0.6)
        .setY(-length * share);
    const girth = (share: number): number =>
      (isThick ? 0.11 + 0.04 * Math.sin(share * 30) : 0.028) * (1 - share * 0.7);
    const gradient = ({ y }: Vector3): number => 1 + y / length;
    batch.add(stem([top, below(0.3), below(1)], girth, 18, 3), root, { hues, gradient });
  }
  return batch.geometry();
}

export function buildCreatures(builder: SceneBuilder): void {
  const random = seeded(6);
  const scales = vertexShadable(
    builder.material({ vertexShader: fishShader, fragmentShader: reefShader }),
  );
  const colours = [SILHOUETTE, SILHOUETTE, ...builder.waters.fish];
  for (const [index, { at, radius, pace, trail, count, size }] of SCHOOLS.entries()) {
    const school = new Quads(count, { ring: 4, swimmer: 3, tint: 3 }, scales, fishShape());
    for (let fish = 0; fish < count; fish++) {
      const centre = at.map((value) => value + between(random, -0.22, 0.22) * radius);
      const swimmer = [between(random, 0, trail), pace, size * between(random, 0.8, 1.2)];
      school.add(...centre, radius, ...swimmer, ...new Color(colours[index]).toArray());
    }
    (new Vector3(...at).z < NEAREST_BLURRED ? builder.distance : builder.scene).add(school.mesh);
  }

  const glow = builder.material({
    vertexShader: jellyVertex,
    fragmentShader: jellyFragment,
    ...AS_LIGHT,
    ...BOTH_SIDES,
  });
  const jellies = new Quads(JELLYFISH.length, { home: 4, look: 4 }, glow, jellyShape());
  for (const [index, colour] of builder.waters.jellyfish.entries()) {
    const { at, size } = itemAt(JELLYFISH, index);
    jellies.add(...at, size, ...new Color(colour).toArray(), index * 2.3);
  }
  builder.addLayer(jellies.mesh, 'sea');
}
