// A window on a ringed planet, painted on the playfield, with a track for ten lamps around it.
import { DEGREE, TAU } from '../../../../../sim/math';
import { around } from '../../../../../render/modelling/canvas-painter';
import { ORIGIN } from '../../../../../render/modelling/outlines';
import type { PartOf } from '../../../rules/table/build';
import type { SceneBuilder } from '../../../view/scene-builder';
import { CYAN, INK, PALE, YELLOW } from '../palette';
import type { SpaceArt } from '../space-art';

export const MEDALLION = { radius: 88, lampRadius: 73, window: 57 };

export function paintMedallion(
  { playfield: painter }: SceneBuilder,
  toy: PartOf<'toy'>,
  art: SpaceArt,
): void {
  const { radius, lampRadius, window } = MEDALLION;
  const tick = (TAU * (radius + 7)) / 120;
  painter.at(toy, toy.angle * DEGREE, () => {
    painter.circle(ORIGIN, radius).fill('#080a2c').stroke(INK, 7).stroke(PALE, 1.8);
    painter.circle(ORIGIN, lampRadius).stroke('#1b2a80', 22);
    painter
      .circle(ORIGIN, radius + 7)
      .stroke(toy.colour ?? CYAN, 3, [tick, tick])
      .stroke(YELLOW, 7, [tick, 11 * tick]);
    painter.circle(ORIGIN, window).inside(() => {
      painter
        .image(art.nebula, around(ORIGIN, 200, 300))
        .fill('#05062888')
        .glow(ORIGIN, 72, '#ff7a30', 0.6);
      art.stars(painter, 50, around(ORIGIN, 2 * window));
    });
    painter.circle(ORIGIN, window).stroke(INK, 4.5).stroke(YELLOW, 1.4);
    art.ringedPlanet(painter, ORIGIN, 33);
  });
}
