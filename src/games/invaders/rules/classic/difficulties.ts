import { lerp } from '../../../../sim/math';

export interface Difficulty {
  waves: number;
  /** In the first wave and in the last. */
  aliens: readonly [number, number];
  /** Multiplies the bomb and dive rates, in the first wave and in the last. */
  ferocity: readonly [number, number];
  lives: number;
  ammo: number;
  /** Where each bunker's middle is. */
  bunkers: readonly number[];
  peoplePerBomb: number;
  flagshipHealth: number;
}

const CADET: Difficulty = {
  waves: 3,
  aliens: [15, 24],
  ferocity: [0.6, 1.25],
  lives: 5,
  ammo: 80,
  bunkers: [-9, 0, 9],
  peoplePerBomb: 3600,
  flagshipHealth: 5,
};

const DIFFICULTIES: Readonly<Record<string, Difficulty>> = {
  cadet: CADET,
  pilot: {
    waves: 5,
    aliens: [23, 32],
    ferocity: [0.7, 1],
    lives: 3,
    ammo: 150,
    bunkers: [-8, 8],
    peoplePerBomb: 2200,
    flagshipHealth: 10,
  },
  ace: {
    waves: 8,
    aliens: [30, 45],
    ferocity: [1, 1],
    lives: 1,
    ammo: 300,
    bunkers: [0],
    peoplePerBomb: 4000,
    flagshipHealth: 15,
  },
};

export function difficultyOf({ mode }: { mode: string }): Difficulty {
  return DIFFICULTIES[mode] ?? CADET;
}

export function ferocityOf(battle: { mode: string; wave: number }): number {
  const { ferocity, waves } = difficultyOf(battle);
  return lerp(ferocity[0], ferocity[1], (battle.wave - 1) / (waves - 1));
}
