import { BackSide, Mesh, PlaneGeometry, SphereGeometry } from 'three';
import planetShader from '../../../../shaders/games/invaders/planet.frag?raw';
import skyShader from '../../../../shaders/games/invaders/sky.frag?raw';
import { WARP_TICKS } from '../rules/waves';
import type { Workshop } from './scene-builder';

export const SKY_RADIUS = 950;
const PLANET = { x: 350, y: 160, z: -720, size: 400 };

export function buildSky(shop: Workshop): void {
  const warp = { value: 0 };
  const dome = new Mesh(
    new SphereGeometry(SKY_RADIUS, 24, 12),
    shop.material({ fragmentShader: skyShader, uniforms: { warp }, side: BackSide }),
  );
  // After everything solid, so that only the pixels left over are shaded.
  dome.renderOrder = 2;
  const planet = new Mesh(
    new PlaneGeometry(PLANET.size, PLANET.size).translate(PLANET.x, PLANET.y, PLANET.z),
    shop.material({
      fragmentShader: planetShader,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    }),
  );
  planet.renderOrder = -1;
  shop.scene.add(dome, planet);
  shop.animate(({ state }) => (warp.value = Math.sin((Math.PI * state.warpLeft) / WARP_TICKS)));
}
