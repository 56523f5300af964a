import { counted, type Stats, type Tallies } from '../contract/stats';
import type { EventType, DodgeballEvent } from './rules/events';

const COUNTS: Partial<Record<EventType, Tallies>> = {
  throw: { balls: 1 },
  nearMiss: { nearMisses: 1 },
  volley: { volleys: 1 },
  shoes: { pickups: 1 },
  slow: { pickups: 1 },
  shield: { pickups: 1 },
  blocked: { blocks: 1 },
};

export const STATS: Stats<DodgeballEvent> = {
  count: ({ type }) => COUNTS[type],
  rows: [
    counted('Balls faced', 'balls'),
    counted('Near misses', 'nearMisses'),
    counted('Volleys faced', 'volleys'),
    counted('Pick-ups', 'pickups'),
    counted('Hits blocked', 'blocks'),
  ],
  keepsLongestTime: true,
};
