import { itemAt } from '../../sim/data';
import { between, seeded } from '../../sim/random';
import { ORIGIN, points, regular, rounded, symmetric } from '../../render/modelling/outlines';
import type { CabinetArt } from '../contract/cabinet-art';
import { ALIENS, drawingOf } from './drawings';

const PIXEL = 0.125;

export const CABINET_ART: CabinetArt = {
  body: {
    width: 0.78,
    profile: points(0.5, 0, 0.33, 0.6, 0.63, 0.9, 0.6, 1.03, 0.22, 1.2, 0.2, 1.5, 0.46, 1.72),
  },
  marquee: rounded(symmetric(points(0.39, 0, 0.51, 0.27, 0.44, 0.36)), 0.012),
  colours: {
    paint: '#1c5048',
    neon: '#35ff62',
    letters: ['#ffffff', '#c0ffe0', '#c8ff50', '#48d830'],
  },
  slogan: 'KEEP THE LIGHTS ON',
  paintPattern(painter) {
    const random = seeded(6);
    painter
      .box()
      .fill(painter.linear({ x: 0, y: 1 }, { x: 0, y: -1 }, '#030818', '#052c30', '#0c7048'));
    for (let count = 0; count < 70; count++) {
      painter
        .circle({ x: between(random, -1, 1), y: between(random, -0.3, 1) }, 0.006)
        .fill('#d0ffe8');
    }
    for (let left = -1; left < 1; left += 0.13) {
      const height = between(random, 0.25, 0.65);
      painter.box({ left, bottom: -1, width: 0.12, height }).fill('#020c18');
      for (let y = 0.05; y < height - 0.05; y += 0.06) {
        painter
          .box({
            left: left + between(random, 0.015, 0.07),
            bottom: y - 1,
            width: 0.03,
            height: 0.022,
          })
          .fill('#ffd060');
      }
    }
  },
  paintEmblem(painter) {
    const { rows, colours } = drawingOf(ALIENS.moth);
    for (const [line, row] of rows.entries()) {
      for (const [column, mark] of [...row].entries()) {
        const colour = colours[mark];
        const corner = {
          left: (column - itemAt(rows, 0).length / 2) * PIXEL,
          bottom: (rows.length / 2 - line - 1) * PIXEL,
        };
        if (colour) painter.box({ ...corner, width: PIXEL, height: PIXEL }).fill(colour);
      }
    }
  },
  buildTopper(kit) {
    kit.tube(
      [
        [0, 0.16, 0],
        [0, 0.16, 0.12],
      ],
      0.03,
      '#35ff62',
      0.6,
    );
    kit.ball([0, 0.16, 0.13], [0.25, 0.25, 0.05], '#8a90d0', 0.25);
    kit.ball([0, 0.16, 0.18], 0.095, '#40ff80', 0.7);
    for (const { x, y } of regular(ORIGIN, 0.25, 16))
      kit.ball([x, 0.16 + y, 0.13], 0.014, '#ff2d95', 4);
  },
};
