// The city's buildings: one box, many times. Each belongs to the district that it is seen under.
import { Box3, BoxGeometry, MathUtils, Mesh, PlaneGeometry, Vector3, type Vector2 } from 'three';
import fragmentShader from '../../../../shaders/games/invaders/building.frag?raw';
import vertexShader from '../../../../shaders/games/invaders/building.vert?raw';
import streetsShader from '../../../../shaders/games/invaders/streets.frag?raw';
import { TAU } from '../../../sim/math';
import { between, seeded, uniform, type Random } from '../../../sim/random';
import { Instances } from '../../../render/modelling/instances';
import { DISTRICT_COUNT, districtAt } from '../rules/city';
import { HALF_WIDTH } from '../rules/field';
import { CulledInstances } from '../../../render/detail/instance-culling';
import { EYE_DISTANCE, type SceneBuilder } from './scene-builder';

const STREET_LEVEL = -14;
/** The camera's height in play. The horizon is level with it. */
export const EYE_HEIGHT = 4;
const DEPTH = { nearest: 16, farthest: -520 };
/** The city fills a window this many times wider than the field. */
const BREADTH = 2.9;
const CAPACITY = 7000;

/** How many times farther from the eye a place is than the plane of play. */
export function depthScale(z: number): number {
  return 1 - z / EYE_DISTANCE;
}

/** Under the play the roofs stay low on the screen. Behind and beside it, towers break the horizon. */
function heightAt(random: Random, seenX: number, z: number): number {
  const scale = depthScale(z);
  const flank = MathUtils.smoothstep(Math.abs(seenX), HALF_WIDTH - 4, HALF_WIDTH + 5);
  const usual =
    between(random, 0.45, 1) * MathUtils.lerp(12.6, 10, MathUtils.smoothstep(scale, 1, 2.5));
  const tower = uniform(random) ** 4 * Math.min(scale - 0.8, 5) * (4.2 + flank * 8);
  return usual + tower + flank * uniform(random) ** 3 * 8;
}

function addBuilding(
  buildings: Instances,
  random: Random,
  x: number,
  z: number,
  lot: number,
): void {
  const seenX = x / depthScale(z);
  const [width, depth] = [between(random, 0.55, 0.85) * lot, between(random, 0.55, 0.85) * lot];
  // A tall window sees the streets in front of the play, where nothing may hide it.
  const height =
    z > -1.5 ? between(random, 0.3, 0.75) * (11 - z * 0.1) : heightAt(random, seenX, z);
  const id = uniform(random);
  const storey = (inset: number, top: number): void => {
    buildings.put(x, STREET_LEVEL, z, districtAt(seenX)).put(width * inset, top, depth * inset, id);
  };
  const isStepped = id < 0.7;
  storey(1, height * (isStepped ? 0.9 : 1));
  if (isStepped) storey(between(random, 0.4, 0.75), height);
  if (height > 19) {
    storey(0.3, height * 1.05);
    storey(0.04, height * 1.2);
  }
}

function storeyBounds(placeAndSize: Float32Array): Box3 {
  const size = new Vector3().fromArray(placeAndSize, 4);
  const middle = new Vector3().fromArray(placeAndSize).setY(STREET_LEVEL + size.y / 2);
  return new Box3().setFromCenterAndSize(middle, size);
}

export function buildSkyline(builder: SceneBuilder, districts: Vector2[]): void {
  const material = builder.material({
    vertexShader,
    fragmentShader,
    uniforms: { districts: { value: districts } },
    defines: { DISTRICT_COUNT, EYE_DISTANCE: EYE_DISTANCE.toFixed(1) },
  });
  const buildings = new Instances(
    CAPACITY,
    ['place', 'size'],
    material,
    new BoxGeometry().translate(0, 0.5, 0),
  );
  const random = seeded(21);
  // From near to far, so that hidden walls are not shaded.
  for (let z = DEPTH.nearest; z > DEPTH.farthest;) {
    const lot = 1.7 + 0.75 * depthScale(z);
    const reach = HALF_WIDTH * BREADTH * depthScale(z);
    for (let x = -reach; x < reach; x += lot) {
      addBuilding(
        buildings,
        random,
        x + between(random, -0.2, 0.2) * lot,
        z - uniform(random) * lot,
        lot,
      );
    }
    z -= lot * (1.3 + 0.35 * depthScale(z));
  }
  buildings.commit();
  const streets = new Mesh(
    new PlaneGeometry(2400, 1000).rotateX(-TAU / 4).translate(0, STREET_LEVEL, -400),
    builder.material({ fragmentShader: streetsShader }),
  );
  streets.renderOrder = 1;
  builder.scene.add(new CulledInstances(buildings, storeyBounds, 0.16), streets);
}
