import type { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { wire, type RaisedPoint } from '../../../../render/modelling/solids';
import { distance, lerp } from '../../../../sim/math';
import { DARK_STEEL } from '../palette';

const SPACING = 0.5;

/** A cord that sags from each hook to the next. `hang` adds a flag or a bulb at each place along it. */
export function hangGarland(
  batch: MeshBatch,
  hooks: readonly RaisedPoint[],
  sag: number,
  hang: (at: RaisedPoint, index: number) => void,
): void {
  for (const [hook, from] of hooks.entries()) {
    const to = hooks[hook + 1];
    if (!to) return;
    const steps = Math.ceil(distance(from, to) / SPACING);
    const path = Array.from({ length: steps + 1 }, (_, step) => {
      const share = step / steps;
      const height = lerp(from.height, to.height, share) - 4 * sag * share * (1 - share);
      return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), height };
    });
    batch.add(wire(path, 0.018, steps, 3), DARK_STEEL);
    for (const [index, at] of path.slice(1).entries()) hang(at, index);
  }
}
