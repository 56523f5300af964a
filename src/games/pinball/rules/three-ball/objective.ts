// The one thing to shoot next. The inserts, the display, the HUD and the bots all read it.
import { itemAt } from '../../../../sim/data';
import { TICK_SECONDS } from '../../../../sim/time';
import { nextStep, progressOfRules } from '../next-step';
import type { PinballState } from '../state';
import { nameOf } from '../table/shots';
import type { Table } from '../table/table';
import { extraBallShot, specialOf } from './awards';
import { litInMission, missionAt, worthInMission } from './missions';
import { isStackLit, offersOf } from './modes';
import {
  isSuperLit,
  jackpotsNeeded,
  jackpotWorth,
  litInMultiball,
  lockOf,
  ruleOf,
} from './multiball';
import type { Attempt, Multiball, ThreeBall } from './state';

export interface Objective {
  kind: 'skill' | 'mission' | 'multiball' | 'start' | 'rule';
  title: string;
  call: string;
  /** The ids of the lit shots. */
  shots: readonly string[];
  /** What the next lit shot pays, where that is worth saying. */
  worth?: number;
  steps?: { made: number; goal: number };
  clock?: { left: number; total: number };
  /** The mission that a multiball is stacked on. Its lit shots are among `shots`. */
  mission?: Objective;
}

/** Null after a tilt, between balls, and on a table with no rules. In `one-ball` it leads only to a special. */
export function objectiveOf(
  table: Table,
  state: PinballState,
  findStep = nextStep,
): Objective | null {
  const { threeBall } = state;
  if (!threeBall) return towardSpecial(table, state, findStep);
  const { isTilted, count, multiball, mission, skillShot, isLocking } = threeBall.turn;
  if (isTilted || count) return null;
  if (multiball && mission)
    return stacked(inMultiball(table, multiball), inMission(table, mission));
  if (multiball) return inMultiball(table, multiball);
  if (mission) return withStackLit(table, threeBall, inMission(table, mission));
  if (isLocking) return { kind: 'start', title: 'Locking ball', call: 'Stand by', shots: [] };
  const skill = table.rules.skillShot;
  if (!skill || skillShot === null)
    return (
      onOffer(table, threeBall) ??
      towardSpecial(table, state, findStep) ??
      nearestRule(table, state)
    );
  const shots = [itemAt(skill.shots, skillShot)];
  const call = spell(table, 'Into {shot}', shots);
  return { kind: 'skill', title: 'Skill shot', call, shots, worth: skill.score };
}

/** `{shot}` stands for the name of what is lit. */
function spell(table: Table, call: string, [first = '', ...more]: readonly string[]): string {
  const name = nameOf(table, first);
  const isOneName = more.every((shot) => nameOf(table, shot) === name);
  return call.replaceAll('{shot}', () => (isOneName ? name : 'lit shots'));
}

function inMission(table: Table, attempt: Attempt): Objective {
  const mission = missionAt(table, attempt.index);
  const { name, goal, seconds, call } = mission;
  const shots = litInMission(mission, attempt);
  return {
    kind: 'mission',
    title: name,
    call: spell(table, call, shots),
    shots,
    worth: worthInMission(mission, attempt),
    steps: { made: attempt.made, goal },
    clock: { left: seconds - attempt.ticks * TICK_SECONDS, total: seconds },
  };
}

function inMultiball(table: Table, multiball: Multiball): Objective {
  const rule = ruleOf(table, multiball);
  const shots = litInMultiball(table, multiball);
  return {
    kind: 'multiball',
    title: rule.name,
    call: spell(table, isSuperLit(table, multiball) ? 'Super at the {shot}' : rule.call, shots),
    shots,
    worth: jackpotWorth(table, multiball),
    steps: { made: multiball.collected.length, goal: jackpotsNeeded(rule) },
  };
}

function withStackLit(table: Table, threeBall: ThreeBall, mission: Objective): Objective {
  const saucer = isStackLit(table, threeBall) && table.rules.lock?.saucer;
  return saucer ? { ...mission, shots: [...new Set([...mission.shots, saucer])] } : mission;
}

function stacked(multiball: Objective, mission: Objective): Objective {
  return { ...multiball, shots: [...new Set([...mission.shots, ...multiball.shots])], mission };
}

function shoot(
  table: Table,
  kind: Objective['kind'],
  title: string,
  shots: readonly string[],
): Objective {
  return { kind, title, call: spell(table, 'Shoot the {shot}', shots), shots };
}

function onOffer(table: Table, threeBall: ThreeBall): Objective | null {
  const extraBall = threeBall.isExtraBallLit && extraBallShot(table);
  if (extraBall) return shoot(table, 'start', 'Extra ball lit', [extraBall]);
  const [offer] = offersOf(table, threeBall);
  if (!offer) {
    const lock = lockOf(table);
    return lock && shoot(table, 'start', 'Light the lock', lock.rule.litBy);
  }
  const { kind, shot } = offer;
  if (kind === 'mission') return shoot(table, 'start', 'Start mission', [shot]);
  const { name, balls } = ruleOf(table, { kind });
  const lock = threeBall.locks + 1;
  const title = kind === 'lock' && lock < balls ? `Lock ${lock} is lit` : `${name} lit`;
  return shoot(table, 'start', title, [shot]);
}

function towardSpecial(
  table: Table,
  state: PinballState,
  findStep: typeof nextStep,
): Objective | null {
  const id = specialOf(table);
  const step = id && findStep(table, state, id);
  if (!step) return null;
  const name = nameOf(table, id);
  const { title = table.lightPlaces.has(id) ? `${name} lit` : name, shots, progress } = step;
  return { ...shoot(table, 'rule', title, shots), steps: progress };
}

/** The group, sequence or counter that is nearest to its end. */
function nearestRule(table: Table, state: PinballState): Objective | null {
  const [nearest] = progressOfRules(table, state).sort((a, b) => b.made / b.goal - a.made / a.goal);
  if (!nearest) return null;
  const { id, shots } = nearest;
  return { ...shoot(table, 'rule', nameOf(table, id), shots), steps: nearest };
}
