// The brick wall that carries the sign, and its pillars.
import { PlaneGeometry } from 'three';
import { between, seeded } from '../../sim/random';
import { STEADY_LAMP } from '../../render/effects/lighting';
import { points } from '../../render/modelling/outlines';
import { PartsBin } from '../../render/modelling/mesh-batch';
import { block } from '../../render/modelling/shapes';
import { faded, Sheet } from '../../render/modelling/canvas-painter';
import { upright } from '../../render/modelling/solids';
import { Bench } from './cabinet-kit';
import type { Machine } from './cabinet';
import { signTubes, type Tube } from './neon-sign';
import { BLACK, PINK, VIOLET, type Workshop } from './scene-builder';

export const WALL = { y: 1.5, halfWidth: 10, height: 6 };
const BRICK = { width: 0.26, height: 0.095 };
const PILLARS = [2.45, 4.25, 6.2, 8.2].flatMap((x) => [-x, x]);

/** The light that falls on the bricks is painted first, and the bricks are multiplied over it. */
function paintWall(tubes: readonly Tube[], machines: readonly Machine[]): Sheet {
  const { halfWidth, height } = WALL;
  const sheet = new Sheet({ left: -halfWidth, bottom: 0, width: 2 * halfWidth, height }, 100);
  const random = seeded(8);
  sheet.box().fill('#140f2c');
  sheet.context.globalCompositeOperation = 'lighter';
  sheet
    .box({ left: -halfWidth, bottom: 0, width: 2 * halfWidth, height: 1.8 })
    .fill(sheet.linear({ x: 0, y: 0 }, { x: 0, y: 1.8 }, '#200e64', '#000000'));
  for (const { foot, game } of machines)
    sheet.glow({ x: foot.x * 1.25, y: 2.1 }, 1.2, game.livery.colours.neon, 0.2);
  for (const x of PILLARS) sheet.glow({ x, y: 1.4 }, 1.1, VIOLET, 0.3);
  sheet.glow({ x: 0, y: 3 }, 2.4, PINK, 0.2);
  for (const { line, colour } of tubes) {
    for (const [width, opacity] of [
      [0.42, 0.03],
      [0.28, 0.05],
      [0.15, 0.08],
    ] as const)
      sheet.line(line).stroke(faded(colour, opacity), width);
  }
  sheet.context.globalCompositeOperation = 'source-over';
  for (let row = 0; row * BRICK.height < height; row++) {
    for (
      let left = -halfWidth - (row % 2) * (BRICK.width / 2);
      left < halfWidth;
      left += BRICK.width
    ) {
      sheet
        .box({ left, bottom: row * BRICK.height, ...BRICK })
        .fill(faded('#000000', between(random, 0, 0.3)))
        .stroke('#00000066', 0.012);
    }
  }
  return sheet;
}

function buildPillar({ lighting }: Workshop, bench: Bench, x: number): void {
  bench.add(block(0.34, 0.3, WALL.height), { ...BLACK, colour: '#30245c', glow: 0.12 }, [
    x,
    WALL.y,
    0,
  ]);
  bench.edging(points(x, 0.25, x, 2.5), 0.013, bench.finish(VIOLET, 5), WALL.y - 0.17);
  lighting.pool({ x, y: WALL.y - 0.5 }, { colour: VIOLET, radius: 1.6, strength: 0.9 });
}

export function buildRoom(shop: Workshop, machines: readonly Machine[]): void {
  const { y, halfWidth, height } = WALL;
  const bench = new Bench(shop.fixtures, STEADY_LAMP);
  const tubes = signTubes();
  const buzz = shop.lighting.lamp(
    ({ time }) => 0.96 + 0.04 * Math.sin(time * 31) * Math.sin(time * 2.3),
  );
  const sign = bench.with({ lamp: buzz });
  for (const { line, colour, radius } of tubes)
    sign.edging(line, radius, sign.finish(colour, 3.6), y - 0.08);
  bench.edging(
    points(-halfWidth, 0.12, halfWidth, 0.12),
    0.012,
    bench.finish(VIOLET, 2.4),
    y - 0.04,
  );
  for (const x of PILLARS) buildPillar(shop, bench, x);
  shop.lighting.pool({ x: 0, y }, { colour: VIOLET, radius: 4, strength: 0.7 });

  const bricks = upright(new PlaneGeometry(2 * halfWidth, height)).translate(0, y, height / 2);
  shop.place(
    new PartsBin().add(bricks, { colour: '#ffffff', roughness: 1, glow: 0.85 }),
    paintWall(tubes, machines).texture,
  );
}
