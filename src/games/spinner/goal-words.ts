import type { Goal } from './rules/puzzle/schema';

export const GOAL_WORDS: Record<Goal, string> = {
  clear: 'Clear it',
  free: 'Free the creatures',
  pearl: 'Bring the pearl down',
};
