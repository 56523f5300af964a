// How well bots play. The numbers are the same in every game: to meet a balance figure, change
// the game.
import { DEGREE } from './math';

export const SKILL_NAMES = ['idle', 'casual', 'expert'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

export interface Skill {
  /** Seconds until a change is noticed. */
  reaction: number;
  /** Standard deviations, in seconds and radians. */
  timingError: number;
  aimError: number;
  plans: boolean;
}

/** `idle` has no entry, because it only starts and launches. */
export const SKILLS: Readonly<Record<Exclude<SkillName, 'idle'>, Skill>> = {
  casual: { reaction: 0.25, timingError: 0.035, aimError: 3 * DEGREE, plans: false },
  expert: { reaction: 0.12, timingError: 0.012, aimError: DEGREE, plans: true },
};
