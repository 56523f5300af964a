// The cover over the drain, with its two instruction cards.
import { formatScore } from '../../../../platform/format';
import type { Point } from '../../../../sim/math';
import { around } from '../../../../render/modelling/canvas-painter';
import { encloses, points } from '../../../../render/modelling/outlines';
import { raised, wire } from '../../../../render/modelling/solids';
import { INNER_HALF_WIDTH } from '../dimensions';
import { plastic } from '../fittings';
import type { SceneBuilder } from '../scene-builder';
import type { Theme } from '../../themes/theme';

const HEIGHT = 30;
/** From right to left, a little behind the walls that lead to the drain. */
const LIP = points(244, 156, 40, 39, -40, 39, -INNER_HALF_WIDTH, 187);
const OUTLINE = [...points(-INNER_HALF_WIDTH, 0, 244, 0), ...LIP];

export function isUnderApron(at: Point): boolean {
  return encloses(OUTLINE, at);
}

export interface ApronCard extends Point {
  title: string;
  detail: string;
}

/** Without its cards. Returns their places and words, for a theme to paint on `prints`. */
export function buildBareApron(builder: SceneBuilder, theme: Theme): ApronCard[] {
  const spaces = points(-116, 42, 116, 42, -264, 132).map((at) => ({ ...at, radius: 22 }));
  plastic(builder, theme, { outline: OUTLINE, use: 'apron', spaces }, HEIGHT);
  for (const side of [LIP.slice(0, 2), LIP.slice(2)])
    builder.fixtures.add(wire(raised(side, HEIGHT - 2), 2.6, 16), builder.finishes.wire);
  return [
    { x: -196, y: 82, title: 'FREE PLAY', detail: '1 OR 3 BALLS' },
    { x: 190, y: 82, title: 'ONE BALL', detail: `GOAL ${formatScore(builder.table.rules.goal)}` },
  ];
}

export function buildApron(builder: SceneBuilder, theme: Theme): void {
  const { prints, palette } = builder;
  for (const { x, y, title, detail } of buildBareApron(builder, theme)) {
    prints
      .box(around({ x, y }, 78, 30), 5)
      .fill(palette.ink)
      .stroke(palette.left, 1);
    prints.text(title, { x, y: y + 6 }, 10.5, { colour: palette.prize });
    prints.text(detail, { x, y: y - 7 }, Math.min(8.5, 70 / prints.textWidth(detail)), {
      colour: palette.pale,
    });
  }
  prints.text('AFTERGLOW', { x: 0, y: 20 }, 10, { colour: palette.left });
}
