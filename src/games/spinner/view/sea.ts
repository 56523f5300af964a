// Open water and its shafts of sunlight.
import { BackSide, Mesh, PlaneGeometry, SphereGeometry } from 'three';
import seaShader from '../../../../shaders/games/spinner/sea.frag?raw';
import shaftsShader from '../../../../shaders/games/spinner/shafts.frag?raw';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { TANK_DEPTH, type SceneBuilder } from './scene-builder';

export const SEA_RADIUS = 220;

export function buildSea(builder: SceneBuilder): void {
  const water = builder.material({ fragmentShader: seaShader, side: BackSide });
  builder.distance.add(new Mesh(new SphereGeometry(SEA_RADIUS, 16, 8), water));
  const light = builder.material({ ...AS_LIGHT, fragmentShader: shaftsShader });
  const behindTank = new PlaneGeometry(160, 52).translate(0, 10, -TANK_DEPTH - 1);
  builder.addLayer(new Mesh(behindTank, light), 'sea');
}
