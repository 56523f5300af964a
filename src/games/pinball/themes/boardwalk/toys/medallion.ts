// The sun, painted on the playfield, in a wheel of fortune with a place for each of ten lamps.
import { DEGREE, TAU } from '../../../../../sim/math';
import { ORIGIN, polar } from '../../../../../render/modelling/outlines';
import type { PartOf } from '../../../rules/table/build';
import type { SceneBuilder } from '../../../view/scene-builder';
import { sun } from '../art/motifs';
import { oval, Pen, scalloped } from '../art/pen';
import { DEEP, RED, TEAL, WHITE } from '../palette';

export const MEDALLION = { radius: 92, lampRadius: 70 };
const LOBES = 30;

export function paintMedallion({ playfield }: SceneBuilder, toy: PartOf<'toy'>): void {
  const pen = new Pen(playfield);
  playfield.at(toy, toy.angle * DEGREE, () => {
    pen.ink(scalloped(ORIGIN, MEDALLION.radius - 1, LOBES, 5), toy.colour ?? TEAL, 1.4);
    for (let lobe = 0; lobe < LOBES; lobe++) {
      const { x, y } = polar(ORIGIN, MEDALLION.radius - 1.5, ((lobe + 0.5) * TAU) / LOBES);
      pen.ink(oval(x, y, 1.9), WHITE, 0.5);
    }
    pen.stamp(() => pen.rays(ORIGIN, 86, 10, [RED, WHITE], 1.2), ORIGIN, 1, 1, TAU / 20);
    pen.ink(oval(0, 0, 54), DEEP, 1.3).stamp(sun, ORIGIN, 1.04);
  });
}
