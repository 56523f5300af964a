import { itemAt } from '../../../../sim/data';
import { distance, lerp, TAU } from '../../../../sim/math';
import type { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, star } from '../../../../render/modelling/outlines';
import { slab, upright } from '../../../../render/modelling/solids';
import type { PartOf } from '../../rules/table/build';
import { lineOf } from '../../rules/table/fields';
import { middleOf } from '../../rules/table/units';
import type { SceneBuilder } from '../scene-builder';
import { hang, plate } from './hanger';
import { arrowsTo, upwardOf, type PartView } from './part-view';

export const SPINNER: PartView<'spinner'> = {
  inserts: (part) => arrowsTo(middleOf(lineOf(part)), upwardOf(lineOf(part))),
  build(builder, part, theme) {
    const line = lineOf(part);
    const colour = builder.colourOf(part);
    const lamp = builder.lighting.lamp((moment) => 0.25 + 1.2 * moment.made(part.id, 0.25));
    const blade = plate(
      distance(line.from, line.to) - 12,
      30,
      { colour: builder.palette.ink, shade: 6 },
      0,
    );
    const emblem = theme.emblems?.drop ?? star(ORIGIN, 8, 3.4, 5);
    blade.add(upright(slab(emblem, -1.2, 1.2).scale(1.625, 1.625, 1)), {
      colour,
      shade: 0.4,
      glow: 8,
      lamp,
    });
    builder.lighting.pool(middleOf(line), { colour, radius: 90, strength: 3, lamp });
    hangSpinner(builder, part, blade);
  },
};

/** `blade` is built about its axle. */
export function hangSpinner(
  builder: SceneBuilder,
  part: PartOf<'spinner'>,
  blade: MeshBatch,
): void {
  const joint = hang(builder, lineOf(part), blade);
  builder.animate(({ frame: { before, now, blend } }) => {
    const from = itemAt(before.spinners, part.index).turn;
    const to = itemAt(now.spinners, part.index).turn;
    joint.rotation.x = TAU * lerp(from + Math.round(to - from), to, blend);
  });
}
