import { Color, Mesh, PlaneGeometry, RepeatWrapping, Vector2, type Texture } from 'three';
import fragmentShader from '../../../shaders/hall/floor.frag?raw';
import { itemAt } from '../../sim/data';
import { TAU } from '../../sim/math';
import { between, seeded } from '../../sim/random';
import type { Mirror } from '../../render/effects/mirror';
import { ORIGIN, points, regular, star } from '../../render/modelling/outlines';
import { around, CanvasPainter } from '../../render/modelling/canvas-painter';
import type { Cabinet } from './cabinet';
import { CYAN, PINK, VIOLET, YELLOW, type SceneBuilder } from './scene-builder';
import { cabinetArtOf } from '../cabinet-art';

const MOTIFS = [
  regular(ORIGIN, 0.3, 3),
  regular(ORIGIN, 0.2, 12),
  star(ORIGIN, 0.34, 0.13, 4),
  points(-0.35, 0, -0.12, 0.2, 0.12, -0.2, 0.35, 0),
];
const INKS = [CYAN, PINK, YELLOW, VIOLET, '#35ff62'];
const CELLS = 10;
/** How quickly the ring slides to the chosen cabinet, per second. */
const SLIDING = 12;

function paintCarpet(anisotropy: number): Texture {
  const painter = new CanvasPainter(around(ORIGIN, CELLS), 51.2, anisotropy);
  const random = seeded(5);
  painter.box().fill('#0c0828');
  for (let cell = 0; cell < CELLS * CELLS; cell++) {
    const at = {
      x: (cell % CELLS) - between(random, 4.4, 4.6),
      y: Math.floor(cell / CELLS) - between(random, 4.4, 4.6),
    };
    painter.at(at, between(random, 0, TAU), () => {
      painter
        .polygon(itemAt(MOTIFS, (cell * 7 + Math.floor(cell / 9)) % MOTIFS.length))
        .stroke(itemAt(INKS, Math.floor(between(random, 0, INKS.length))), 0.08);
    });
  }
  painter.texture.wrapS = painter.texture.wrapT = RepeatWrapping;
  return painter.texture;
}

export function buildFloor(
  builder: SceneBuilder,
  cabinets: readonly Cabinet[],
  mirror: Mirror,
): void {
  const ring = { place: new Vector2(), colour: new Color(), goal: new Color() };
  const halfWidth = Math.max(...cabinets.map(({ foot }) => Math.abs(foot.x))) + 2;
  const material = builder.material({
    fragmentShader,
    uniforms: {
      ...mirror.uniforms,
      carpet: { value: paintCarpet(builder.quality.anisotropy) },
      ringPlace: { value: ring.place },
      ringColour: { value: ring.colour },
    },
    defines: { PLATFORM_HALF_WIDTH: halfWidth.toFixed(2) },
  });
  const floor = new Mesh(new PlaneGeometry(60, 60), material);
  // Drawn after what stands on it, so that its covered pixels are not shaded.
  floor.renderOrder = 1;
  builder.scene.add(floor);
  builder.animate(({ chosen, time }) => {
    const { foot, game } = itemAt(cabinets, chosen);
    const share = time === 0 ? 1 : 1 - Math.exp(-SLIDING * builder.elapsed);
    ring.place.lerp(foot, share);
    ring.colour.lerp(ring.goal.set(cabinetArtOf(game).colours.neon), share);
  });
}
