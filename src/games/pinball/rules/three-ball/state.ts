// Everything that `three-ball` adds to the bare table, such as missions, locks and multiball.

import type { Random } from '../../../../sim/random';

export interface Attempt {
  /** In the table's list. */
  index: number;
  startedAt: number;
  /** On its clock, which stops while a saucer holds the ball. */
  ticks: number;
  made: number;
  last: string | null;
}

export interface Multiball {
  kind: 'lock' | 'wizard';
  /** The tick on which its balls start to come. */
  opensAt: number;
  /** The jackpots since the last super jackpot. */
  collected: string[];
  supers: number;
}

/** What lasts for one ball. The next ball starts with a fresh one. */
export interface Turn {
  /** Balls that are still to be put on the plunger, and whether the table launches them itself. */
  owed: number;
  serveAt: number;
  autoLaunches: boolean;
  /** Which of the skill shots to plunge for, until anything scores. */
  skillShot: number | null;
  /** The save starts when the ball leaves the plunger's lane. */
  isSaveWaiting: boolean;
  saveUntil: number;
  kickbacksLit: boolean[];
  combo: { count: number; until: number };
  mission: Attempt | null;
  multiball: Multiball | null;
  /** The ball in the saucer is about to be taken. */
  isLocking: boolean;
  multiplier: number;
  /** How many of each of the table's bonus items. */
  tallies: number[];
  /** While the bonus is counted: the line on show, and until when. */
  count: { line: number; until: number } | null;
  /** How far the tilt bob swings. At 1 it touches its ring. */
  swing: number;
  warnings: number;
  warnedAt: number;
  isTilted: boolean;
}

export interface ThreeBall {
  turn: Turn;
  /** Deals each ball's skill shot. Play draws nothing from it, so one seed is the same game for all. */
  deals: Random;
  /** By mission, since the last wizard mode. */
  finished: boolean[];
  nextMission: number;
  rank: number;
  isExtraBallLit: boolean;
  /** Toward lighting the next lock. */
  lockShots: number;
  locksLit: number;
  /** Balls that are locked. They are not among the state's `balls`. */
  locks: number;
  missions: number;
  multiballs: number;
  wizardModes: number;
}
