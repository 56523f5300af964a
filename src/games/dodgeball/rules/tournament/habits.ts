// How each kind of rival plays. A match's ferocity sharpens them all.
import type { BallKind } from './kinds';

/** At the chest; high and down onto the mark; along the floor; off the floor; and off a side wall. */
export type Style = 'straight' | 'lob' | 'low' | 'skip' | 'bank';

export interface Habit {
  /** It goes through them in turn. */
  styles: readonly Style[];
  /** In m/s. */
  speed: number;
  /** Seconds. */
  windUp: number;
  reaction: number;
  /** Metres from the centre line at which it likes to stand. */
  depth: number;
  /** The chance that it aims where the player is heading. */
  leads: number;
  /** It catches whatever comes slower than this, in m/s, unless it is busy. */
  catchSpeed: number;
  /** For a champion, who is larger: every second throw is a fan of so many balls of this kind. */
  fan?: { count: number; kind: BallKind };
}

const USUAL: Habit = {
  styles: ['straight'],
  speed: 14,
  windUp: 0.9,
  reaction: 0.29,
  depth: 4.5,
  leads: 0.5,
  catchSpeed: 13,
};

const CHAMPION: Habit = { ...USUAL, speed: 15, reaction: 0.24, depth: 5, catchSpeed: 17 };

const HABITS = {
  pitcher: USUAL,
  lobber: { ...USUAL, styles: ['lob', 'lob', 'straight'], depth: 8, windUp: 0.8 },
  bowler: { ...USUAL, styles: ['low'], speed: 13, depth: 3 },
  skipper: { ...USUAL, styles: ['skip'], speed: 15, depth: 6.2 },
  banker: { ...USUAL, styles: ['bank', 'straight'], speed: 17, depth: 7 },
  catcher: { ...USUAL, depth: 2.5, reaction: 0.2, catchSpeed: 22 },
  rusher: { ...USUAL, speed: 13, windUp: 0.7, depth: 1.4, reaction: 0.22, leads: 0.3 },
  sniper: { ...USUAL, speed: 22, windUp: 1.2, depth: 8.3, leads: 0.7 },
  bulldozer: {
    ...CHAMPION,
    styles: ['straight', 'low', 'straight', 'straight'],
    fan: { count: 4, kind: 'heavy' },
  },
  conjurer: {
    ...CHAMPION,
    styles: ['bank', 'straight', 'straight', 'straight'],
    fan: { count: 3, kind: 'curve' },
  },
  juggler: {
    ...CHAMPION,
    styles: ['straight', 'skip', 'straight', 'lob'],
    fan: { count: 4, kind: 'bouncy' },
  },
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;
export const HABIT_NAMES = Object.keys(HABITS) as HabitName[];

export function habitOf(name: HabitName): Habit {
  return HABITS[name];
}
