// The print on the plastics. They are brighter than the playfield, so that lanes read as channels between them.
import { faded, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { boundsOf } from '../../../../render/modelling/outlines';
import type { Plastic } from '../theme';
import { INK, ORANGE, PALE, PINK, VIOLET } from './palette';
import type { SpaceArt } from './space-art';

export function paintPlastic(
  painter: CanvasPainter,
  { outline, holes = [], use, colour, spaces }: Plastic,
  art: SpaceArt,
): void {
  const bounds = boundsOf(outline);
  // Wider than the sheet, or its cut edge would show the blank canvas.
  painter.polygon(outline).stroke(PALE, 2);
  painter.inside(() => {
    painter
      .image(art.nebula)
      .fill(
        use === 'apron'
          ? '#0b0e30bb'
          : use === 'slingshot'
            ? '#34188ad0'
            : faded(colour ?? '#1c2cb0', colour ? 0.62 : 0.4),
      );
    for (const [index, space] of spaces.entries()) {
      painter.glow(
        space,
        use === 'slingshot' ? 70 : 3 * space.radius,
        use === 'slingshot' ? (colour ?? PINK) : index % 2 ? PINK : VIOLET,
        0.55,
      );
      if (index % 3 === 2) art.ringedPlanet(painter, space, 0.5 * space.radius);
      else
        art.planet(
          painter,
          space,
          0.7 * space.radius,
          space.x < 0 === (index % 2 === 0) ? art.ice : art.gas,
        );
    }
    art.stars(painter, 300 * (bounds.width / 400) * (bounds.height / 400), bounds);
    for (const edge of [outline, ...holes]) {
      painter.polygon(edge);
      if (use === 'apron')
        painter.stroke(INK, 24).stroke(ORANGE, 19).stroke(INK, 16).stroke(PINK, 11).stroke(INK, 8);
      else
        painter
          .stroke(INK, 11)
          .stroke(use === 'cover' && !colour ? VIOLET : ORANGE, 8.4)
          .stroke(INK, 4.8)
          .stroke(PALE, 2.2);
    }
  });
}
