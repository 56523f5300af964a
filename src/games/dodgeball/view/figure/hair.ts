import { cap, ellipsoid } from '../../../../render/modelling/shapes';
import type { Finish } from '../../../../render/modelling/mesh-batch';
import type { Headgear } from '../../rules/tournament/plan';
import type { Hairstyle, Look } from './looks';
import { hoop, SIDES, taper, type Joints } from './parts';

/** These leave the top of the head in sight, and those hide all but a fringe. */
const OPEN: Headgear[] = ['headband', 'ears', 'goggles', 'crown'];
const CLOSED: Headgear[] = ['hood', 'helmet'];
const SHAVED: Headgear[] = ['mohawk', 'antennae'];

type Style = (joints: Joints, hair: Finish, trim: string, isOpen: boolean) => void;

const STYLES: Record<Hairstyle, Style> = {
  ponytail({ tail }, hair, trim) {
    tail(hoop(0.11, 0.055).rotateX(-1), trim, 0, 0.1, 0.04);
    tail(
      taper(0.2, [0, 0.05, 0, 0, 0.32, 0.16, 0, 0.58, -0.05, 0, 0.62, -0.42, 0, 0.82, -0.68], 1),
      hair,
    );
  },
  spikes({ head }, hair, _, isOpen) {
    for (const angle of isOpen ? [-1.5, -1, -0.5, 0, 0.5, 1, 1.5] : [-1.8, -1.4, 1.4, 1.8])
      head(taper(0.2, [0, 0.05, 0.35, 0, 0.2, 0.85]).rotateY(angle), hair);
  },
  curls({ head }, hair, _, isOpen) {
    for (const angle of isOpen ? [-1.6, -1.08, -0.54, 0, 0.54, 1.08, 1.6] : [-1.8, -1.3, 1.3, 1.8])
      head(ellipsoid(0.21, 0.26, 0.21, 8).translate(0, 0.14, 0.54).rotateY(angle), hair);
  },
  bob({ head }, hair) {
    for (const side of SIDES)
      head(
        taper(
          0.22,
          [side * 0.4, 0.04, 0.32, side * 0.55, 0.08, -0.15, side * 0.66, -0.04, -0.52],
          1,
        ),
        hair,
      );
    head(ellipsoid(0.52, 0.36, 0.42, 10), hair, 0, 0.26, -0.12);
  },
  bunches({ head }, hair, trim) {
    for (const side of SIDES) {
      head(ellipsoid(0.09, 0.11, 0.11, 6), trim, side * 0.57, 0.1, 0.14);
      head(
        taper(0.17, [side * 0.56, 0.1, 0.14, side * 0.8, 0.14, 0.1, side * 0.88, 0.14, -0.36], 1),
        hair,
      );
    }
  },
  plaits({ head }, hair, trim) {
    for (const side of SIDES) {
      for (const step of [0, 1, 2])
        head(
          ellipsoid(0.16 - step * 0.02, 0.14, 0.14, 8),
          hair,
          side * (0.6 + 0.15 * step),
          0.08,
          0.16 + 0.06 * step ** 2,
        );
      head(ellipsoid(0.09), trim, side * 0.96, 0.08, 0.52);
      head(taper(0.12, [side * 0.96, 0.08, 0.52, side * 1.02, 0.08, 0.88], 1), hair);
    }
  },
};

export function addHair(joints: Joints, { hair: colour, hairstyle, headgear, trim }: Look): void {
  if (SHAVED.includes(headgear)) return;
  const { head } = joints;
  const hair = { colour, roughness: 0.4 };
  const isOpen = OPEN.includes(headgear);
  if (isOpen)
    for (const x of [-0.22, 0, 0.22]) {
      const tip = 0.86 - Math.abs(x) * 0.7;
      head(taper(0.17, [x * 0.7, -0.12, 0.38, x * 1.1, -0.26, 0.6, x * 1.9, -0.24, tip]), hair);
    }
  if (CLOSED.includes(headgear))
    return head(taper(0.12, [-0.25, -0.26, 0.38, 0, -0.38, 0.37, 0.26, -0.4, 0.26], 1), hair);
  head(cap(0.54, 0.56, 18).rotateX(-0.95).scale(1.07, 1, 1), hair, 0, 0.01, 0.01);
  for (const side of SIDES)
    head(
      taper(0.11, [side * 0.46, -0.12, 0.26, side * 0.53, -0.14, 0, side * 0.49, -0.2, -0.22]),
      hair,
    );
  STYLES[hairstyle](joints, hair, trim, isOpen);
}
