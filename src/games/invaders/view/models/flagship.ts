// The Hollow Crown: a horned mask between two armoured wings. Amber marks where it can be hurt.
import { SALVO } from '../../rules/classic/flagship';
import type { Limb } from '../voxels/model';
import { onto, Sculpture } from '../voxels/sculpture';

const STEEL = { colour: '#8c94c0' };
const DARK_STEEL = { colour: '#40446c' };
const HULL = { colour: '#5430b4', glow: 0.08 };
const PLATE = { colour: '#8060dc', glow: 0.08 };
const BONE = { colour: '#fff0d4', glow: 0.1 };
const SOCKET = { colour: '#0a0414' };
const VEIN = { colour: '#ff2090', glow: 1.8 };
const AMBER = { colour: '#ff8408', glow: 1.7 };
const HOT = { colour: '#ffc838', glow: 2.8 };
const MUZZLE = { colour: '#ff0034', glow: 1.8 };
const JAW = { steel: { ...DARK_STEEL, limb: 1 }, bone: { ...BONE, limb: 1 } };
const FIN = { web: { colour: '#b01c80', glow: 0.3, limb: 2 }, rib: { ...BONE, limb: 2 } };

export const FLAGSHIP_LIMBS: readonly Limb[] = [
  { pivot: [0, -0.5, -0.4], axis: [1, 0, 0], swing: 0.1 },
  { pivot: [3, 0.5, -0.5], axis: [1, 0, 0.3], swing: 0.22, lag: 1.5 },
];

export function sculptFlagship(): Sculpture {
  const ship = new Sculpture(0.16, true);
  ship.box([1.2, 0, -0.64], [4.6, 2, -0.48], (x, y) =>
    y < 1.75 - 0.2 * x - 0.4 * Math.abs(Math.sin((x - 2.2) * 2.9)) + 0.3 ? FIN.web : undefined,
  );
  for (const x of [2.2, 3.28, 4.36])
    ship.tube(
      [x - 0.5, 0.3, -0.5, x - 0.1, 1.1, -0.5, x + 0.2, 2.35 - 0.2 * x, -0.4],
      0.22,
      0.05,
      FIN.rib,
    );
  ship.ball(
    [2.7, -0.1, 0],
    [2.3, 0.75, 0.8],
    (x, y) => (y > 0.3 ? PLATE : Math.abs(y + 0.32) < 0.05 && (x < 2 || x > 4) ? VEIN : HULL),
    2.8,
  );
  ship.tube([4.5, 0.1, 0.1, 5, -0.5, 0.3, 4.7, -1.35, 0.4], 0.42, 0.08, PLATE, BONE, BONE);
  for (const x of SALVO.ports.filter((port) => port > 0)) {
    ship.ball([x, -1, 0.2], [0.4, 0.45, 0.4], (_x, y) => (y < -1.2 ? MUZZLE : DARK_STEEL), 5);
    ship
      .ball([x, 0, 0.4], [0.92, 0.88, 0.7], STEEL, 2.6)
      .ball([x, 0, 1.1], [0.66, 0.62, 0.6], null);
    ship.ball([x, 0, 0.5], 0.6, AMBER).ball([x, 0, 0.9], 0.3, HOT);
  }
  ship.ball(
    [0, 0.3, 0.1],
    [1.65, 1.15, 1.3],
    (_x, y) => (y < -0.55 ? undefined : y > 1 ? STEEL : DARK_STEEL),
    3,
  );
  ship.decal(
    0,
    0.96,
    [
      '.......WW',
      '....WWWWk',
      '.WWWWkEEk',
      'WWkkEEEk.',
      'WkEEkEk..',
      'WWkkkk...',
      '.........',
      '.k.......',
    ],
    { W: STEEL, k: SOCKET, E: { ...HOT, colour: '#80f4ff' } },
    { W: 1 },
  );
  ship
    .ball([0, -0.8, 0.2], [0.9, 0.4, 0.7], MUZZLE, 3)
    .ball([0, -1.25, 0.3], [1.25, 0.24, 1.1], JAW.steel, 3);
  for (const x of [0.32, 0.96]) ship.box([x, -0.8, 1.12], [x, -0.48, 1.28], BONE);
  for (const x of [0, 0.64]) ship.box([x, -1.12, 1.12], [x, -0.96, 1.28], JAW.bone);
  ship.tube([1.2, 1, 0.4, 1.8, 1.6, 0.5, 1.5, 2.4, 0.7], 0.4, 0.08, STEEL, BONE, BONE);
  ship
    .tube([0, 1.3, 0.6, 0, 2.3, 0.5], 0.3, 0.08, VEIN, BONE)
    .tube([0.64, 1.3, 0.4, 0.7, 1.95, 0.3], 0.22, 0.08, BONE);
  return ship.box([0, 1.12, 1], [0.16, 1.28, 1.6], onto(VEIN));
}

/** A row of plates that cups its underside. */
export function sculptFlagshipShield(): Sculpture {
  const bar = { colour: '#a050ff', glow: 1.3 };
  return new Sculpture(0.16, true).box([0, -2.2, 0], [6, 0.6, 0.16], (x, y) => {
    const reach = ((x / 5.8) ** 4 + (y / 2) ** 4) ** 0.25;
    return Math.abs(reach - 1) < 0.045 && Math.round((x - y) / 0.16) % 4 !== 2 ? bar : undefined;
  });
}
