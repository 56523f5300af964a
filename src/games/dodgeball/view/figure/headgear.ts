// Each team's headgear, which gives it its silhouette. The head's radius is a half.
import type { BufferGeometry } from 'three';
import { cap, ellipsoid } from '../../../../render/modelling/shapes';
import { lathe, upright } from '../../../../render/modelling/solids';
import { TAU } from '../../../../sim/math';
import type { Headgear } from '../../rules/tournament/plan';
import type { Look } from './looks';
import {
  badge,
  BLACK,
  glossy,
  hoop,
  metal,
  SIDES,
  taper,
  WHITE,
  type Add,
  type Joints,
} from './parts';

const GLASS = { colour: '#50d8ff', roughness: 0, glow: 0.3 };
const GILT = metal('#ffc030');

/** Its `hat` adds parts that are modelled upright, and then pushed back off the brows. */
type Maker = (joints: Joints & { hat: Add }, look: Look) => void;

function band(thickness: number): BufferGeometry {
  return hoop(0.52, thickness).scale(1.06, 1, 1.25);
}

/** A shell that is open at the face. */
function shell(head: Add, colour: string, rim: string): void {
  head(cap(0.64, 0.71, 18).rotateX(-TAU / 4), glossy(colour));
  head(upright(hoop(0.51, 0.06)).scale(1.03, 1, 1), rim, 0, -0.37);
}

