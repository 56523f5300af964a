import { counted, type Stats, type Tallies } from '../contract/stats';
import type { EventType, SpinnerEvent } from './rules/events';

const COUNTS: Partial<Record<EventType, Tallies>> = {
  fire: { shots: 1 },
  bank: { banks: 1 },
  cleared: { rounds: 1 },
  volley: { volleys: 1 },
};

export const STATS: Stats<SpinnerEvent> = {
  count: ({ type, bubbles }) => {
    if (type === 'pop' || type === 'blast') return { popped: bubbles.length };
    return type === 'cut' ? { cut: bubbles.length } : COUNTS[type];
  },
  moments: {
    cut: { largest: { label: 'Biggest drop', size: ({ bubbles }) => bubbles.length } },
    solved: {},
    lost: {},
    outOfShots: {},
    cleared: {},
    pop: { largest: { label: 'Biggest pop', size: ({ bubbles }) => bubbles.length } },
    blast: {},
    bankShot: { label: 'Bank shot' },
  },
  rows: [
    counted('Rounds cleared', 'rounds'),
    counted('Shots fired', 'shots'),
    counted('Wall bounces', 'banks'),
    counted('Bubbles popped', 'popped'),
    counted('Bubbles cut off', 'cut'),
    counted('Volleys faced', 'volleys'),
  ],
};
