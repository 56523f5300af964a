// How bright an insert is, from what it shows. A level of 1 is lit.
import { distance } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { isLit } from '../rules/lights';
import { stepOf } from '../rules/scoring';
import { partsOf, type BuiltTable, type PartOf } from '../rules/table/build';
import { bonusSteps } from '../rules/three-ball/bonus';
import type { Moment } from './moment';

export type Level = (moment: Moment) => number;
type Insert = PartOf<'insert'>;

/** A lock that is lit, but cannot be shot for now. */
const WAITING = 0.45;
/** The save's lamp hurries through its last seconds. */
const LAST_SECONDS = 3;
const PROGRESS_STEPS = 10;
/** Shots whose pointers are this close lie behind one arrow. */
const SAME_PLACE = 10;

function next(moment: Moment): number {
  return 0.2 + moment.pulse(2);
}

/** The share of the goal, of a mission's time or steps, of the missions, or of the balls. */
function progressOf({
  state: { score, goal, threeBall, ballsLeft, ballsPerGame },
  objective,
}: Moment): number {
  if (!threeBall) return score / (goal ?? 1);
  if (objective?.clock) return objective.clock.left / objective.clock.total;
  if (objective?.steps) return objective.steps.made / objective.steps.goal;
  const { finished } = threeBall;
  if (finished.length === 0) return ballsLeft / ballsPerGame;
  return finished.reduce((sum, isDone) => sum + Number(isDone), 0) / finished.length;
}

/** The lit lamps add up to the bonus's steps, the largest first. In `one-ball` they count tenths of the goal. */
function bonusLevel(table: BuiltTable, number: number): Level {
  const lamps = partsOf(table, 'insert').filter(({ status }) => status === 'bonus');
  const higher = [...new Set(lamps.map((lamp) => lamp.number))]
    .filter((each) => each > number)
    .sort((a, b) => b - a);
  return (moment) => {
    const { turn, state, isTitle } = moment;
    if (isTitle) return moment.chase(number / PROGRESS_STEPS, 0.5);
    let left = turn ? bonusSteps(turn, state.tick) : PROGRESS_STEPS * progressOf(moment);
    for (const each of higher) if (left >= each) left -= each;
    return Number(left >= number);
  };
}

const STATUSES: Record<
  Exclude<Insert['status'], 'bonus' | undefined>,
  (moment: Moment, number: number) => number
> = {
  'ball-save'(moment) {
    const { turn, state } = moment;
    const left = turn ? (turn.saveUntil - state.tick) * TICK_SECONDS : 0;
    return turn?.isSaveWaiting || left > LAST_SECONDS ? 1 : left > 0 ? next(moment) : 0;
  },
  'extra-ball': (moment) => (moment.state.threeBall?.isExtraBallLit ? next(moment) : 0),
  lock(moment, number) {
    const { threeBall } = moment.state;
    if (!threeBall || number > threeBall.locks + threeBall.locksLit) return 0;
    if (number <= threeBall.locks) return 1;
    return threeBall.turn.mission || threeBall.turn.multiball ? WAITING : next(moment);
  },
  multiplier: ({ turn }, number) => Number(turn !== null && turn.multiplier >= number),
  progress(moment, number) {
    const lit = Math.floor(PROGRESS_STEPS * progressOf(moment));
    if (number === lit + 1) return 0.2 + 0.45 * moment.pulse(1.2);
    return (number <= lit ? 0.8 : 0) + 0.42 * moment.chase(number / PROGRESS_STEPS, 0.5);
  },
};

/** Whether the objective points at a shot, at one that it is part of, or at one in the same place. */
export function litTest({ shots }: BuiltTable, id = ''): (moment: Moment) => boolean {
  const shown = shots.get(id);
  const related = [...shots.values()].filter(
    (shot) =>
      shown &&
      shown.parts.length > 0 &&
      (shot.parts.includes(id) ||
        shown.madeBy.has(shot.id) ||
        distance(shot.pointer, shown.pointer) < SAME_PLACE),
  );
  const ids = new Set(related.map((shot) => shot.id));
  const isRelated = (shot: string): boolean => ids.has(shot);
  return ({ objective }) => objective !== null && objective.shots.some(isRelated);
}

/** What the state remembers of an id: a target that is down, a member that is lit, a count. Null if nothing. */
export function stateLevelOf(table: BuiltTable, id = '', number = 1): Level | null {
  const { groups, sequences, counters, lights, missions } = table.rules;
  const placeIn = (rules: readonly { id?: string }[]): number =>
    rules.findIndex((rule) => rule.id === id);
  const part = table.parts.find((each) => each.id === id);
  if (part?.kind === 'kickback')
    return ({ turn }) => Number(turn?.kickbacksLit[part.index] ?? false);
  const light = table.lightPlaces.get(id);
  if (light !== undefined) return ({ state }) => Number(isLit(table, state, light));
  const mission = placeIn(missions?.list ?? []);
  if (mission >= 0) {
    return (moment) => {
      const { threeBall } = moment.state;
      if (threeBall?.finished[mission]) return 1;
      return threeBall?.nextMission === mission && !threeBall.turn.multiball ? next(moment) : 0;
    };
  }
  const [group, sequence, counter] = [placeIn(groups), placeIn(sequences), placeIn(counters)];
  if (group >= 0)
    return ({ state }) => Number((state.groups[group]?.filter(Boolean).length ?? 0) >= number);
  if (sequence >= 0) return ({ state }) => Number(stepOf(state, sequence) >= number);
  if (counter >= 0) {
    // While the light that it has earned waits to be collected, its lamps run round.
    const earned = lights.findIndex(({ litBy, uses }) => uses === 1 && litBy.includes(id));
    const phase = number / (counters[counter]?.goal ?? 1);
    return (moment) =>
      earned >= 0 && isLit(table, moment.state, earned)
        ? 0.6 + moment.chase(phase, 0.8)
        : Number((moment.state.counters[counter] ?? 0) >= number);
  }

  const isMember = (member: string): boolean => table.shots.get(member)?.madeBy.has(id) ?? false;
  for (const [index, { id: owner, of }] of groups.entries()) {
    const place = of.findIndex(isMember);
    if (place < 0) continue;
    return (moment) =>
      moment.made(owner, 1.2) > 0
        ? 1.3 * moment.pulse(2.5)
        : Number(moment.state.groups[index]?.[place]);
  }
  for (const [index, { of }] of sequences.entries()) {
    const place = of.findIndex(isMember);
    if (place >= 0) return ({ state }) => Number(stepOf(state, index) > place);
  }
  return part?.kind === 'drop-target'
    ? ({ state }) => Number(state.dropTargetsDown[part.index])
    : null;
}

export function levelOf(table: BuiltTable, { status, shows, number, x, y }: Insert): Level {
  if (status === 'bonus') return bonusLevel(table, number);
  if (status) return (moment) => STATUSES[status](moment, number);
  const isWanted = litTest(table, shows);
  const stateLevel = stateLevelOf(table, shows, number);
  const phase = (y + Math.abs(x)) / 900;
  return (moment) => {
    if (isWanted(moment)) return 1.6 * moment.pulse(2);
    // One that has nothing to remember glows after a hit, and glimmers while it waits.
    if (!stateLevel) return 1.5 * moment.made(shows, 2.5) + 0.6 * moment.chase(phase, 0.4);
    return stateLevel(moment) + moment.made(shows, 0.4);
  };
}
