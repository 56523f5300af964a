// The one thing to shoot next. The inserts, the display, the HUD and the expert bot all read it.
import { itemAt } from '../../../../sim/data';
import type { PinballState } from '../state';
import { progressOf } from './mission-control';
import { MISSIONS } from './missions';
import { saucerOffer } from './modes';
import { isSuperLit, jackpotWorth, litInMultiball, LOCKS_NEEDED, MULTIBALLS } from './multiball';
import { LANES, type Shot } from './shots';
import { SKILL_SHOT_POINTS } from './skill-shot';
import type { Attempt, Multiball, Voyage } from './state';

export interface Objective {
  kind: 'skill' | 'mission' | 'multiball' | 'saucer';
  title: string;
  call: string;
  shots: readonly Shot[];
  /** What the next lit shot pays, where that is worth saying. */
  worth?: number;
  steps?: { made: number; goal: number };
  clock?: { left: number; total: number };
}

/** Null in `one-ball`, after a tilt, and between balls. */
export function objectiveOf({ voyage }: PinballState): Objective | null {
  if (!voyage) return null;
  const { isTilted, count, multiball, mission, skillLane } = voyage.turn;
  if (isTilted || count) return null;
  if (multiball) return inMultiball(multiball);
  if (mission) return inMission(mission);
  if (skillLane === null) return atSaucer(voyage);
  return {
    kind: 'skill',
    title: 'Skill shot',
    call: `Into lane ${'SUN'.charAt(skillLane)}`,
    shots: [itemAt(LANES, skillLane)],
    worth: SKILL_SHOT_POINTS,
  };
}

function inMission(attempt: Attempt): Objective {
  const { title, goal, seconds, lit, call, worth } = itemAt(MISSIONS, attempt.index);
  const progress = progressOf(attempt);
  return {
    kind: 'mission',
    title,
    call: call(progress),
    shots: lit(progress),
    worth: worth(progress),
    steps: { made: progress.made, goal },
    clock: { left: seconds - progress.seconds, total: seconds },
  };
}

function inMultiball(multiball: Multiball): Objective {
  const { title, needed } = MULTIBALLS[multiball.kind];
  const jackpots = multiball.kind === 'lunar' ? 'Shoot ramps or orbit' : 'Hit every lit shot';
  return {
    kind: 'multiball',
    title,
    call: isSuperLit(multiball) ? 'Super at the saucer' : jackpots,
    shots: litInMultiball(multiball),
    worth: jackpotWorth(multiball),
    steps: { made: multiball.collected.length, goal: needed },
  };
}

function atSaucer(voyage: Voyage): Objective {
  if (voyage.turn.isLocking)
    return { kind: 'saucer', title: 'Locking ball', call: 'Stand by', shots: [] };
  const isLastLock = voyage.locks === LOCKS_NEEDED - 1;
  const titles = {
    wizard: 'Supernova lit',
    lock: isLastLock ? 'Multiball lit' : `Lock ${voyage.locks + 1} is lit`,
    mission: 'Start mission',
  };
  const title = voyage.isExtraBallLit ? 'Extra ball lit' : titles[saucerOffer(voyage)];
  return { kind: 'saucer', title, call: 'Shoot the saucer', shots: ['saucer'] };
}
