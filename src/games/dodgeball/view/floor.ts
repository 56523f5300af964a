// The court: maple boards, the team's paint, and the lamps' pools on it.
import { Mesh, PlaneGeometry, Vector3, Vector4, type BufferGeometry } from 'three';
import floorShader from '../../../../shaders/games/dodgeball/floor.frag?raw';
import gloomChunk from '../../../../shaders/games/dodgeball/gloom.glsl?raw';
import { TAU } from '../../../sim/math';
import { between, seeded } from '../../../sim/random';
import type { Mirror } from '../../../render/effects/mirror';
import { ORIGIN, points } from '../../../render/modelling/outlines';
import { around, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../rules/court';
import { paintArc, paintFirefly } from './emblem';
import { CREAM, GOLD, NAVY } from './palette';
import { GYM, type GymBuilder, type SceneBuilder } from './scene-builder';

/** How strongly a floor mirrors the roof's lamps and the scene, and how its brightest paint shines. */
interface Varnish {
  glints: number;
  gloss: number;
  glow: number;
}

const AREA = around(ORIGIN, 28, 23);
const COURT = around(ORIGIN, FIELD.width, FIELD.height);
const BOARD = { width: 0.32, shortest: 1.6, longest: 4.2 };
const APRON = '#16337c';
const KEY = '#0e5f80';

export function paintBoards(painter: CanvasPainter): void {
  const { area } = painter;
  const random = seeded(2);
  const any = (min: number, max: number): number => between(random, min, max);
  for (let bottom = area.bottom; bottom < -area.bottom; bottom += BOARD.width) {
    for (let left = area.left - any(0, 3), width = 0; left < -area.left; left += width) {
      width = any(BOARD.shortest, BOARD.longest);
      const tone = `hsl(${any(28, 35)} ${any(38, 48)}% ${any(47, 59)}%)`;
      painter
        .box({ left, bottom, width, height: BOARD.width })
        .fill(tone)
        .stroke('#4a260c70', 0.018);
      for (let grain = 0; grain < 5; grain++) {
        const y = bottom + any(0.03, BOARD.width - 0.03);
        const line = points(
          left + any(0, width / 2),
          y,
          left + any(width / 2, width),
          y + any(-0.03, 0.03),
        );
        painter.line(line).stroke(`rgb(100 52 16 / ${any(0.05, 0.2)})`, any(0.012, 0.03));
      }
    }
  }
  for (let scuff = 0; scuff < 110; scuff++) {
    const from = any(0, TAU);
    const centre = { x: any(-HALF_WIDTH, HALF_WIDTH), y: any(-HALF_HEIGHT, HALF_HEIGHT) };
    painter
      .circle(centre, any(0.4, 1.3), from, from + any(0.2, 0.6))
      .stroke('#2a160a22', any(0.02, 0.05));
  }
}

function paintMarkings(painter: CanvasPainter): void {
  const { context } = painter;
  // The grain shows through the paint.
  context.globalAlpha = 0.9;
  painter.box(AREA);
  context.rect(COURT.left, COURT.bottom, COURT.width, COURT.height);
  context.fillStyle = APRON;
  context.fill('evenodd');
  painter.box(COURT).inside(() => {
    for (const side of [-1, 1]) {
      const baseline = { x: side * HALF_WIDTH, y: 0 };
      painter.circle(baseline, 6.6).stroke(NAVY, 0.1);
      painter.circle({ x: side * 6.4, y: 0 }, 2).stroke(CREAM, 0.09);
      painter
        .box(around(baseline, 7.2, 4))
        .fill(KEY)
        .stroke(CREAM, 0.09);
    }
    for (const side of [-1, 1])
      painter.line(points(0, side * 3, 0, side * HALF_HEIGHT)).stroke(CREAM, 0.12);
  });
  painter.box(COURT).stroke(CREAM, 0.16);
  painter.box(around(ORIGIN, FIELD.width + 0.7, FIELD.height + 0.7)).stroke(GOLD, 0.07);
  // Bare in the middle, where the player would be lost on dark paint.
  painter.circle(ORIGIN, 2.52).stroke(NAVY, 0.96);
  for (const radius of [2.04, 3]) painter.circle(ORIGIN, radius).stroke(CREAM, 0.09);
  paintFirefly(painter, ORIGIN, 1.6);
  paintArc(painter, 'AFTERGLOW', 2.52, 0.6, 1);
  paintArc(painter, 'FIREFLIES', 2.52, 0.6, -1);
  painter.text('H O M E   O F   T H E   F I R E F L I E S', { x: 0, y: 9.15 }, 0.72, {
    colour: CREAM,
    stretch: 1.3,
  });
  painter.text('D O D G E B A L L', { x: -11.45, y: 0 }, 1.25, { colour: GOLD, angle: -TAU / 4 });
  // The paint's last pixels are stretched over the rest of the gym, so they must be even.
  context.globalAlpha = 1;
  painter.box(AREA).stroke('#23397c', 0.5);
}

function hangLamps({ lighting }: GymBuilder): void {
  const house = lighting.lamp((moment) =>
    moment.state.outcome
      ? 0.5 + 0.5 * moment.flash('hit', 1.2)
      : 1 + 0.12 * moment.flash('nearMiss', 0.6),
  );
  lighting.pool(ORIGIN, { colour: '#ffe6c8', radius: 33, strength: 0.52, lamp: house });
  for (const at of points(-5.4, -4, 5.4, -4, -5.4, 4, 5.4, 4)) {
    lighting.pool(at, { colour: '#ffe2b4', radius: 7.4, strength: 0.9, lamp: house });
  }
  const frost = lighting.lamp(({ state }) => (1 - state.pace) * 2);
  lighting.pool(ORIGIN, { colour: '#1070ff', radius: 34, strength: 1.3, lamp: frost });
}

export function gymFloorShape(): BufferGeometry {
  const { halfWidth, back, front } = GYM;
  return new PlaneGeometry(2 * halfWidth, back - front).translate(0, (back + front) / 2, 0);
}

export function addFloor(
  builder: SceneBuilder,
  mirror: Mirror,
  shape: BufferGeometry,
  { texture, area }: CanvasPainter,
  { glints, gloss, glow }: Varnish = { glints: 0.2, gloss: 1, glow: 0 },
): void {
  const uniforms = {
    ...mirror.uniforms,
    art: { value: texture },
    artArea: { value: new Vector4(area.left, area.bottom, area.width, area.height) },
    varnish: { value: new Vector3(glints, gloss, glow) },
  };
  const fragmentShader = gloomChunk + floorShader;
  const floor = new Mesh(shape, builder.lighting.material({ fragmentShader, uniforms }));
  // Drawn after what stands on it, so that its covered pixels are not shaded.
  floor.renderOrder = 1;
  builder.scene.add(floor);
}

export function buildFloor(builder: GymBuilder, mirror: Mirror): void {
  const painter = new CanvasPainter(AREA, 72, builder.quality.anisotropy);
  paintBoards(painter);
  paintMarkings(painter);
  hangLamps(builder);
  addFloor(builder, mirror, gymFloorShape(), painter);
}
