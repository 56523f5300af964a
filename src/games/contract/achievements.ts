// A game's achievements, as data. The host finds each game's `achievements.ts` and does the rest.
import type { Outcome } from '../../sim/rules';

/** By name: `score`, `against`, `seconds`, the run's facts, and what its events have added to the tallies. */
export type Measures = Readonly<Record<string, number>>;

/** What one ranked run must do. Every part that is given must hold at the same moment. */
export interface Condition {
  /** Any one of these. */
  modes?: readonly string[];
  stage?: string;
  outcome?: Outcome;
  atLeast?: Measures;
  /** Only with an `outcome`, because every run begins under any limit. */
  atMost?: Measures;
}

export interface Achievement {
  /** It is stored, so it is permanent. */
  id: string;
  name: string;
  /** One line that says how to earn it. */
  description: string;
  /** An SVG path in a square of 24, which is drawn as a neon tube. */
  icon: string;
}

export interface Feat extends Achievement {
  when: Condition;
  /** Another way to tell, such as one that an older save can prove. */
  orWhen?: Condition;
}

/** What a game's `achievements.ts` exports as `ACHIEVEMENTS`. */
export interface GameAchievements {
  /** Of its badges. */
  colour: string;
  /** The easiest first. */
  feats: readonly Feat[];
}

/** A circle, as a part of an `icon`. */
export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0 `;
  return `M${x - radius} ${y}${half}${2 * radius} 0${half}${-2 * radius} 0`;
}
