// The brick wall that carries the sign, and its pillars.
import { PlaneGeometry } from 'three';
import { between, seeded } from '../../sim/random';
import { STEADY_LAMP } from '../../render/effects/lighting';
import { points } from '../../render/modelling/outlines';
import { MeshBatch } from '../../render/modelling/mesh-batch';
import { block } from '../../render/modelling/shapes';
import { faded, CanvasPainter } from '../../render/modelling/canvas-painter';
import { upright } from '../../render/modelling/solids';
import { CabinetKit } from './cabinet-kit';
import type { Cabinet } from './cabinet';
import { signTubes, type Tube } from './neon-sign';
import { BLACK, PINK, VIOLET, type SceneBuilder } from './scene-builder';
import { cabinetArtOf } from '../cabinet-art';

export const WALL = { y: 1.5, halfWidth: 10, height: 6 };
const BRICK = { width: 0.26, height: 0.095 };
const PILLARS = [2.45, 4.25, 6.2, 8.2].flatMap((x) => [-x, x]);

/** The light that falls on the bricks is painted first, and the bricks are multiplied over it. */
function paintWall(tubes: readonly Tube[], cabinets: readonly Cabinet[]): CanvasPainter {
  const { halfWidth, height } = WALL;
  const painter = new CanvasPainter(
    { left: -halfWidth, bottom: 0, width: 2 * halfWidth, height },
    100,
  );
  const random = seeded(8);
  painter.box().fill('#140f2c');
  painter.context.globalCompositeOperation = 'lighter';
  painter
    .box({ left: -halfWidth, bottom: 0, width: 2 * halfWidth, height: 1.8 })
    .fill(painter.linear({ x: 0, y: 0 }, { x: 0, y: 1.8 }, '#200e64', '#000000'));
  for (const { foot, game } of cabinets)
    painter.glow({ x: foot.x * 1.25, y: 2.1 }, 1.2, cabinetArtOf(game).colours.neon, 0.2);
  for (const x of PILLARS) painter.glow({ x, y: 1.4 }, 1.1, VIOLET, 0.3);
  painter.glow({ x: 0, y: 3 }, 2.4, PINK, 0.2);
  for (const { line, colour } of tubes) {
    for (const [width, opacity] of [
      [0.42, 0.03],
      [0.28, 0.05],
      [0.15, 0.08],
    ] as const)
      painter.line(line).stroke(faded(colour, opacity), width);
  }
  painter.context.globalCompositeOperation = 'source-over';
  for (let row = 0; row * BRICK.height < height; row++) {
    for (
      let left = -halfWidth - (row % 2) * (BRICK.width / 2);
      left < halfWidth;
      left += BRICK.width
    ) {
      painter
        .box({ left, bottom: row * BRICK.height, ...BRICK })
        .fill(faded('#000000', between(random, 0, 0.3)))
        .stroke('#00000066', 0.012);
    }
  }
  return painter;
}

function buildPillar({ lighting }: SceneBuilder, kit: CabinetKit, x: number): void {
  kit.add(block(0.34, 0.3, WALL.height), { ...BLACK, colour: '#30245c', glow: 0.12 }, [
    x,
    WALL.y,
    0,
  ]);
  kit.edging(points(x, 0.25, x, 2.5), 0.013, kit.finish(VIOLET, 5), WALL.y - 0.17);
  lighting.pool({ x, y: WALL.y - 0.5 }, { colour: VIOLET, radius: 1.6, strength: 0.9 });
}

export function buildRoom(builder: SceneBuilder, cabinets: readonly Cabinet[]): void {
  const { y, halfWidth, height } = WALL;
  const kit = new CabinetKit(builder.fixtures, STEADY_LAMP);
  const tubes = signTubes();
  const buzz = builder.lighting.lamp(
    ({ time }) => 0.96 + 0.04 * Math.sin(time * 31) * Math.sin(time * 2.3),
  );
  const sign = kit.with({ lamp: buzz });
  for (const { line, colour, radius } of tubes)
    sign.edging(line, radius, sign.finish(colour, 3.6), y - 0.08);
  kit.edging(points(-halfWidth, 0.12, halfWidth, 0.12), 0.012, kit.finish(VIOLET, 2.4), y - 0.04);
  for (const x of PILLARS) buildPillar(builder, kit, x);
  builder.lighting.pool({ x: 0, y }, { colour: VIOLET, radius: 4, strength: 0.7 });

  const bricks = upright(new PlaneGeometry(2 * halfWidth, height, 40, 8)).translate(
    0,
    y,
    height / 2,
  );
  builder.addMesh(
    new MeshBatch().add(bricks, { colour: '#ffffff', roughness: 1, glow: 0.85 }),
    paintWall(tubes, cabinets).texture,
  );
}
