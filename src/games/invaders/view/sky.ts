import { BackSide, Mesh, PlaneGeometry, SphereGeometry } from 'three';
import planetShader from '../../../../shaders/games/invaders/planet.frag?raw';
import skyShader from '../../../../shaders/games/invaders/sky.frag?raw';
import warpShader from '../../../../shaders/games/invaders/warp.frag?raw';
import { AS_LIGHT, PREMULTIPLIED } from '../../../render/modelling/quads';
import { showIf } from '../../../render/modelling/show-if';
import { WARP_TICKS } from '../rules/classic/waves';
import type { SceneBuilder } from './scene-builder';

export const SKY_RADIUS = 950;
const PLANET = { x: 350, y: 160, z: -720, size: 400 };

export function buildSky(builder: SceneBuilder): void {
  const warp = { value: 0 };
  const dome = new Mesh(
    new SphereGeometry(SKY_RADIUS, 24, 12),
    builder.material({ fragmentShader: skyShader, side: BackSide }),
  );
  // After everything solid, so that only the pixels left over are shaded.
  dome.renderOrder = 2;
  const planet = new Mesh(
    new PlaneGeometry(PLANET.size, PLANET.size).translate(PLANET.x, PLANET.y, PLANET.z),
    builder.material({ fragmentShader: planetShader, ...PREMULTIPLIED }),
  );
  planet.renderOrder = -1;
  const streaks = new Mesh(
    dome.geometry,
    builder.material({
      ...AS_LIGHT,
      fragmentShader: warpShader,
      uniforms: { warp },
      side: BackSide,
    }),
  );
  // Nearer than the dome, which it would otherwise fight for depth.
  streaks.scale.setScalar(0.97);
  streaks.renderOrder = -2;
  builder.scene.add(dome, streaks, planet);
  builder.animate(({ state }) => {
    warp.value = Math.sin((Math.PI * state.warpLeft) / WARP_TICKS);
    showIf(streaks, state.warpLeft > 0);
  });
}
