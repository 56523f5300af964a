// What falls in the campaign. Each has a radius of 1, and is ash with fire in its cracks.
import { hash, Sculpture, type Paint } from '../voxels/sculpture';

const ASH = [
  { colour: '#787484', glow: 0.1 },
  { colour: '#4c485c', glow: 0.1 },
];
const CRACK = { colour: '#ff7410', glow: 2 };
const SKIN = { colour: '#909090', glow: 0.2, isTinted: true };
const SOCKET = { colour: '#080408' };
const BONE = { colour: '#e0d4c0', glow: 0.2 };

function crust(x: number, y: number, z: number, crack: Paint = CRACK): Paint | undefined {
  const vein = Math.sin(3.1 * x + 2 * Math.sin(3 * z)) + Math.sin(3.7 * y + 1.3 * z + 1);
  return Math.abs(vein) < 0.13 ? crack : ASH[Number(vein > 0.9)];
}

/** A skull with a scrap of its skin left, and the stumps of its limbs. */
export function sculptHulk(): Sculpture {
  return new Sculpture(0.2)
    .ball(
      [0, 0, 0],
      [0.95, 0.9, 0.85],
      (x, y, z) => (y + x > 0.85 ? SKIN : z > 0.3 ? ASH[0] : crust(x, y, z)),
      2.7,
    )
    .ball([-0.8, 0.75, 0.3], 0.45, null)
    .decal(
      -0.6,
      0.4,
      ['kk...kk', 'kCk.kCk', '.kk.kk.', '.......', '.TkTkT.'],
      { k: SOCKET, C: CRACK, T: BONE },
      { k: -1, C: -1 },
    )
    .box([0.8, 0, 0], [1.2, 0.2, 0], SKIN)
    .box([-1.2, -0.4, 0], [-0.8, -0.4, 0.2], BONE)
    .box([0.2, 0.8, -0.2], [0.2, 1.2, -0.2], BONE);
}

export function sculptBoulder(): Sculpture {
  // Its cracks are dark, since amber on a boss's field means a weak point.
  const rock = (x: number, y: number, z: number): Paint | undefined => crust(x, y, z, SOCKET);
  const boulder = new Sculpture(0.14).ball([0, 0, 0], 1.02, rock, 2.2);
  for (let pit = 0; pit < 9; pit++) {
    const way = [0, 1, 2].map((axis) => hash(pit, axis) - 0.5);
    const [x = 0, y = 0, z = 0] = way.map((part) => (1.2 * part) / Math.hypot(...way));
    boulder.ball([x, y, z], 0.42, null);
  }
  return boulder;
}
