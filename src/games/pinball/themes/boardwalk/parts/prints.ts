// Lettering and inserts, each on a screen-printed frame.
import { DEGREE } from '../../../../../sim/math';
import { ORIGIN } from '../../../../../render/modelling/outlines';
import type { PartOf } from '../../../rules/table/build';
import { buildShotLamps, INSERT } from '../../../view/parts/insert';
import { TEXT } from '../../../view/parts/text';
import type { SceneBuilder } from '../../../view/scene-builder';
import type { Theme } from '../../theme';
import { Pen, rectangle } from '../art/pen';
import { paintRibbon } from '../art/ribbon';
import { DEEP, GOLD, RED, WHITE } from '../palette';

/** In the arrow's size. */
const PENNANT = 'M0 2L1.35-1.1V-2.9L0-2.1L-1.35-2.9V-1.1Z';
/** Of a logo's letters, as a share of its size. The ribbon takes up the rest. */
const LOGO_LETTERS = 0.84;

export function paintText(builder: SceneBuilder, part: PartOf<'text'>, theme: Theme): void {
  const { text = builder.table.file.name, size, style, colour } = part;
  if (style !== 'plain')
    for (const painter of [builder.playfield, builder.prints]) {
      const pen = new Pen(painter);
      painter.at(part, part.angle * DEGREE, () => {
        if (style === 'logo')
          return paintRibbon(pen, text, ORIGIN, LOGO_LETTERS * size, 500, colour);
        const width = size * (painter.textWidth(text) + 0.8);
        pen.ink(rectangle(0, 0, width, 1.7 * size, 0.25 * size), colour ? DEEP : RED);
        pen.line(rectangle(0, 0, width - 0.25 * size, 1.45 * size, 0.15 * size), 0.06 * size, GOLD);
      });
    }
  if (style !== 'logo') TEXT.build?.(builder, part, theme);
}

export function buildInsert(builder: SceneBuilder, insert: PartOf<'insert'>, theme: Theme): void {
  if (insert.shape !== 'shot') return INSERT.build?.(builder, insert, theme);
  const pen = new Pen(builder.playfield);
  const { size, angle } = insert;
  pen.stamp(
    () => pen.line(PENNANT, 0.42).line(PENNANT, 0.28, WHITE).ink(PENNANT, DEEP, 0.07),
    insert,
    size,
    size,
    angle * DEGREE,
  );
  buildShotLamps(builder, insert, [1.45]);
}
