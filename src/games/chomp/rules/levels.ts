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
    ghostSpeed: 1.005,
    burstRate: 0.45,
    powerTime: 0.8,
    packShare: 0.62,
  },
  'level-3': {
    minds: MINDS.slice(0, 3),
    ghostSpeed: 1.01,
    burstRate: 0.46,
    powerTime: 0.65,
    packShare: 0.7,
  },
  'level-4': { minds: MINDS, ghostSpeed: 1.02, burstRate: 0.5, powerTime: 0.55, packShare: 0.74 },
  'level-5': { minds: MINDS, ghostSpeed: 1.03, burstRate: 0.52, powerTime: 0.48, packShare: 0.77 },
  versus: { minds: ['person'], ghostSpeed: 1, burstRate: 1, powerTime: 1, packShare: 1 },
};

export function levelOf({ mode }: { mode: string }): Level {
  return LEVELS[mode] ?? itemAt(Object.values(LEVELS), 0);
}
