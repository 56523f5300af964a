// Open water and its shafts of sunlight.
import { BackSide, Mesh, PlaneGeometry, SphereGeometry } from 'three';
import seaShader from '../../../../shaders/games/spinner/sea.frag?raw';
import shaftsShader from '../../../../shaders/games/spinner/shafts.frag?raw';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { TANK_DEPTH, type Workshop } from './scene-builder';

export const SEA_RADIUS = 220;

export function buildSea(shop: Workshop): void {
  const water = shop.material({ fragmentShader: seaShader, side: BackSide });
  shop.distance.add(new Mesh(new SphereGeometry(SEA_RADIUS, 16, 8), water));
  const light = shop.material({ ...AS_LIGHT, fragmentShader: shaftsShader });
  const behindTank = new PlaneGeometry(160, 52).translate(0, 10, -TANK_DEPTH - 1);
  shop.addLayer(new Mesh(behindTank, light), 'sea');
}
