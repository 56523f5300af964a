import { TAU } from '../../../../sim/math';
import { polar } from '../../../../render/modelling/outlines';
import { wire } from '../../../../render/modelling/solids';
import { lineOf } from '../../rules/table/fields';
import { middleOf } from '../../rules/table/units';
import { upwardOf, type PartView } from './part-view';

const HALF_LENGTH = 13;
const ARCH = [-1, 3, 4.5, 3, -1].map((height, step) => ({ x: 0, y: (step - 2) * 6, height }));

export const ROLLOVER: PartView<'rollover'> = {
  footprints(part) {
    const line = lineOf(part);
    return [
      {
        role: 'print',
        line: [-1, 1].map((way) => polar(middleOf(line), way * HALF_LENGTH, upwardOf(line))),
        radius: 3,
      },
    ];
  },
  inserts(part) {
    const line = lineOf(part);
    const label = part.lane === 'outlane' ? '!' : '*';
    return [30, 44, 58, -30].map((gap) => ({
      ...polar(middleOf(line), gap, upwardOf(line)),
      size: 9,
      label,
    }));
  },
  lanes: (part) => [
    { at: middleOf(lineOf(part)), heading: upwardOf(lineOf(part)) + Math.PI, use: part.lane },
  ],
  build(builder, part) {
    const line = lineOf(part);
    const [at, heading] = [middleOf(line), upwardOf(line)];
    const slot = [-1, 1].map((way) => polar(at, way * HALF_LENGTH, heading));
    builder.playfield.line(slot).stroke(builder.palette.pale, 5.5).stroke('#000000', 4);
    builder.fixtures.add(wire(ARCH, 0.9).rotateZ(heading - TAU / 4), builder.finishes.wire, at);
    const lamp = builder.lighting.lamp((moment) => moment.made(part.id, 0.7));
    builder.lighting.pool(at, { colour: builder.colourOf(part), radius: 70, strength: 4, lamp });
  },
};
