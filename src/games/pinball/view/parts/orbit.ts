// Its lines are unseen. It shows as the paint on its lane, and as an arrow.
import { lineOf } from '../../rules/table/fields';
import { middleOf } from '../../rules/table/units';
import { arrowsTo, forwardOf, type PartView } from './part-view';

export const ORBIT: PartView<'orbit'> = {
  inserts: (part) => arrowsTo(middleOf(lineOf(part)), forwardOf(lineOf(part))),
  lanes: (part) =>
    [part.exit, part.points].map((points) => ({
      at: middleOf(lineOf({ points })),
      heading: forwardOf(lineOf({ points })),
      use: 'orbit',
    })),
};
