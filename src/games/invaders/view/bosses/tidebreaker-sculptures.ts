// An armoured sea serpent. The head's origin is its throat. What comes in pairs is the same from
// behind, so that the left one is the right one turned round.
import { onto, Sculpture, type Paint } from '../voxels/sculpture';
import { BLACK, BONE, cutSocket, STEEL, VOXEL, type Portrait } from './shared-sculptures';

const ARMOUR: Paint = { colour: '#5430b4' };
const PLATE: Paint = { colour: '#8060dc' };
const HIDE: Paint = { colour: '#2a1a5c' };
const OLD_BONE: Paint = { colour: '#c8a8a0' };
export const VEIN: Paint = { colour: '#ff2090', glow: 1.9 };
const WEB: Paint = { colour: '#b01c80', glow: 0.3 };
const DARK_WEB: Paint = { colour: '#5c1468', glow: 0.2 };
const GULLET: Paint = { colour: '#70081c', glow: 0.35 };
const EYE: Paint = { colour: '#98ff20', glow: 1.5 };

/** Each fang's x, z and length. */
const FANGS = {
  upper: [
    [0.44, 2.4, 0.6],
    [1.54, 2.1, 1.45],
    [2.2, 1.4, 0.8],
    [2.8, 0.6, 0.9],
  ],
  lower: [
    [0, 3.75, 0.5],
    [0.88, 3.7, 0.65],
    [1.98, 3.2, 1.3],
    [2.5, 2.3, 0.8],
  ],
} as const;

export function sculptHead(): Sculpture {
  const head = new Sculpture(VOXEL, true)
    .ball([0, 1.8, -2.2], [3.2, 2.9, 1.9], HIDE, 3)
    .ball(
      [0, 2.8, -1.2],
      [3.6, 2.4, 3.1],
      (x, y) => (y < 1.3 ? undefined : y + 0.5 * x > 4.9 || y < 1.45 ? PLATE : ARMOUR),
      2.7,
    )
    .ball([0, 1.9, 1], [2.1, 0.9, 1.7], (_x, y) => (y < 1.3 ? undefined : ARMOUR), 3)
    .ball([0, 0, 0], [2.6, 1.5, 2], (_x, y, _z, old) => (old && y < 1.3 ? GULLET : undefined), 3)
    .ball([0, 0, 1.3], [2.3, 1.35, 2], (_x, y) => (y < 1.3 ? null : undefined), 3);
  // The eyes slant under the brow, in sockets that keep them apart from the armour.
  head.box([0.5, 1.8, 0.4], [3.4, 4.4, 2.8], (x, y, z, old) => {
    const under = 2.75 + 0.48 * (x - 0.6) - y;
    const over = y - 2.42 - (x > 1.6 ? 0.5 * (x - 1.6) ** 2 : 0);
    if (!old || under < -0.2 || over < -0.24) return undefined;
    if (under < 0 || over < 0 || x > 3 || x < 0.8) return BLACK;
    return z > 1.7 ? null : Math.abs(x - 1.8) < 0.1 ? BLACK : EYE;
  });
  for (const [x, z, length] of FANGS.upper)
    head.tube([x, 1.25, z, x, 1.25 - length, z + 0.1], 0.3, 0.05, BONE);
  return head
    .tube([0.2, 2.95, 2.1, 1.6, 3.75, 1.95, 3.1, 4.4, 1], 0.55, 0.45, BONE)
    .tube([0, 4, 1.5, 0, 5.4, 1.1, 0, 6.7, 0.2], 0.65, 0.1, PLATE, OLD_BONE, BONE)
    .tube([1.6, 4.7, 0.2, 1.9, 5.6, -0.2, 2, 6.3, -0.8], 0.5, 0.1, PLATE, OLD_BONE, BONE)
    .ball([0, 4.1, 2], [0.45, 0.7, 0.45], VEIN, 1.2)
    .tube([3.1, 1.6, 0.2, 3.7, 0.6, 0.8, 3.5, -0.7, 1.4], 0.6, 0.1, PLATE, OLD_BONE, BONE)
    .box([0.5, 1.9, 2], [0.7, 2.1, 3], onto(BLACK));
}

export function sculptHorn(): Sculpture {
  const path = [0, 0, 0, 1.1, 0.7, 0, 1.4, 1.8, 0, 0.7, 2.8, 0];
  return new Sculpture(VOXEL).tube(path, 0.72, 0.1, OLD_BONE, BONE, OLD_BONE, BONE, BONE, BONE);
}

