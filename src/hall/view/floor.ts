import { Color, Mesh, PlaneGeometry, RepeatWrapping, Vector2, type Texture } from 'three';
import fragmentShader from '../../../shaders/hall/floor.frag?raw';
import { itemAt } from '../../sim/data';
import { TAU } from '../../sim/math';
import { between, seeded } from '../../sim/random';
import type { Mirror } from '../../render/effects/mirror';
import { ORIGIN, points, regular, star } from '../../render/modelling/outlines';
import { around, Sheet } from '../../render/modelling/canvas-painter';
import type { Machine } from './cabinet';
import { CYAN, PINK, VIOLET, YELLOW, type Workshop } from './scene-builder';

const MOTIFS = [
  regular(ORIGIN, 0.3, 3),
  regular(ORIGIN, 0.2, 12),
  star(ORIGIN, 0.34, 0.13, 4),
  points(-0.35, 0, -0.12, 0.2, 0.12, -0.2, 0.35, 0),
];
const INKS = [CYAN, PINK, YELLOW, VIOLET, '#35ff62'];
const CELLS = 10;
/** How quickly the ring slides to the chosen machine, per second. */
const SLIDING = 12;

function paintCarpet(anisotropy: number): Texture {
  const sheet = new Sheet(around(ORIGIN, CELLS), 51.2, anisotropy);
  const random = seeded(5);
  sheet.box().fill('#0c0828');
  for (let cell = 0; cell < CELLS * CELLS; cell++) {
    const at = {
      x: (cell % CELLS) - between(random, 4.4, 4.6),
      y: Math.floor(cell / CELLS) - between(random, 4.4, 4.6),
    };
    sheet.at(at, between(random, 0, TAU), () => {
      sheet
        .polygon(itemAt(MOTIFS, (cell * 7 + Math.floor(cell / 9)) % MOTIFS.length))
        .stroke(itemAt(INKS, Math.floor(between(random, 0, INKS.length))), 0.08);
    });
  }
  sheet.texture.wrapS = sheet.texture.wrapT = RepeatWrapping;
  return sheet.texture;
}

export function buildFloor(shop: Workshop, machines: readonly Machine[], mirror: Mirror): void {
  const ring = { place: new Vector2(), colour: new Color(), goal: new Color() };
  const halfWidth = Math.max(...machines.map(({ foot }) => Math.abs(foot.x))) + 2;
  const material = shop.material({
    fragmentShader,
    uniforms: {
      ...mirror.uniforms,
      carpet: { value: paintCarpet(shop.quality.anisotropy) },
      ringPlace: { value: ring.place },
      ringColour: { value: ring.colour },
    },
    defines: { STAGE_HALF_WIDTH: halfWidth.toFixed(2) },
  });
  const floor = new Mesh(new PlaneGeometry(60, 60), material);
  // After what stands on it, so that its covered pixels are not shaded.
  floor.renderOrder = 1;
  shop.scene.add(floor);
  shop.animate(({ chosen, time }) => {
    const { foot, game } = itemAt(machines, chosen);
    const share = time === 0 ? 1 : 1 - Math.exp(-SLIDING * shop.elapsed);
    ring.place.lerp(foot, share);
    ring.colour.lerp(ring.goal.set(game.livery.colours.neon), share);
  });
}
