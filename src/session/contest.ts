// A contest, such as a day's challenge, ranks runs on terms of its own, in a list of its own.
import type { Summary } from '../sim/rules';
import type { Terms } from './challenge';

export interface Contest {
  /** Shown in place of the mode's. */
  title: string;
  /** Its name among the game's lists in the save. Its runs wait apart from the usual ones. */
  list: string;
  /** A run on any others is unranked. */
  terms: Terms;
  medalFor(summary: Summary): number;
  /** The date that playing it now adds to the player's streak, if any. */
  dayPlayed(): string | undefined;
}
