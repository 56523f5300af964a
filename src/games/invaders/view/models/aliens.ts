// How each alien's drawing becomes a model, and how its limbs move.
import { ALIENS } from '../../drawings';
import type { Kind } from '../../rules/kinds';
import type { Limb } from '../voxels/model';
import { Sculpture } from '../voxels/sculpture';
import { inflate } from '../voxels/sprites';

interface Build {
  size: number;
  deepest: number;
  /** Its wings, legs and feelers, as the drawing marks them. */
  limbs: readonly Limb[];
  /** Radians of its beat a second. */
  rate: number;
}

const SIZE = 0.112;
const flap = (x: number, y: number, swing: number): Limb => ({
  pivot: [x, y, 0],
  axis: [0, 1, 0.25],
  swing,
});
const wave = (x: number, y: number, swing: number, lag = 0): Limb => ({
  pivot: [x, y, 0],
  axis: [0.3, 0, 1],
  swing,
  lag,
});
const STILL = wave(0, 0, 0);

export const BUILDS: Readonly<Record<Kind, Build>> = {
  moth: {
    size: SIZE,
    deepest: 4,
    rate: 9,
    limbs: [flap(0.42, 0, 0.5), STILL, wave(0.24, 0.4, 0.25, 1)],
  },
  jelly: {
    size: SIZE,
    deepest: 5,
    rate: 5,
    limbs: [STILL, wave(0.4, -0.2, 0.3), wave(0.36, -0.2, 0.35, 1.6)],
  },
  scarab: {
    size: SIZE,
    deepest: 5,
    rate: 8,
    limbs: [wave(0.6, 0.1, 0.4), wave(0.55, -0.25, 0.3, 3), wave(0.45, 0.4, 0.22, 1)],
  },
  mirror: { size: SIZE, deepest: 4, rate: 3, limbs: [STILL, STILL, wave(0.3, 0, 0.16)] },
  splitter: {
    size: SIZE,
    deepest: 4,
    rate: 7,
    limbs: [STILL, wave(0.46, -0.45, 0.45), wave(0.55, 0.6, 0.4, 2)],
  },
  carrier: {
    size: 0.14,
    deepest: 8,
    rate: 3.5,
    limbs: [flap(1.4, 0, 0.6), wave(1.2, -0.8, 0.3, 1), wave(0.8, 1.1, 0.2, 2)],
  },
  sniper: { size: SIZE, deepest: 4, rate: 4, limbs: [STILL, STILL, wave(0.5, 0.55, 0.3)] },
  mite: { size: SIZE, deepest: 3, rate: 16, limbs: [flap(0.36, 0.2, 0.7), STILL, STILL] },
};

export function sculptAlien(kind: Kind): Sculpture {
  const { size, deepest } = BUILDS[kind];
  return inflate(ALIENS[kind], size, deepest);
}

/** Half of a mirror's shield: a polished dish under it. */
export function sculptShieldHalf(): Sculpture {
  const rim = { colour: '#ffffff', glow: 1.5 };
  const glass = { colour: '#b8e0ff', glow: 0.55 };
  const back = { colour: '#7058d8', glow: 0.3 };
  return new Sculpture(0.1).box([0, -1, -0.6], [1, -0.2, 0.6], (x, y, z) => {
    const reach = Math.hypot(x, y, 0.7 * z);
    if (reach > 1.02 || reach < 0.76) return undefined;
    return y > -0.35 ? back : Math.round((x - y) * 10) % 4 === 0 ? rim : glass;
  });
}
