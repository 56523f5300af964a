import { DEGREE, TAU } from '../../../../sim/math';
import { faded } from '../../../../render/modelling/canvas-painter';
import { points, polar } from '../../../../render/modelling/outlines';
import type { PartOf } from '../../rules/table/build';
import { levelOf, litTest } from '../insert-levels';
import { buildLens } from '../lens';
import type { SceneBuilder } from '../scene-builder';
import type { PartView } from './part-view';

/** A shot's arrow is followed by these. Each is a distance behind it, in the arrow's size. */
const CHEVRONS = [1.55, 2.5];
/** Its panel, in the same unit. */
const PANEL = points(-1.3, 2.4, -1.25, -3, 0, -3.75, 1.25, -3, 1.3, 2.4);

export const INSERT: PartView<'insert'> = {
  footprints(insert) {
    const { shape, size } = insert;
    const angle = insert.angle * DEGREE;
    if (shape === 'shot')
      return [
        {
          role: 'print',
          line: [0.3, -1, -2.4].map((way) => polar(insert, way * size, angle + TAU / 4)),
          radius: 1.25 * size,
        },
      ];
    const line =
      shape === 'plate' ? [-1, 1].map((way) => polar(insert, way * size, angle)) : [insert];
    return [{ role: 'print', line, radius: size + 1 }];
  },
  build(builder, insert) {
    const { shape } = insert;
    if (shape === 'shot') return buildShotArrow(builder, insert);
    const lens = {
      ...insert,
      shape,
      colour: builder.colourOf(insert),
      angle: insert.angle * DEGREE,
    };
    buildLens(builder, lens, levelOf(builder.table, insert));
  },
};

/** An arrow and its chevrons on a painted panel. With an objective, it shines only while its shot is wanted. */
function buildShotArrow(builder: SceneBuilder, insert: PartOf<'insert'>): void {
  const { playfield: painter, palette } = builder;
  const { size } = insert;
  const colour = builder.colourOf(insert);
  const angle = insert.angle * DEGREE;
  painter.at(insert, angle, () => {
    painter.context.scale(size, size);
    const fade = (to: number, ...colours: string[]): CanvasGradient =>
      painter.linear({ x: 0, y: 2.4 }, { x: 0, y: to }, ...colours);
    painter
      .polygon(PANEL)
      .fill(fade(-3.75, faded(colour, 0.45), faded(palette.ink, 0.9), faded(palette.ink, 0.85)));
    painter.stroke(palette.ink, 0.26).stroke(colour, 0.1);
  });
  buildShotLamps(builder, insert);
}

/** Without the panel, for a theme that paints its own. */
export function buildShotLamps(
  builder: SceneBuilder,
  insert: PartOf<'insert'>,
  chevrons = CHEVRONS,
): void {
  const { table } = builder;
  const { size, shows, status } = insert;
  const colour = builder.colourOf(insert);
  const angle = insert.angle * DEGREE;
  const isLit = litTest(table, shows);
  const statusLevel = status && levelOf(table, insert);
  const isCombo = table.rules.combos?.shots.some((shot) =>
    table.shots.get(shot)?.madeBy.has(shows ?? ''),
  );
  const phase = insert.x / 480;
  for (const [step, behind] of [0, ...chevrons].entries()) {
    const isHead = step === 0;
    const at = polar(insert, -behind * size, angle + TAU / 4);
    const style = isHead
      ? ({ shape: 'arrow', size } as const)
      : ({ shape: 'chevron', size: 0.77 * size } as const);
    const lamp = buildLens(builder, { ...at, ...style, colour, angle }, (moment) => {
      if (statusLevel) return statusLevel(moment);
      const { turn, state, objective } = moment;
      const hit = 1.3 * moment.made(shows, 1);
      if (!objective)
        return hit + (isHead ? 0.55 : 0.2) + 0.75 * moment.chase(phase - step * 0.13, 0.8);
      const running = moment.chase(-step * 0.2, 2);
      if (isLit(moment)) return hit + (isHead ? moment.blink : 0.3 + running);
      return hit + (isCombo && !isHead && turn && state.tick < turn.combo.until ? running : 0);
    });
    if (isHead) builder.lighting.glare(at, 2, { colour, radius: 2 * size, strength: 0.9, lamp });
  }
}
