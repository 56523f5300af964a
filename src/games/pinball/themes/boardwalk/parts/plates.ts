// Drop targets and spinners: ivory plates with a picture in flat colours.
import { distance, TAU, type Point } from '../../../../../sim/math';
import { around } from '../../../../../render/modelling/canvas-painter';
import { MeshBatch, type Finish } from '../../../../../render/modelling/mesh-batch';
import {
  mirrored,
  ORIGIN,
  points,
  regular,
  roundedBox,
  star,
} from '../../../../../render/modelling/outlines';
import { flat, slab, upright } from '../../../../../render/modelling/solids';
import { TARGET_RADIUS } from '../../../rules/parts/target';
import type { PartOf } from '../../../rules/table/build';
import { lineOf } from '../../../rules/table/fields';
import { middleOf } from '../../../rules/table/units';
import { dropWithState } from '../../../view/parts/drop-target';
import { upwardOf } from '../../../view/parts/part-view';
import { hangSpinner } from '../../../view/parts/spinner';
import { TARGET_HEIGHT } from '../../../view/parts/target';
import type { SceneBuilder } from '../../../view/scene-builder';
import { BULB, GOLD, INK, IVORY, ORANGE, WHITE } from '../palette';
import { litLevel } from './lit';

/** From the bottom layer up. It faces right. */
// prettier-ignore
const DUCK: readonly (readonly [Point[], string])[] = [
  [points(4, 5.6, 8.4, 3.6, 4, 2.2), WHITE],
  [points(-7.4, 1.4, -7, -3.5, -4.5, -7, 0, -7.8, 4.4, -7, 6.4, -4, 5.4, -0.8, 3, 1.5, 0, 0.4, -1, -1, -4.4, -1), '#ffc41c'],
  [regular({ x: 2, y: 4.2 }, 3.7, 12), '#ffc41c'],
  [points(-4.2, -3, -2, -5.8, 1.6, -5.4, 2.6, -3), ORANGE],
  [regular({ x: 3, y: 5 }, 1, 6), INK],
];
const LAYER = 0.12;

function print(colour: string): Finish {
  return { colour, roughness: 0.6, glow: 0.55 };
}

/** About its middle, with a coloured panel on both sides. */
function plate(width: number, height: number, halfDepth: number, panel: Finish): MeshBatch {
  const outline = (inset: number): Point[] =>
    roundedBox(around(ORIGIN, width - 2 * inset, height - 2 * inset), 2.5);
  return new MeshBatch()
    .add(upright(slab(outline(0), -halfDepth, halfDepth, 0.6)), { ...IVORY, glow: 0.3 })
    .add(upright(slab(outline(1.3), -halfDepth - LAYER, halfDepth + LAYER)), panel);
}

export function buildDropTarget(builder: SceneBuilder, target: PartOf<'drop-target'>): void {
  const line = lineOf(target);
  const middle = middleOf(line);
  const width = Math.max(9, distance(line.from, line.to) + 3);
  const parts = plate(width, TARGET_HEIGHT, TARGET_RADIUS, {
    ...print(builder.colourOf(target)),
    shade: 0.55,
  });
  const size = Math.min(1.15, width / 19);
  for (const [layer, [outline, colour]] of DUCK.entries()) {
    const facingIn = mirrored(outline, middle.x > 0 ? -1 : 1);
    parts.add(
      upright(flat(facingIn, TARGET_RADIUS + (layer + 2) * LAYER).scale(size, 1.15 * size, 1)),
      print(colour),
    );
  }
  for (const geometry of parts.parts) geometry.translate(0, 0, TARGET_HEIGHT / 2);
  const joint = builder.addMoving(parts, middle);
  joint.rotation.z = upwardOf(line) - TAU / 4;
  dropWithState(builder, target, joint);
}

export function buildSpinner(builder: SceneBuilder, part: PartOf<'spinner'>): void {
  const line = lineOf(part);
  const lit = litLevel(builder.table, part.id);
  const lamp = builder.lighting.lamp(
    (moment) => 0.2 + (lit?.(moment) ?? 0) + moment.made(part.id, 0.25),
  );
  const width = Math.max(9, distance(line.from, line.to) - 12);
  const size = Math.min(12, 0.42 * width);
  const blade = plate(width, 28, 0.8, { ...print(builder.colourOf(part)), shade: 0.6 })
    .add(upright(slab(star(ORIGIN, size + 1.4, 0.42 * size + 0.7, 5), -1.1, 1.1)), print(INK))
    .add(upright(slab(star(ORIGIN, size, 0.42 * size, 5), -1.3, 1.3)), {
      colour: GOLD,
      glow: 3.5,
      lamp,
    });
  builder.lighting.pool(middleOf(line), { colour: BULB, radius: 80, strength: 2.5, lamp });
  hangSpinner(builder, part, blade);
}
