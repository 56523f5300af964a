// The state of the "voyage": everything that `three-ball` adds to the bare table, such as missions,
// locks and multiball.
import { uniform, type Random } from '../../../../sim/random';
import { NEVER } from '../never';
import { MISSIONS } from './missions';
import { LANES, type Shot } from './shots';

export interface Attempt {
  /** In `MISSIONS`. */
  index: number;
  ticks: number;
  made: number;
  last: Shot | null;
}

export interface Multiball {
  kind: 'lunar' | 'supernova';
  /** The tick on which its balls start to come. */
  opensAt: number;
  /** The jackpots since the last super jackpot. */
  collected: Shot[];
  supers: number;
}

/** What lasts for one ball. The next ball starts with a fresh one. */
export interface Turn {
  /** Balls that are still to be put on the plunger, and whether the table launches them itself. */
  owed: number;
  serveAt: number;
  autoLaunches: boolean;
  /** The lane to plunge into, until anything scores. */
  skillLane: number | null;
  /** The save starts when the ball leaves the plunger's lane. */
  isSaveWaiting: boolean;
  saveUntil: number;
  isKickbackLit: boolean;
  combo: { count: number; until: number };
  mission: Attempt | null;
  multiball: Multiball | null;
  /** The ball in the saucer is about to be taken. */
  isLocking: boolean;
  multiplier: number;
  /** How many of each of `BONUS_ITEMS`. */
  tallies: Record<'loops' | 'targets' | 'missions', number>;
  /** While the bonus is counted: the line on show, and until when. */
  count: { line: number; until: number } | null;
  /** Of each flipper's coil, up to 1. */
  heat: number[];
  /** How far the tilt bob swings. At 1 it touches its ring. */
  swing: number;
  warnings: number;
  warnedAt: number;
  isTilted: boolean;
}

export interface Voyage {
  turn: Turn;
  /** By mission, since the last wizard mode. */
  finished: boolean[];
  nextMission: number;
  rank: number;
  isExtraBallLit: boolean;
  /** Toward lighting the next lock. */
  ramps: number;
  locksLit: number;
  /** Balls that the flying saucer is keeping. They are not among the state's `balls`. */
  locks: number;
  missions: number;
  multiballs: number;
  wizardModes: number;
}

export function pickSkillLane(random: Random): number {
  return Math.floor(uniform(random) * LANES.length);
}

export function freshTurn(random: Random): Turn {
  return {
    owed: 0,
    serveAt: NEVER,
    autoLaunches: false,
    skillLane: pickSkillLane(random),
    isSaveWaiting: true,
    saveUntil: NEVER,
    isKickbackLit: true,
    combo: { count: 0, until: NEVER },
    mission: null,
    multiball: null,
    isLocking: false,
    multiplier: 1,
    tallies: { loops: 0, targets: 0, missions: 0 },
    count: null,
    heat: [0, 0],
    swing: 0,
    warnings: 0,
    warnedAt: NEVER,
    isTilted: false,
  };
}

export function startVoyage(random: Random): Voyage {
  return {
    turn: freshTurn(random),
    finished: MISSIONS.map(() => false),
    nextMission: 0,
    rank: 0,
    isExtraBallLit: false,
    ramps: 0,
    locksLit: 0,
    locks: 0,
    missions: 0,
    multiballs: 0,
    wizardModes: 0,
  };
}