const MAKERS: Record<Headgear, Maker> = {
  cap({ hat }, { shirt, trim }) {
    hat(cap(0.57, 0.5, 16).scale(1.03, 1, 0.9), shirt, 0, 0, 0.16);
    hat(ellipsoid(0.44, 0.42, 0.065).rotateX(-0.05), glossy(trim), 0, -0.54, 0.22);
    hat(ellipsoid(0.08), trim, 0, 0, 0.69);
    hat(badge(0.13).rotateX(-0.7), trim, 0, -0.42, 0.52);
  },
  headband({ hat, tail }, { trim }) {
    hat(band(0.075), trim, 0, 0, 0.2);
    hat(badge(0.16), glossy(WHITE), 0, -0.6, 0.22);
    for (const drop of [0.1, 0.45])
      tail(taper(0.08, [0, 0.1, -0.3, 0, 0.45, -0.25 - drop / 2, 0, 0.85, -0.25 - drop], 1), trim);
  },
  beanie({ hat }, { shirt, trim }) {
    hat(cap(0.54, 0.5, 16).scale(1.03, 1, 1.15), shirt, 0, 0, 0.22);
    hat(band(0.1), trim, 0, 0, 0.24);
    hat(hoop(0.43, 0.04), trim, 0, 0, 0.6);
    hat(ellipsoid(0.21), trim, 0, 0, 0.96);
  },
  horns({ hat }, { trim }) {
    hat(cap(0.56, 0.5, 16).scale(1.03, 1, 0.9), metal('#9aa4b8'), 0, 0, 0.18);
    hat(band(0.065), metal('#c07a38'), 0, 0, 0.22);
    for (const side of SIDES)
      hat(
        taper(0.17, [side * 0.4, -0.05, 0.4, side * 0.8, -0.15, 0.52, side * 0.8, -0.3, 1.05]),
        glossy(trim),
      );
  },
  ears({ head, torso }, { shirt, trim }) {
    for (const side of SIDES) {
      head(
        taper(0.27, [side * 0.28, 0, 0.34, side * 0.56, 0, 0.98]).scale(1, 0.55, 1),
        shirt,
        0,
        -0.06,
      );
      head(
        taper(0.15, [side * 0.33, 0, 0.44, side * 0.51, 0, 0.85]).scale(1, 0.5, 1),
        '#ffc0c8',
        0,
        -0.17,
      );
      for (const rise of [-0.08, 0.05])
        head(taper(0.014, [side * 0.36, -0.34, -0.19, side * 0.7, -0.36, rise - 0.19]), trim);
    }
    torso(taper(0.1, [0, 0.2, 0, 0, 0.65, 0.05, 0, 0.8, 0.5, 0, 1.05, 0.75], 0.5), shirt);
  },
  hood({ head, tail, torso }, { shirt, trim }) {
    shell(head, shirt, trim);
    tail(taper(0.3, [0, -0.1, 0, 0, 0.42, 0.05, 0, 0.68, -0.3, 0, 0.72, -0.75]), shirt);
    tail(ellipsoid(0.12, 0.12, 0.12, 8), WHITE, 0, 0.72, -0.75);
    head(upright(hoop(0.13, 0.05)), trim, 0, -0.38, 0.6);
    head(ellipsoid(0.13, 0.1, 0.13, 8), { colour: '#fff0a0', glow: 1.6 }, 0, -0.38, 0.6);
    for (const side of SIDES)
      torso(taper(0.04, [side * 0.17, -0.3, 0.56, side * 0.2, -0.36, 0.2]), WHITE);
  },
  mohawk({ head }, { shirt, trim }) {
    for (const step of [0, 1, 2, 3, 4, 5]) {
      const spike = taper(0.18, [0, 0, 0.42, 0, 0.06, 1.12 - 0.05 * Math.abs(step - 2)]);
      // Set askew, since from the front a crest is only a line.
      head(spike.rotateX(0.75 - 0.42 * step).rotateZ(-0.6), glossy(step % 2 ? trim : shirt));
    }
  },
  'top-hat'({ hat }, { trim }) {
    hat(ellipsoid(0.74, 0.66, 0.055, 16), glossy(BLACK), 0, 0, 0.33);
    hat(lathe([0.38, 0.33, 0.39, 0.7, 0.46, 1.04, 0.43, 1.08, 0, 1.08], 16), glossy('#3a3054'));
    hat(lathe([0.41, 0.36, 0.415, 0.58, 0.37, 0.59], 16), glossy(trim));
    hat(badge(0.13), GILT, 0, -0.43, 0.52);
  },
  goggles({ head, hat }, { shirt, trim }) {
    hat(band(0.06), BLACK, 0, 0, 0.24);
    for (const side of SIDES) {
      head(upright(hoop(0.19, 0.06)).rotateX(-0.4), glossy(trim), side * 0.24, -0.45, 0.5);
      head(ellipsoid(0.19, 0.09, 0.19, 10).rotateX(-0.4), GLASS, side * 0.24, -0.45, 0.5);
      head(ellipsoid(0.16, 0.23, 0.25, 10), glossy(shirt), side * 0.6, 0, -0.03);
    }
  },
  antennae({ head }, { skin, trim }) {
    for (const side of SIDES) {
      head(
        taper(0.07, [side * 0.16, 0, 0.42, side * 0.24, -0.06, 0.78, side * 0.5, -0.1, 1.05]),
        skin,
      );
      head(ellipsoid(0.15), { colour: trim, shade: 3, glow: 0.8 }, side * 0.46, -0.1, 1);
      head(taper(0.14, [side * 0.48, 0, -0.06, side * 0.92, 0.05, 0.2]), skin);
    }
  },
  helmet({ head }, { shirt, trim }) {
    shell(head, shirt, trim);
    head(ellipsoid(0.07, 0.5, 0.36, 10), glossy(trim), 0, 0.14, 0.52);
    head(ellipsoid(0.42, 0.2, 0.14, 12).rotateX(0.5), metal('#2050c0'), 0, -0.33, 0.52);
    for (const side of SIDES) head(ellipsoid(0.13, 0.22, 0.22, 10), glossy(trim), side * 0.64);
    head(taper(0.035, [0.7, 0, 0.1, 0.76, 0.1, 0.9]), BLACK);
  },
  crown({ hat }, { trim, habit }) {
    const top = habit === 'juggler' ? 1.15 : 0.92;
    hat(lathe([0.45, 0.28, 0.48, 0.34, 0.47, 0.54, 0.4, 0.54], 14), GILT);
    hat(ellipsoid(0.41, 0.41, top - 0.62), trim, 0, 0, 0.52);
    hat(ellipsoid(0.09, 0.06, 0.11, 8), glossy('#ff2050'), 0, -0.48, 0.44);
    for (let point = 0; point < 6; point++) {
      const angle = (point * TAU) / 6;
      hat(taper(0.14, [0, -0.36, 0.48, 0, -0.54, top]).rotateZ(angle), GILT);
      hat(ellipsoid(0.065, 0.065, 0.065, 6).translate(0, -0.54, top).rotateZ(angle), glossy(WHITE));
    }
  },
};

export function addHeadgear(joints: Joints, look: Look): void {
  const hat: Add = (geometry, finish, x = 0, y = 0, z = 0) =>
    joints.head(geometry.translate(x, y, z).rotateX(-0.34), finish);
  MAKERS[look.headgear]({ ...joints, hat }, look);
}
