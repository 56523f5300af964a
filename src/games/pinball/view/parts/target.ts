// What drop and stand-up targets have in common.
import type { Object3D } from 'three';
import { distance, TAU, type Point } from '../../../../sim/math';
import { MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, polar, roundedBox } from '../../../../render/modelling/outlines';
import { slab, upright } from '../../../../render/modelling/solids';
import { TARGET_RADIUS } from '../../rules/parts/target';
import { lineOf, type Pair } from '../../rules/table/fields';
import { middleOf } from '../../rules/table/units';
import type { Footprint } from '../layout/layout';
import type { SceneBuilder } from '../scene-builder';
import { upwardOf, type InsertPlace } from './part-view';

export const TARGET_HEIGHT = 25;
const EMBLEM_HEIGHT = 14;

type Target = { points: readonly Pair[] };

export function targetFootprints(target: Target): Footprint[] {
  const { from, to } = lineOf(target);
  return [{ role: 'solid', line: [from, to], radius: TARGET_RADIUS }];
}

/** In front of it, or else behind. */
export function targetInserts(target: Target): InsertPlace[] {
  const line = lineOf(target);
  return [-19, -30, -42, 19, 30].map((gap) => ({
    ...polar(middleOf(line), gap, upwardOf(line)),
    size: 8.5,
    label: '*',
  }));
}

/** It has a face on both sides. `isStill` bakes its shadow. */
export function buildTarget(
  builder: SceneBuilder,
  target: Target,
  finish: Finish,
  emblem: Point[],
  isStill: boolean,
): Object3D {
  const line = lineOf(target);
  const width = distance(line.from, line.to) + 2 * TARGET_RADIUS - 1;
  const frame = roundedBox({ left: -width / 2, bottom: 0, width, height: TARGET_HEIGHT }, 3.5);
  const face = roundedBox(
    { left: 1 - width / 2, bottom: 3, width: width - 2, height: TARGET_HEIGHT - 4.5 },
    Math.min(6, width / 3),
  );
  const proud = TARGET_RADIUS + 0.4;
  const parts = new MeshBatch()
    .add(upright(slab(frame, -1, 1)), builder.finishes.chrome)
    .add(upright(slab(face, -TARGET_RADIUS, TARGET_RADIUS, 0.9)), finish)
    .add(
      upright(slab(emblem, -proud, proud)),
      { ...builder.finishes.bat, glow: 0.3 },
      ORIGIN,
      EMBLEM_HEIGHT,
    );
  const joint = builder.addMoving(parts, middleOf(line));
  joint.rotation.z = upwardOf(line) - TAU / 4;
  if (isStill) builder.castAtRest(parts, joint);
  return joint;
}
