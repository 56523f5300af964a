import { counted, type Stats, type Tallies } from '../contract/stats';
import type { ChompEvent } from './rules/events';
import type { RushEvent } from './rules/rush/events';

type AnyEvent = ChompEvent | RushEvent;

const COUNTS: Partial<Record<AnyEvent['type'], Tallies>> = {
  power: { orbs: 1 },
  eaten: { ghostsEaten: 1 },
  caught: { catches: 1 },
  dodge: { dodges: 1 },
  fruit: { fruit: 1 },
};

export const STATS: Stats<AnyEvent> = {
  count: ({ type }) => COUNTS[type],
  moments: {
    caught: {},
    // Only in Rush do ghosts come in feasts.
    eaten: {
      largest: {
        label: 'Longest feast',
        size: (event) => ('index' in event ? event.index : undefined),
      },
    },
    medal: {},
    chainUp: {
      largest: { label: 'Top chain', size: (event) => ('index' in event ? event.index : 0) },
    },
    power: {},
  },
  rows: [
    counted('Wins', 'wins'),
    counted('Losses', 'losses'),
    counted('Orbs eaten', 'orbs'),
    counted('Ghosts eaten', 'ghostsEaten'),
    counted('Times caught', 'catches'),
    counted('Close dodges', 'dodges'),
    counted('Fruit eaten', 'fruit'),
  ],
};
