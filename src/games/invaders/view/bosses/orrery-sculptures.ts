// A mining engine of brass and iron, before a great bucket wheel. The hull's origin is its eye.
import { BOSSES } from '../../rules/campaign/bosses';
import { hash, onto, Sculpture, type Brush, type Paint } from '../voxels/sculpture';
import { BLACK, cutSocket, sector, STEEL, VOXEL, type Portrait } from './shared-sculptures';

const BRASS: Paint = { colour: '#b89868' };
const OLD_BRASS: Paint = { colour: '#6c5438' };
const ENAMEL: Paint = { colour: '#e4e0d8' };
const RED: Paint = { colour: '#c83040' };
const DARK_RED: Paint = { colour: '#8c2438' };
const IRON: Paint = { colour: '#686c88' };
const DRILL_STEEL: Paint = { colour: '#7880a8', glow: 0.12 };
export const FURNACE: Paint = { colour: '#10f0a0', glow: 1.25 };

export function sculptHull(): Sculpture {
  const plating: Brush = (x, y) => {
    if (y < 0.9) return undefined;
    if (Math.abs(y - 3.52) < 0.1) return Math.round(x / VOXEL) % 3 ? OLD_BRASS : BRASS;
    return y > 3.6 ? ENAMEL : x > 2.4 ? DARK_RED : RED;
  };
  const vents: Brush = (_x, y) => (Math.abs(y) < 0.7 && Math.round(y / VOXEL) % 2 ? BLACK : RED);
  return (
    new Sculpture(VOXEL, true)
      .ball([0, 0.2, -1], [2.4, 2.2, 1.7], STEEL, 3)
      .ball([0, 2, -1.1], [3.3, 3, 2.6], plating, 2.4)
      .ball([2.5, 0.3, -0.5], [0.8, 1.4, 1.1], vents, 4)
      // The slit of an observatory's dome.
      .box([0, 2.7, -1], [0.44, 5.2, 1.8], (x, _y, _z, old) => old && (x < 0.3 ? FURNACE : BLACK))
      .box([0, -2, 0], [2, 2, 1.6], (x, y, z) => {
        const reach = Math.hypot(x, y);
        return reach > 1.9 ? undefined : z < (reach < 1.05 ? 0.1 : 0.5) ? BLACK : null;
      })
      // A scowl, which ends in two blades, with a row of small eyes under each side.
      .box([0, 0.8, 0.4], [5, 4.6, 1.76], (x, y, z, old) => {
        const above = y - 1.15 - 0.58 * x;
        if (z > 1.9 - 0.07 * x * x || above < -0.6) return undefined;
        if (above >= 0) return above > 1.2 - 0.2 * x ? undefined : above < 0.2 ? STEEL : ENAMEL;
        if (!old || x < 1.6) return undefined;
        return above > -0.4 && Math.round(x / VOXEL) % 3 !== 1 ? FURNACE : BLACK;
      })
  );
}

export function sculptPupil(): Sculpture {
  return new Sculpture(0.16, true).ball([0, 0, 0], [0.26, 0.78, 0.1], BLACK, 1.6);
}

/** The toothed ring around the eye. */
export function sculptIris(): Sculpture {
  return new Sculpture(VOXEL).box([-1.8, -1.8, 0], [1.8, 1.8, 0.44], (x, y) => {
    const reach = Math.hypot(x, y);
    if (reach < 1.02 || reach > (sector(x, y, 8) < 0.5 ? 1.8 : 1.4)) return undefined;
    return reach < 1.22 ? ENAMEL : BRASS;
  });
}

/** The right one of two, which hang beside the eye. */
export function sculptMandible(): Sculpture {
  return new Sculpture(VOXEL)
    .tube([0, 0, 0, 0.3, -1, 0, -0.1, -2, 0, -1, -2.6, 0], 0.62, 0.1, DARK_RED, RED, ENAMEL, ENAMEL)
    .ball([0, 0, 0], [0.35, 0.35, 0.8], BRASS, 4);
}

export function sculptStack(): Sculpture {
  return new Sculpture(VOXEL, true)
    .box([0, 0, -0.44], [0.44, 2.4, 0.44], (_x, y) => (Math.abs(y - 1.5) < 0.1 ? FURNACE : IRON))
    .box([0, 2.2, -0.66], [0.66, 2.6, 0.66], RED)
    .box([0, 0.9, -0.66], [0.66, 0.9, 0.66], OLD_BRASS);
}

