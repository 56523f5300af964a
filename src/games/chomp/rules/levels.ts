import { itemAt } from '../../../sim/data';

/** A ghost's look is the place of its mind in this list, unless it is alone. */
export const MINDS = ['chaser', 'ambusher', 'flanker', 'guard'] as const;
export type Mind = (typeof MINDS)[number] | 'person';

export interface Level {
  minds: readonly Mind[];
  /** These multiply the knobs of the same names. */
  ghostSpeed: number;
  burstRate: number;
  powerTime: number;
  /** The other ghosts' speed, as a share of the chaser's. */
  packShare: number;
}

/** A lone ghost bursts most often, because it has no other way to catch the hero. */
const LEVELS: Readonly<Record<string, Level>> = {
  'level-1': { minds: MINDS.slice(0, 1), ghostSpeed: 1, burstRate: 1, powerTime: 1, packShare: 1 },
  'level-2': {
    minds: MINDS.slice(0, 2),
    ghostSpeed: 1.015,
    burstRate: 0.36,
    powerTime: 0.8,
    packShare: 0.62,
  },
  'level-3': {
    minds: MINDS.slice(0, 3),
    ghostSpeed: 1.03,
    burstRate: 0.37,
    powerTime: 0.65,
    packShare: 0.67,
  },
  'level-4': { minds: MINDS, ghostSpeed: 1.045, burstRate: 0.37, powerTime: 0.6, packShare: 0.67 },
  'level-5': { minds: MINDS, ghostSpeed: 1.06, burstRate: 0.39, powerTime: 0.5, packShare: 0.7 },
  versus: { minds: ['person'], ghostSpeed: 1, burstRate: 1, powerTime: 1, packShare: 1 },
};

export function levelOf({ mode }: { mode: string }): Level {
  return LEVELS[mode] ?? itemAt(Object.values(LEVELS), 0);
}
