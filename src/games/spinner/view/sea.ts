// Open water and its shafts of sunlight.
import { BackSide, Mesh, PlaneGeometry, SphereGeometry, Vector2 } from 'three';
import seaShader from '../../../../shaders/games/spinner/sea.frag?raw';
import shaftsShader from '../../../../shaders/games/spinner/shafts.frag?raw';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { reshape } from '../../../render/modelling/solids';
import { vertexShadable } from '../../../render/detail/scene-detail';
import { TANK_DEPTH, type SceneBuilder } from './scene-builder';

export const SEA_RADIUS = 220;
/** Where the shafts fan out from. */
const SUN = new Vector2(-6, 40);

export function buildSea(builder: SceneBuilder): void {
  const water = builder.material({ fragmentShader: seaShader, side: BackSide });
  builder.distance.add(new Mesh(new SphereGeometry(SEA_RADIUS, 16, 8), water));
  const light = vertexShadable(
    builder.material({
      ...AS_LIGHT,
      fragmentShader: shaftsShader,
      uniforms: { source: { value: SUN } },
    }),
  );
  // Its columns run along the shafts, so that they can be shaded at its vertices.
  const behindTank = reshape(new PlaneGeometry(3.6, 48, 240, 5), (point) => {
    const y = point.y + 12;
    point.set(SUN.x + point.x * (SUN.y - y), y, -TANK_DEPTH - 1);
  });
  builder.addLayer(new Mesh(behindTank, light), 'sea');
}
