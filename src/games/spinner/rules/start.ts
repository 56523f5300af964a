import { seeded } from '../../../sim/random';
import type { SpinnerState } from './state';

/** A tank in which nothing has been dealt. */
export function emptyState(seed: number, blobs: SpinnerState['blobs']): SpinnerState {
  return {
    tick: 0,
    random: seeded(seed),
    nextId: 0,
    score: 0,
    outcome: null,
    round: 0,
    roundStartedAt: 0,
    colours: 0,
    blobs,
    gun: { aim: 0, turning: 0, loaded: 0, next: 0, readyAt: 0 },
    flyers: [],
    falling: [],
    volleys: { misses: 0, ports: [] },
    tide: null,
    puzzle: null,
    heartbeatAt: 0,
    aimClickAt: 0,
  };
}
