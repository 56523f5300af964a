import {
  mirrored,
  ORIGIN,
  points,
  regular,
  rounded,
  symmetric,
} from '../../render/modelling/outlines';
import type { CabinetArt } from '../contract/cabinet-art';

const INK = '#16062c';

export const CABINET_ART: CabinetArt = {
  body: {
    width: 0.8,
    profile: rounded(
      points(0.36, 0, 0.36, 0.72, 0.64, 0.88, 0.6, 1.06, 0.22, 1.16, 0.18, 1.56, 0.44, 1.72),
      0.14,
      false,
    ),
  },
  marquee: rounded(symmetric(points(0.45, 0, 0.47, 0.2, 0.36, 0.39)), 0.14),
  colours: { paint: '#f0a010', neon: '#ffc21e', letters: ['#fff6c0', '#ffc830', '#ff7a1e'] },
  slogan: 'EAT OR BE EATEN',
  paintPattern(painter) {
    painter.box().fill('#1c0860');
    for (let row = -4; row <= 4; row++) {
      for (let column = -5; column <= 5; column++) {
        painter
          .polygon(regular({ x: column * 0.24, y: (row + (column & 1) / 2) * 0.277 }, 0.145, 6))
          .fill((row * 3 + column) % 4 === 0 ? '#4a18c0' : '#2c0c88');
      }
    }
    for (const [index, colour] of ['#ffc21e', '#ff2e9a'].entries()) {
      const y = -0.72 - index * 0.12;
      painter.line(points(-1, y, -0.5, y + 0.16, 0, y, 0.5, y + 0.16, 1, y)).stroke(colour, 0.055);
    }
  },
  paintEmblem(painter) {
    painter
      .polygon(points(-0.22, 0.7, 0.1, 1.25, 0.3, 0.7))
      .fill('#ffc21e')
      .stroke(INK, 0.06);
    painter.circle(ORIGIN, 0.88).fill('#ff6a00').stroke(INK, 0.08);
    painter
      .polygon(rounded(points(-0.7, -0.08, 0.7, -0.08, 0.45, -0.66, -0.45, -0.66), 0.15))
      .fill('#38040c');
    for (const side of [-1, 1]) {
      painter
        .circle({ x: side * 0.3, y: 0.32 }, 0.25)
        .fill('#ffffff')
        .stroke(INK, 0.05);
      painter
        .circle({ x: side * 0.25, y: 0.29 }, 0.09)
        .fill(INK)
        .stroke('#2890ff', 0.07);
      painter.line(mirrored(points(0.05, 0.47, 0.55, 0.66), side)).stroke(INK, 0.1);
    }
    for (const x of [-0.45, -0.15, 0.15, 0.45])
      painter.polygon(points(x - 0.14, -0.08, x, -0.38, x + 0.14, -0.08)).fill('#ffffff');
    for (const x of [-0.3, 0, 0.3])
      painter.polygon(points(x - 0.12, -0.66, x, -0.42, x + 0.12, -0.66)).fill('#ffffff');
  },
  buildTopper(kit) {
    kit.ball([0, 0.16, 0.14], 0.15, '#ff6200', 0.4);
    kit.ball([0, 0.07, 0.09], [0.115, 0.07, 0.055], '#30040a');
    kit.plate(points(-0.03, 0.27, 0.03, 0.37, 0.06, 0.27), 0.16, '#ffc21e', 0.6);
    for (const side of [-1, 1]) {
      kit.ball([side * 0.05, 0.055, 0.2], 0.044, '#ffffff', 0.7);
      kit.ball([side * 0.044, 0.02, 0.198], 0.02, '#0a3070');
    }
    for (const x of [-0.075, -0.025, 0.025, 0.075])
      kit.plate(points(x - 0.022, 0.13, x, 0.08, x + 0.022, 0.13), -0.005, '#ffffff', 0.7);
    for (const x of [-0.05, 0, 0.05])
      kit.plate(points(x - 0.02, 0.045, x, 0.085, x + 0.02, 0.045), -0.005, '#ffffff', 0.7);
  },
};