/** A quarter of the bucket wheel, from the x axis to the y axis. */
export function sculptWheel(): Sculpture {
  return new Sculpture(0.26).box([0, 0, -0.26], [6.6, 6.6, 0.26], (x, y, z) => {
    const reach = Math.hypot(x, y);
    const bucket = sector(x, y, 16);
    if (reach > 5.3) {
      if (bucket > 0.72 || reach > 6.5 - 1.3 * bucket) return undefined;
      return bucket < 0.2 ? IRON : DARK_RED;
    }
    if (reach > 4.75) return OLD_BRASS;
    if (z > 0.1) return undefined;
    if (reach > 4.45) return bucket < 0.22 ? FURNACE : STEEL;
    if (Math.abs(reach - 3.4) < 0.2) return STEEL;
    return reach > 2 && Math.abs(sector(x, y, 12) - 0.5) * reach < 0.5 ? STEEL : undefined;
  });
}

/** A quarter of the rail that the moons ride on. It is the same from behind and from below. */
export function sculptRail(): Sculpture {
  const { x: width = 0, y: height = 0 } = BOSSES.orrery.parts[0]?.orbit ?? {};
  const rail = new Sculpture(VOXEL);
  for (let step = 0; step <= 80; step++) {
    const [x, y] = [
      width * Math.cos((step * Math.PI) / 160),
      height * Math.sin((step * Math.PI) / 160),
    ];
    rail.box([x - 0.11, y - 0.11, 0], [x + 0.11, y + 0.11, 0], (_x, _y, _z, old) => old ?? IRON);
    if (step % 20 === 10) rail.box([x, y, -0.22], [x, y, 0.22], FURNACE);
  }
  return rail.tube([5.5, 0, 0, width + 2.2, 0, 0], 0.45, 0.1, STEEL, STEEL, DARK_RED, IRON, ENAMEL);
}

export function sculptMoon(): Sculpture {
  const [rock, crater] = [
    { colour: '#ffffff', isTinted: true },
    { colour: '#808090', isTinted: true },
  ];
  const moon = new Sculpture(VOXEL).ball([0, 0, -0.1], 1.25, rock);
  for (let index = 0; index < 9; index++) {
    const angle = index * 0.7 + hash(index);
    moon.ball([1.15 * Math.cos(angle), 1.15 * Math.sin(angle), 0.3], 0.36, onto(crater));
  }
  return cutSocket(moon, 1.05, rock).ball([0, 0, -0.1], [1.55, 0.1, 0.5], BRASS, 4);
}

export function sculptDrillHousing(): Sculpture {
  const housing = new Sculpture(VOXEL, true)
    .ball([0, 0, -0.2], 1.42, (_x, y) => (y > 0.9 ? ENAMEL : y < -0.8 ? DARK_RED : RED), 3)
    .box([0.44, 1.2, -0.6], [0.66, 1.9, -0.2], (_x, y) => (y > 1.7 ? FURNACE : IRON));
  return cutSocket(housing, 1.25, STEEL);
}

/** It points down from the origin. */
export function sculptDrill(): Sculpture {
  return new Sculpture(0.18).box([-1.1, -2.5, -1.1], [1.1, 0, 1.1], (x, y, z) => {
    const isThread = (sector(x, z, 1) - y * 1.2) % 1 < 0.45;
    if (Math.hypot(x, z) > (isThread ? 1.1 : 0.95) * (1 + y / 2.6)) return undefined;
    return isThread ? ENAMEL : DRILL_STEEL;
  });
}

export function sculptStrut(): Sculpture {
  return new Sculpture(VOXEL, true)
    .box([0, -0.66, -0.22], [0.22, 0.66, 0.22], IRON)
    .box([0, -0.22, -0.44], [0.44, 0.22, 0.44], BRASS);
}

export function orreryPortrait(): Portrait {
  const [rail, stack, drill, housing] = [
    sculptRail(),
    sculptStack(),
    sculptDrill(),
    sculptDrillHousing(),
  ];
  const [wheel, moon, mandible] = [sculptWheel(), sculptMoon(), sculptMandible()];
  return [
    ...[-1, 1].flatMap((side): Portrait => [
      ...[-1, 1].flatMap((up): Portrait => [
        [wheel, 0, 0, side, up],
        [rail, 0, 0, side, up],
      ]),
      [stack, 2.2 * side, 2.6],
      [drill, 4.7 * side, -1.6],
      [housing, 4.7 * side, -0.4],
      [mandible, 2.1 * side, -2, side],
      [moon, 9 * side, 0],
    ]),
    [sculptHull(), 0, -1.2],
    [sculptIris(), 0, -1.2],
  ];
}
