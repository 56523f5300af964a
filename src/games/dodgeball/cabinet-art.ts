import { itemAt } from '../../sim/data';
import { ORIGIN, points, rounded, star, symmetric } from '../../render/modelling/outlines';
import type { CabinetArt } from '../contract/cabinet-art';

const MAPLE = ['#b8641e', '#a85818', '#c47228', '#ae5e20'];

export const CABINET_ART: CabinetArt = {
  body: {
    width: 0.88,
    profile: rounded(
      points(0.36, 0, 0.36, 0.84, 0.6, 0.88, 0.58, 1.05, 0.28, 1.16, 0.2, 1.64, 0.42, 1.72),
      0.03,
      false,
    ),
  },
  marquee: rounded(symmetric(points(0.5, 0, 0.5, 0.25, 0.3, 0.37)), 0.02),
  colours: { paint: '#c01824', neon: '#ff5024', letters: ['#ffffff', '#fff2d8', '#ffd060'] },
  slogan: 'HOME OF THE FIREFLIES',
  paintPattern(painter) {
    painter.box().fill('#8a4414');
    for (let board = 0; board < 24; board++) {
      painter
        .box({ left: board / 12 - 1, bottom: -1, width: 0.078, height: 2 })
        .fill(itemAt(MAPLE, board % MAPLE.length));
    }
    painter.circle({ x: 0, y: -0.2 }, 0.62).stroke('#fff2d8', 0.025);
    painter.box({ left: -1, bottom: 0.25, width: 2, height: 0.75 }).fill('#14246c');
    for (const y of [0.25, -0.82])
      painter
        .line(points(-1, y, 1, y))
        .stroke('#fff2d8', 0.1)
        .stroke('#d01828', 0.05);
  },
  paintEmblem(painter) {
    painter
      .circle(ORIGIN, 0.9)
      .fill(painter.radial({ x: -0.3, y: 0.35 }, 1.4, '#ff6a58', '#e01424', '#700410'))
      .stroke('#fff2d8', 0.1);
    painter.polygon(star(ORIGIN, 0.62, 0.26, 5)).fill('#fff2d8');
  },
  buildTopper(kit) {
    kit.ball([0, 0.16, 0.13], 0.14, '#f01820', 0.25);
    kit.plate(star({ x: 0, y: 0.125 }, 0.09, 0.038, 5), 0.012, '#fff2d8', 0.7);
    for (const side of [-1, 1]) {
      kit.tube(
        [
          [side * 0.22, 0.1, -0.04],
          [side * 0.3, 0.1, 0.26],
        ],
        0.006,
        '#dddde8',
        0.3,
      );
      kit.plate(
        points(side * 0.27, 0.14, side * 0.48, 0.15, side * 0.3, 0.26),
        0.1,
        side < 0 ? '#2a5aff' : '#ffc21e',
        0.7,
      );
    }
  },
};
