import { itemAt } from '../../sim/data';
import { TAU } from '../../sim/math';
import { between, seeded } from '../../sim/random';
import { ORIGIN, points, polar, regular, rounded } from '../../render/modelling/outlines';
import type { CabinetArt, Triple } from '../contract/cabinet-art';

const BUBBLES = ['#ff3c50', '#ffd030', '#38a0ff', '#40e070', '#b868ff', '#ff8ad0'];
const SCALLOPS = Array.from({ length: 57 }, (_, step) => {
  const angle = (step / 56) * Math.PI;
  const swell = 1 + 0.1 * Math.abs(Math.sin(angle * 7));
  return { x: Math.cos(angle) * 0.46 * swell, y: 0.15 + Math.sin(angle) * 0.24 * swell };
});

export const CABINET_ART: CabinetArt = {
  body: {
    width: 0.8,
    hasPorthole: true,
    profile: rounded(
      // prettier-ignore
      points(
        0.34, 0,  0.48, 0.24,  0.3, 0.56,  0.64, 0.88,  0.58, 1.06,
        0.2, 1.18,  0.32, 1.42,  0.2, 1.6,  0.42, 1.72,
      ),
      0.15,
      false,
    ),
  },
  marquee: [...points(-0.41, 0, 0.41, 0), ...SCALLOPS],
  colours: {
    paint: '#0a78b0',
    neon: '#18c8ff',
    letters: ['#ffffff', '#b0f4ff', '#ffe070', '#ffa030'],
  },
  slogan: 'SPIN THE DEEP',
  paintPattern(painter) {
    const random = seeded(4);
    painter
      .box()
      .fill(painter.linear({ x: 0, y: 1 }, { x: 0, y: -1 }, '#0a6cc0', '#063878', '#031844'));
    for (let count = 0; count < 46; count++) {
      const at = { x: between(random, -1, 1), y: between(random, -0.7, 1) };
      painter.circle(at, between(random, 0.012, 0.045)).stroke('#7fdcff88', 0.007);
    }
    for (let x = -1; x < 1; x += 0.07) {
      const height = between(random, 0.3, 0.8);
      const frond = Array.from({ length: 14 }, (_, step) => ({
        x: x + 0.025 * Math.sin(step + x * 30),
        y: (height * step) / 13 - 1,
      }));
      painter.line(frond).stroke(height > 0.7 ? '#e048b0' : '#18b888', 0.024);
    }
  },
  paintEmblem(painter) {
    for (const [index, at] of regular(ORIGIN, 0.66, 6).entries()) {
      painter.circle(at, 0.32).fill(itemAt(BUBBLES, index)).stroke('#04204c', 0.05);
      painter.circle(polar(at, 0.14, 2.2), 0.07).fill('#ffffffcc');
    }
    painter
      .circle(ORIGIN, 0.3)
      .fill('#f0b048')
      .stroke('#04204c', 0.05)
      .polygon(regular(ORIGIN, 0.15, 6))
      .fill('#7a4410');
  },
  buildTopper(kit) {
    kit.ball([0, 0.15, 0.17], [0.13, 0.13, 0.09], '#ff4fb0', 0.7);
    for (const { x, y } of regular(ORIGIN, 0.125, 12))
      kit.ball([x, 0.15 + y, 0.13], 0.024, '#ffb0e0', 1);
    for (const x of [-0.08, -0.04, 0, 0.04, 0.08]) {
      kit.tube(
        [0, 1, 2, 3, 4].map((step): Triple => [
          x * (1 + step / 5) + 0.012 * Math.sin(step * 2),
          0.08,
          0.12 - step * 0.04,
        ]),
        0.005,
        '#ff2d95',
        2.4,
      );
    }
    for (const [x, z, radius] of [
      [0.3, 0.05, 0.035],
      [0.36, 0.15, 0.025],
      [0.3, 0.23, 0.016],
      [-0.32, 0.04, 0.028],
      [-0.37, 0.13, 0.018],
    ] as const) {
      kit.tube(
        Array.from({ length: 11 }, (_, step): Triple => [
          x + radius * Math.cos((step * TAU) / 10),
          0.1,
          z + radius * Math.sin((step * TAU) / 10),
        ]),
        0.005,
        '#18c8ff',
        2.5,
      );
    }
  },
};