/** Its origin is its hinge. */
export function sculptJaw(): Sculpture {
  const jaw = new Sculpture(VOXEL, true)
    .ball(
      [0, 0, 1],
      [3, 1.2, 3],
      (x, y) =>
        y > -0.1 ? undefined : y > -0.3 ? PLATE : Math.abs(x - 1.1) < 0.12 ? VEIN : ARMOUR,
      2.8,
    )
    .ball([0, 0.1, 1], [2.3, 0.7, 2.3], onto(GULLET), 2.6)
    .tube([2.7, 1.6, -0.2, 2.9, 0.6, 0.4, 2.6, -0.4, 1.6], 0.55, 0.5, STEEL, HIDE, ARMOUR)
    .tube([0, -0.7, 3.2, 0, -1.6, 3.3], 0.5, 0.1, OLD_BONE, BONE);
  for (const [x, z, length] of FANGS.lower)
    jaw.tube([x, -0.2, z, x, length - 0.1, z + 0.15], 0.3, 0.05, BONE);
  return jaw;
}

/** Each rib's angle and length. */
const RIBS = [
  [0.86, 5.8],
  [0.53, 7.7],
  [0.2, 8.6],
  [-0.1, 7.4],
] as const;

export function sculptFin(): Sculpture {
  const fin = new Sculpture(VOXEL).box([0, -1, 0], [9, 6, 0], (x, y) => {
    const angle = Math.atan2(y, x);
    const next = RIBS.findIndex(([each]) => each < angle);
    const [above, below] = [RIBS[next - 1], RIBS[next]];
    if (!above || !below) return undefined;
    const share = (above[0] - angle) / (above[0] - below[0]);
    const edge = above[1] + (below[1] - above[1]) * share - 0.9 - 1.1 * Math.sin(share * Math.PI);
    const room = edge - Math.hypot(x, y);
    return room < 0 ? undefined : room < 0.26 ? VEIN : room < 1.5 ? WEB : DARK_WEB;
  });
  for (const [angle, length] of RIBS) {
    const tip = [Math.cos(angle) * length, Math.sin(angle) * length, 0];
    fin.tube([0, 0, 0, ...tip], 0.5, 0.12, HIDE, ARMOUR, ARMOUR, PLATE, BONE);
  }
  return fin;
}

export function sculptShoulder(): Sculpture {
  const shoulder = new Sculpture(VOXEL, true)
    .ball([0, 0, -0.2], 1.35, (_x, y) => (y > 0.7 ? PLATE : ARMOUR), 2.8)
    .tube([0, 1, 0, 0, 2.3, 0.2], 0.5, 0.1, OLD_BONE, BONE)
    .tube([0.9, 0.8, 0, 1.4, 1.6, 0.1], 0.3, 0.1, OLD_BONE, BONE);
  return cutSocket(shoulder, 1.3, OLD_BONE);
}

export function sculptCannon(): Sculpture {
  const claw = [1.2, -0.4, 0, 1.65, -1.3, 0, 1.45, -2.2, 0, 0.95, -2.8, 0];
  const cannon = new Sculpture(VOXEL, true)
    .ball([0, 0, -0.2], 1.5, (_x, y) => (y > 0.75 ? PLATE : y < -0.9 ? HIDE : ARMOUR), 3)
    .box([0, -2.2, -0.6], [0.44, -1.4, 0.2], (_x, y) => (y < -2.1 || y > -1.6 ? VEIN : STEEL))
    .tube(claw, 0.55, 0.1, PLATE, OLD_BONE, BONE, BONE);
  return cutSocket(cannon, 1.5, OLD_BONE);
}

export function sculptArmLink(): Sculpture {
  return new Sculpture(VOXEL, true)
    .box([0, -0.44, -0.22], [0.22, 0.44, 0.22], VEIN)
    .ball([0, 0.11, 0], [0.75, 0.4, 0.7], (_x, y) => (y > 0.3 ? PLATE : HIDE), 4);
}

/** One ring of the body, along z, with its back toward y. */
export function sculptCoil(): Sculpture {
  const [belly, seam] = [
    { colour: '#a070c8', glow: 0.07 },
    { colour: '#a028a0', glow: 0.25 },
  ];
  return new Sculpture(0.5, true)
    .box([0, -2.5, -1.5], [2.5, 2.5, 1], (x, y, z) => {
      if (Math.hypot(x, y) > (z < -0.7 ? 1.9 : 2.35)) return undefined;
      if (y < -1.2) return z > 0.2 ? (y < -1.7 ? null : HIDE) : belly;
      return z === -0.5 ? seam : z > 0.7 ? PLATE : ARMOUR;
    })
    .box([0, 2, -1], [0, 4, 1], (_x, y, z) => (y + 1.2 * z > 3.2 ? undefined : OLD_BONE));
}

export function tidebreakerPortrait(): Portrait {
  const [fin, horn, shoulder, cannon] = [
    sculptFin(),
    sculptHorn(),
    sculptShoulder(),
    sculptCannon(),
  ];
  const link = sculptArmLink();
  return [
    ...[-1, 1].flatMap((side): Portrait => [
      [fin, 3.2 * side, 0.6, side],
      [link, 7 * side, -0.6],
      [shoulder, 5.2 * side, 0],
      [cannon, 8.6 * side, -2],
      [horn, 3.1 * side, 2.5, side],
    ]),
    [sculptHead(), 0, -1.9],
    [sculptJaw(), 0, -3.4],
  ];
}
