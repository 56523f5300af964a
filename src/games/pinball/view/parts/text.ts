import { DEGREE } from '../../../../sim/math';
import { polar } from '../../../../render/modelling/outlines';
import { HALF_WIDTH } from '../../rules/table/cabinet';
import type { PartView } from './part-view';

/** About how wide a letter is, as a share of its size. */
const LETTER_WIDTH = 0.85;

export const TEXT: PartView<'text'> = {
  footprints(part, { file }) {
    const { text = file.name, size, angle } = part;
    const half = Math.min(HALF_WIDTH, ((text.length * LETTER_WIDTH - 1) * size) / 2);
    return [
      {
        role: 'print',
        line: [-half, half].map((way) => polar(part, way, angle * DEGREE)),
        radius: size * 0.6,
      },
    ];
  },
  build({ playfield, prints, table }, part, theme) {
    const lettering = { ...theme.lettering[part.style], angle: part.angle * DEGREE };
    if (part.colour) lettering.colour = part.colour;
    const { text = table.file.name } = part;
    const size = Math.min(part.size, (2 * HALF_WIDTH) / playfield.textWidth(text, lettering));
    // On both, so that it shows on whichever is uppermost there.
    for (const painter of [playfield, prints]) painter.text(text, part, size, lettering);
  },
};
