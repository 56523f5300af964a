import { counted, type Stats, type Tallies } from '../contract/stats';
import type { DodgeballEvent } from './rules/events';
import type { MatchEvent } from './rules/tournament/events';

type AnyEvent = DodgeballEvent | MatchEvent;

const COUNTS: Partial<Record<AnyEvent['type'], Tallies>> = {
  throw: { balls: 1 },
  nearMiss: { nearMisses: 1 },
  volley: { volleys: 1 },
  shoes: { pickups: 1 },
  slow: { pickups: 1 },
  shield: { pickups: 1 },
  blocked: { blocks: 1 },
  catch: { catches: 1 },
  knockout: { knockouts: 1 },
};

export const STATS: Stats<AnyEvent> = {
  count(event) {
    const isOwnThrow = event.type === 'throw' && 'athlete' in event && event.athlete === 0;
    return isOwnThrow ? undefined : COUNTS[event.type];
  },
  moments: {
    hit: {},
    knockout: { label: 'Knockout' },
    catch: {},
    blocked: {},
    level: { label: 'Level up' },
    shield: {},
    slow: {},
    shoes: {},
  },
  rows: [
    counted('Balls faced', 'balls'),
    counted('Near misses', 'nearMisses'),
    counted('Volleys faced', 'volleys'),
    counted('Pick-ups', 'pickups'),
    counted('Hits blocked', 'blocks'),
    counted('Catches', 'catches'),
    counted('Rivals knocked out', 'knockouts'),
  ],
  keepsLongestTime: true,
};
