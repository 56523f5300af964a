import { counted, type Stats, type Tallies } from '../contract/stats';
import type { EventType, ChompEvent } from './rules/events';

const COUNTS: Partial<Record<EventType, Tallies>> = {
  power: { orbs: 1 },
  eaten: { ghostsEaten: 1 },
  caught: { catches: 1 },
  dodge: { dodges: 1 },
};

export const STATS: Stats<ChompEvent> = {
  count: ({ type }) => COUNTS[type],
  rows: [
    counted('Wins', 'wins'),
    counted('Losses', 'losses'),
    counted('Orbs eaten', 'orbs'),
    counted('Ghosts eaten', 'ghostsEaten'),
    counted('Times caught', 'catches'),
    counted('Close dodges', 'dodges'),
  ],
};
