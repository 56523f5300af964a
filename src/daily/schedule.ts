// Which challenge each date has. Nothing here may change for a date that has been released:
// docs/daily.md says how to add an era.
import { itemAt } from '../sim/data';
import type { Tuning } from '../sim/knobs';
import { dayNumber, weekdayOf } from './dates';
import first from './eras/2026-12-28.json' with { type: 'json' };

export interface Twist {
  name: string;
  /** One line that says what is different. */
  summary: string;
  game: string;
  mode: string;
  stage: string | null;
  /** Every knob, so that a later change of a default does not change the day. */
  tuning: Partial<Tuning>;
  /** The least points for bronze, silver and gold, as `pointsOf` counts them. */
  medals: readonly number[];
}

export interface Era {
  /** A Monday. It lasts until the next era's. */
  from: string;
  /** Each weekday's name, from Monday. */
  themes: readonly string[];
  /** Whole weeks of them, one a day, round and round. */
  twists: readonly Twist[];
}

export interface Daily {
  date: string;
  theme: string;
  twist: Twist;
  seed: number;
}

/** Oldest first. The first also has all the dates before it. */
export const ERAS: readonly Era[] = [first];

/** FNV-1a. It is not shared with other code, which would then be unable to change. */
function seedOf(date: string): number {
  let seed = 0x811c9dc5;
  for (const letter of date) seed = Math.imul(seed ^ letter.charCodeAt(0), 0x01000193);
  return seed >>> 0;
}

export function dailyOn(date: string, eras = ERAS): Daily {
  const { from, themes, twists } = eras.findLast((era) => era.from <= date) ?? itemAt(eras, 0);
  const turn = (dayNumber(date) - dayNumber(from)) % twists.length;
  return {
    date,
    theme: itemAt(themes, weekdayOf(date)),
    twist: itemAt(twists, (turn + twists.length) % twists.length),
    seed: seedOf(date),
  };
}
