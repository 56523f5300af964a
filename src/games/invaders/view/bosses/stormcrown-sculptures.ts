// The swarm's queen: a crowned jellyfish on a manta's wings. The bell's origin is her heart.
import { Sculpture, type Paint } from '../voxels/sculpture';
import { BLACK, BONE, cutSocket, sector, STEEL, VOXEL, type Portrait } from './shared-sculptures';

const JADE: Paint = { colour: '#10a898' };
const PALE_JADE: Paint = { colour: '#68e8c8' };
const DEEP: Paint = { colour: '#0c6888' };
const NIGHT: Paint = { colour: '#183c70' };
const SILVER: Paint = { colour: '#b8b8d8' };
const FRILL: Paint = { colour: '#8838c8', glow: 0.25 };
export const CHARGE: Paint = { colour: '#b840ff', glow: 1.6 };
const EYE: Paint = { colour: '#ff28b0', glow: 2.4 };

/** The right half of her face, from the middle. */
const MASK = [
  'w...........ww',
  'ww........www.',
  'Jww.....wwwkw.',
  'Jwww..wwkkkEw.',
  'wwwwwwkkEEEkw.',
  'wwwkkkEEEEkw..',
  'wwwkEEEEEkww..',
  'wwwwkkkkkww...',
  'swwwwwwsww....',
  'swwwww.s......',
  'wwww...s......',
  'kwkw..........',
];

export function sculptBell(): Sculpture {
  const bell = new Sculpture(VOXEL, true)
    .ball([0, 0.6, -1.2], [2, 1.9, 1], NIGHT, 3)
    .ball(
      [0, 1.4, -1.3],
      [4.8, 3, 2.7],
      (x, y, z) => {
        if (y < 1.2) return undefined;
        if (y < 1.6) return Math.round(x / VOXEL) % 3 ? DEEP : CHARGE;
        return sector(x, z + 1.3, 14) < 0.25 ? DEEP : y > 3.3 ? PALE_JADE : JADE;
      },
      2.4,
    )
    .decal(
      0,
      3.74,
      MASK,
      { w: BONE, s: SILVER, k: BLACK, E: EYE, J: CHARGE },
      { w: 1, s: 1, J: 2 },
    );
  // Fangs, and the ribs that cage her heart.
  return bell
    .tube([0.66, 1.3, 1.5, 0.66, 0.75, 1.6], 0.25, 0.05, BONE)
    .tube([1.5, 1.2, 0.3, 1.75, 0, 0.5, 1.2, -1.1, 0.6, 0.4, -1.7, 0.5], 0.4, 0.1, SILVER, BONE)
    .tube([2.6, 1.2, -0.2, 2.7, 0.2, 0, 2.1, -0.7, 0.2], 0.36, 0.1, DEEP, SILVER);
}

/** Each point's x, z and height. */
export const CROWN_POINTS = [
  [0, 1.1, 1.9],
  [1.3, 0.8, 1.2],
  [2.5, 0, 1.7],
] as const;

export function sculptCrown(): Sculpture {
  const crown = new Sculpture(VOXEL, true).ball([0, 0, -0.3], [2.6, 0.35, 1.7], SILVER, 3);
  for (const [x, z, height] of CROWN_POINTS)
    crown
      .tube([x, 0, z, 1.05 * x, height / 2, z, 1.3 * x, height, z], 0.45, 0.1, SILVER, BONE)
      .ball([1.3 * x, height, z], [0.3, 0.45, 0.3], CHARGE, 1.2);
  return crown;
}

