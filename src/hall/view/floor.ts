import { Color, Mesh, PlaneGeometry } from 'three';
import fragmentShader from '../../../shaders/hall/floor.frag?raw';
import type { Mirror } from '../../render/effects/mirror';
import { itemAt } from '../../sim/data';
import { cabinetArtOf } from '../cabinet-art';
import type { Cabinet } from './cabinet';
import type { SceneBuilder } from './scene-builder';

/** How quickly the ring and its spotlight slide to the chosen cabinet, per second. */
const SLIDING = 12;

export function buildFloor(
  builder: SceneBuilder,
  cabinets: readonly Cabinet[],
  mirror: Mirror,
): void {
  const ring = { colour: new Color(), goal: new Color() };
  const material = builder.material({
    fragmentShader,
    uniforms: {
      ...mirror.uniforms,
      ringColour: { value: ring.colour },
    },
  });
  const floor = new Mesh(new PlaneGeometry(60, 60), material);
  // Drawn after what stands on it, so that its covered pixels are not shaded.
  floor.renderOrder = 1;
  builder.scene.add(floor);
  builder.animate(({ chosen, time }) => {
    const { foot, game } = itemAt(cabinets, chosen);
    const share = time === 0 ? 1 : 1 - Math.exp(-SLIDING * builder.elapsed);
    builder.air.spotPlace.value.lerp(foot, share);
    ring.colour.lerp(ring.goal.set(cabinetArtOf(game).colours.neon), share);
  });
}
