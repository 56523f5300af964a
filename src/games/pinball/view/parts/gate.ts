import { distance } from '../../../../sim/math';
import { lineOf } from '../../rules/table/fields';
import { hang, plate } from './hanger';
import type { PartView } from './part-view';

export const GATE: PartView<'gate'> = {
  build(builder, gate) {
    const line = lineOf(gate);
    const flap = hang(
      builder,
      line,
      plate(distance(line.from, line.to) - 10, 20, builder.finishes.wire, 10),
    );
    builder.animate((moment) => {
      flap.rotation.x = 0.25 + 1.2 * Math.abs(moment.wobble('gate', 0.8, 1.6, gate.index));
    });
  },
};
