// What a rival wears that tells of its habit, and each champion's costume.
import { cap, ellipsoid } from '../../../../render/modelling/shapes';
import { upright } from '../../../../render/modelling/solids';
import { TAU } from '../../../../sim/math';
import type { HabitName } from '../../rules/tournament/habits';
import type { Look } from './looks';
import { BLACK, glossy, hoop, metal, SIDES, taper, WHITE, type Add, type Joints } from './parts';

function addLens(head: Add, side: number, colour: string): void {
  const rim = upright(hoop(0.205, 0.026)).rotateZ(side * 0.3);
  head(rim, { colour, glow: 0.4 }, side * 0.215, -0.47, -0.01);
}

function addCape(cape: Add, colour: string, width: number): void {
  cape(taper(width, [0, 0.3, -0.95, 0, 0.05, 0.3]).scale(1, 0.55, 1), glossy(colour), 0, 0.16);
  cape(ellipsoid(width, width * 0.55, 0.08), WHITE, 0, 0.32, -0.95);
}

/** A firefly's, with its lantern. */
function addWings({ cape, torso }: Joints): void {
  const wing = { colour: '#60d8ff', roughness: 0.2, glow: 0.5 };
  for (const side of SIDES)
    for (const droop of [-0.25, 0.5]) {
      const blade = ellipsoid(0.42 - droop / 5, 0.03, 0.14, 10).translate(side * 0.45, 0, 0);
      cape(blade.rotateY(side * droop).rotateZ(side * 0.45), wing, 0, 0.16, -0.12);
    }
  torso(ellipsoid(0.17, 0.22, 0.17, 10), { colour: '#e8ff40', glow: 1.6 }, 0, 0.42, 0);
}

const GEAR: Partial<Record<HabitName, (joints: Joints, look: Look) => void>> = {
  banker({ head }) {
    for (const side of SIDES) addLens(head, side, '#ffd870');
  },
  sniper({ head, cape }, { trim }) {
    addLens(head, 1, '#ff3030');
    cape(hoop(0.26, 0.09), trim, 0, -0.12, 0.02);
    cape(taper(0.13, [0, 0.1, 0, 0, 0.45, -0.1, 0, 0.8, -0.45], 1), trim);
  },
  rusher({ torso }, { trim }) {
    for (const side of SIDES)
      torso(
        ellipsoid(0.25, 0.22, 0.15, 10).rotateY(side * 0.4),
        glossy(trim),
        side * 0.42,
        0,
        0.54,
      );
  },
  bulldozer({ torso }) {
    const iron = metal('#8890a8');
    for (const side of SIDES) {
      torso(cap(0.3, 0.55, 12).rotateY(side * 0.5), iron, side * 0.56, 0, 0.46);
      torso(taper(0.09, [side * 0.7, 0, 0.66, side * 0.95, 0, 0.92]), glossy(WHITE));
    }
    torso(hoop(0.35, 0.07).scale(1.5, 1.14, 1.4), BLACK, 0, 0, 0.06);
    torso(ellipsoid(0.2, 0.07, 0.15), metal('#ffc030'), 0, -0.46, 0.06);
  },
  conjurer({ torso, cape }, { trim }) {
    addCape(cape, trim, 0.62);
    for (const side of SIDES) {
      torso(taper(0.2, [side * 0.2, 0.2, 0.5, side * 0.85, 0.3, 1]).scale(1, 0.6, 1), glossy(trim));
      torso(taper(0.1, [side * 0.2, -0.27, 0.46, 0, -0.27, 0.46]), '#ff2060');
    }
  },
  juggler({ head, torso, cape }, { hair, trim }) {
    addCape(cape, '#d01848', 0.75);
    for (let frill = 0; frill < 10; frill++) {
      const part = ellipsoid(0.14, 0.17, 0.1, 8).translate(0, 0.4, 0.54);
      torso(part.rotateZ((frill * TAU) / 10), frill % 2 ? trim : WHITE);
    }
    for (const side of SIDES)
      head(
        taper(0.07, [0, -0.49, -0.16, side * 0.26, -0.46, -0.22, side * 0.52, -0.38, -0.08], 1),
        hair,
      );
  },
};

export function addGear(joints: Joints, look: Look): void {
  if (look.hasWings) addWings(joints);
  if (look.habit) GEAR[look.habit]?.(joints, look);
}