/** From its root at the origin, along x. It is the same from behind, and its outer part is a limb. */
export function sculptWing(): Sculpture {
  const outer = new Map(
    [JADE, PALE_JADE, DEEP, NIGHT, CHARGE, BONE].map((paint) => [paint, { ...paint, limb: 1 }]),
  );
  return new Sculpture(VOXEL).box([0, -3.4, -0.44], [11.4, 5, 0.44], (x, y, z) => {
    const front = 1.3 + 1.4 * Math.sin(x * 0.42) + 0.028 * x * x - y;
    const scallop = 0.55 * Math.abs(Math.sin(x * 1.9));
    const back = y + 1.2 + 0.38 * x - scallop - (x > 5 ? 0.2 * (x - 5) ** 2 : 0);
    if (front < 0 || back < 0 || Math.abs(z) > (front < 0.7 ? 0.5 : 0.1)) return undefined;
    const isRib = (x + 0.5 * y) % 1.65 < 0.3;
    const skin = back < 0.26 ? CHARGE : isRib ? JADE : back < 1.3 ? DEEP : NIGHT;
    const paint = front < 0.26 ? BONE : front < 0.7 ? PALE_JADE : front < 1.3 ? JADE : skin;
    return x > WING_HINGE ? outer.get(paint) : paint;
  });
}
export const WING_HINGE = 6.4;

export function sculptTurbine(): Sculpture {
  const turbine = new Sculpture(VOXEL, true).box([0, -1.6, -0.6], [1.6, 1.6, 0.6], (x, y, z) => {
    const reach = Math.hypot(x, y);
    if (reach > 1.62) return undefined;
    if (reach < 1.3) return z < 0.1 ? BLACK : undefined;
    return z > 0.5 ? SILVER : STEEL;
  });
  return turbine.tube([0, 1.5, 0, 0, 2.4, 0], 0.36, 0.1, SILVER, BONE);
}

export function sculptFan(): Sculpture {
  return new Sculpture(0.18).box([-1.35, -1.35, 0], [1.35, 1.35, 0], (x, y) => {
    const reach = Math.hypot(x, y);
    return reach < 1.35 && (sector(x, y, 6) + 0.6 * reach) % 1 < 0.4 ? CHARGE : undefined;
  });
}

export function sculptStinger(): Sculpture {
  const stinger = new Sculpture(0.18, true)
    .ball([0, 0, -0.15], 1.18, (_x, y) => (y > 0.5 ? PALE_JADE : JADE), 2.3)
    .tube([0, -0.9, 0, 0, -2.5, 0], 0.46, 0.05, CHARGE, SILVER, BONE)
    .tube([0.85, -0.3, 0, 1.1, -0.9, 0, 0.85, -1.4, 0], 0.26, 0.05, SILVER, BONE);
  return cutSocket(stinger, 1.05, DEEP);
}

export function sculptBead(): Sculpture {
  return new Sculpture(VOXEL, true)
    .box([0, -0.44, 0], [0, 0.44, 0], CHARGE)
    .box([0, -0.22, -0.22], [0.22, 0.22, 0.22], (_x, y) => (y > 0.1 ? PALE_JADE : JADE));
}

/** A flap of the skirt, which hangs from the origin. */
export function sculptFrill(): Sculpture {
  return new Sculpture(VOXEL, true).box([0, -1.3, 0], [0.44, 0, 0], (x, y) => {
    const room = y + 1.4 - 1.4 * x;
    return room < 0 ? undefined : room < 0.3 ? CHARGE : FRILL;
  });
}

export function stormcrownPortrait(): Portrait {
  const [wing, turbine, stinger] = [sculptWing(), sculptTurbine(), sculptStinger()];
  const [bead, frill] = [sculptBead(), sculptFrill()];
  return [
    ...[-1, 1].flatMap((side): Portrait => [
      [wing, 3.6 * side, 0.4, side],
      [turbine, 8.2 * side, 0.2],
      ...[0, 1, 2, 3, 4].flatMap((link): Portrait => [
        [bead, 2.4 * side, -link],
        [bead, (4.2 + 0.3 * link) * side, -0.85 * link],
        [frill, 1.1 * link * side, 0],
      ]),
      [stinger, 2.4 * side, -5.2],
      [stinger, 5.4 * side, -4.2],
    ]),
    [sculptCrown(), 0, 2.7],
    [sculptBell(), 0, -1.2],
  ];
}
