import { TAU } from '../../sim/math';
import { between, seeded } from '../../sim/random';
import { ORIGIN, points, rounded, star, symmetric } from '../../render/modelling/outlines';
import type { CabinetArt } from '../contract/cabinet-art';

const ROCKET = symmetric(points(0.01, 0.3, 0.07, 0.17, 0.07, -0.08, 0.15, -0.2, 0.04, -0.14));

export const CABINET_ART: CabinetArt = {
  body: 'table',
  marquee: rounded(symmetric(points(0.47, 0, 0.47, 0.86)), 0.06),
  colours: {
    paint: '#241a78',
    neon: '#ff2d95',
    letters: ['#ffffff', '#8fe0ff', '#ffd060', '#ff8a1e'],
  },
  slogan: 'SHOOT FOR THE RAMPS',
  paintPattern(painter) {
    const random = seeded(2);
    painter.box().fill('#0d0a38');
    painter
      .glow({ x: -0.5, y: 0.3 }, 0.9, '#1c58e0', 0.8)
      .glow({ x: 0.5, y: -0.2 }, 0.9, '#c0209a', 0.7);
    for (let count = 0; count < 130; count++) {
      const at = { x: between(random, -1, 1), y: between(random, -1, 1) };
      const size = count % 9 === 0 ? 0.04 : 0.012;
      painter.polygon(star(at, size, size / 3.5, 4)).fill('#dfe8ff');
    }
    for (const [index, colour] of ['#ffc21e', '#ff7414', '#ff2d95'].entries()) {
      const y = -0.62 - index * 0.11;
      painter.line(points(-1, y + 0.35, -0.4, y, 0.4, y, 1, y + 0.35)).stroke(colour, 0.06);
    }
  },
  paintEmblem(painter) {
    const ring = (from: number): void => {
      painter.context.beginPath();
      painter.context.ellipse(0, 0, 1.15, 0.26, 0.3, from, from + TAU / 2);
      painter.stroke('#ffe2a8', 0.13).stroke('#c8641e', 0.03);
    };
    ring(0);
    painter
      .circle(ORIGIN, 0.62)
      .fill('#ff9a3c')
      .inside(() => {
        for (const y of [-0.36, -0.06, 0.26])
          painter.line(points(-0.7, y - 0.2, 0.7, y + 0.2)).stroke('#b8401e', 0.11);
        painter
          .glow({ x: 0.5, y: -0.5 }, 1, '#2a0838')
          .glow({ x: -0.3, y: 0.35 }, 0.45, '#fff0c0', 0.8);
      });
    ring(TAU / 2);
    painter.at({ x: -1.35, y: 0.3 }, -0.5, () => {
      painter.context.scale(1.7, 1.7);
      painter.polygon(points(-0.04, -0.14, 0, -0.4, 0.04, -0.14)).fill('#ffb020');
      painter.polygon(ROCKET).fill('#f0f4ff').circle({ x: 0, y: 0.1 }, 0.035).fill('#1890e0');
    });
  },
  buildTopper(kit) {
    for (const x of [-0.34, 0.34])
      kit.ball([x, 0.1, 0.02], [0.05, 0.05, 0.08], x < 0 ? '#18c8ff' : '#ff2d95', 2);
  },
};
