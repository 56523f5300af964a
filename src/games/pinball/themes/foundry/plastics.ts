// The sheets over the playfield are painted as iron: grates, decks of tread plate, and rock around the edge.
import type { Point } from '../../../../sim/math';
import { faded, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { clouds } from '../../../../render/modelling/noise';
import { boundsOf, closed, points } from '../../../../render/modelling/outlines';
import { centreOf } from '../../rules/table/units';
import type { Plastic } from '../theme';
import { basalt } from './art/basalt';
import { hazard, inset, plate, rivets, tread } from './art/metalwork';
import { AMBER, EMBER, FIRE, GILT, INK } from './palette';

/** A cover that is wider than this is the one that runs round the cabinet. */
const WIDEST_ISLAND = 450;
const SLOT_SPACING = 13;

export function paintPlastic(
  painter: CanvasPainter,
  { outline, holes = [], use, colour }: Plastic,
): void {
  const bounds = boundsOf(outline);
  // Wider than the sheet, or its cut edge would show the blank canvas.
  painter.polygon(outline).stroke(GILT, 2);
  if (use === 'slingshot') return paintGrate(painter, outline);
  const isRock = use === 'cover' && bounds.width > WIDEST_ISLAND;
  plate(painter, outline, 'dark', 1.6, () => {
    if (colour) painter.box(bounds).fill(faded(colour, 0.3));
    if (isRock) basalt(painter, bounds, 25, ({ x, y }) => 1.7 * clouds(x / 130, y / 130, 1) ** 2);
    else tread(painter, bounds);
    for (const edge of [outline, ...holes]) {
      if (isRock) painter.polygon(edge).stroke(INK, 19).stroke('#4a4440', 17);
      else hazard(painter, inset(closed(edge), use === 'apron' ? 9 : 6), use === 'apron' ? 12 : 7);
      painter.polygon(edge).stroke(INK, 5).stroke(GILT, 3);
    }
  });
  if (isRock) rivets(painter, outline, 5, 18);
}

/** A furnace door, with the fire showing through its slots. */
function paintGrate(painter: CanvasPainter, outline: readonly Point[]): void {
  const { left, bottom, width, height } = boundsOf(outline);
  const lean = centreOf(outline).x < 0 ? -8 : 8;
  plate(painter, outline, 'dark', 1.6, () => {
    for (let y = bottom; y < bottom + height; y += SLOT_SPACING)
      painter
        .line(points(left, y - lean, left + width, y + lean))
        .stroke(INK, 7.5)
        .stroke(EMBER, 5.4)
        .stroke(FIRE, 3.8)
        .stroke(AMBER, 1.4);
    painter.polygon(outline).stroke(INK, 25).stroke('#221f1e', 23);
  });
  rivets(painter, outline, 7.5, 22);
}
