// What a shot pays in both modes, and the groups, sequences, counters and lights that it moves on.
import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import type { EventType } from './events';
import { advanceLight } from './lights';
import { isTilted, type PinballState } from './state';
import { madeAmong, makes } from './table/shots';
import type { Tick } from './table/table';
import { pay, report } from './tick';

/** The table's own points are multiplied by this in `three-ball`. */
export const THREE_BALL_SCALE = 100;

interface Scorer {
  id: string;
  index: number;
  score: number;
}

/** What the table's own points come to in this game, at this moment. */
function scaled(state: PinballState, points: number): number {
  if (isTilted(state)) return 0;
  return state.threeBall ? points * THREE_BALL_SCALE : points;
}

export function scoreShot(tick: Tick, type: EventType, at: Point, part: Scorer, speed = 0): void {
  pay(tick, type, at, scaled(tick.state, part.score), part.index, speed, part.id);
  advanceRules(tick, part.id, at);
}

/**
 * A rule that is finished is a shot in turn. Each can finish only once for one hit, so rules that
 * name each other come to an end.
 */
export function advanceRules(tick: Tick, first: string, at: Point): void {
  const made = new Set([first]);
  const finish = (done: EventType, { id, score }: Omit<Scorer, 'index'>, index: number): void => {
    if (made.has(id)) return;
    made.add(id);
    pay(tick, done, at, scaled(tick.state, score), index, 0, id);
    // Of all the awards, only this one is also won in `one-ball`.
    if (tick.table.shots.get(id)?.award === 'special' && !isTilted(tick.state))
      report(tick, 'special', at, ++tick.state.specials);
  };
  const { groups, sequences, counters, lights } = tick.table.rules;
  for (const shot of made) {
    for (const [index, group] of groups.entries())
      if (advanceGroup(tick, index, shot)) finish('groupDone', group, index);
    for (const [index, sequence] of sequences.entries())
      if (advanceSequence(tick, index, shot)) finish('sequenceDone', sequence, index);
    for (const [index, counter] of counters.entries())
      if (advanceCounter(tick, index, shot)) finish('counterDone', counter, index);
    for (const [index, light] of lights.entries())
      if (advanceLight(tick, index, shot, at)) finish('lightCollected', light, index);
  }
}

/** Each of these returns whether the rule is finished, and then starts it again. */
function advanceGroup({ state, table }: Tick, index: number, shot: string): boolean {
  const lit = itemAt(state.groups, index);
  const { of } = itemAt(table.rules.groups, index);
  const lamp = of.findIndex((id, place) => !lit[place] && makes(table, { shot }, id));
  if (lamp < 0) return false;
  lit[lamp] = true;
  if (!lit.every(Boolean)) return false;
  lit.fill(false);
  return true;
}

function advanceSequence({ state, table }: Tick, index: number, shot: string): boolean {
  const sequence = itemAt(state.sequences, index);
  const { of, seconds } = itemAt(table.rules.sequences, index);
  const step = stepOf(state, index);
  if (makes(table, { shot }, of[step])) sequence.made = step + 1;
  else if (step === 1 && makes(table, { shot }, of[0])) sequence.made = 1;
  else return false;
  sequence.until = state.tick + ticks(seconds);
  if (sequence.made < of.length) return false;
  sequence.made = 0;
  return true;
}

/** How many steps of a sequence have been made, and not yet run out. */
export function stepOf({ sequences, tick }: PinballState, index: number): number {
  const { made, until } = itemAt(sequences, index);
  return tick < until ? made : 0;
}

function advanceCounter({ state, table }: Tick, index: number, shot: string): boolean {
  const { of, goal } = itemAt(table.rules.counters, index);
  if (!madeAmong(table, { shot }, of)) return false;
  state.counters[index] = (itemAt(state.counters, index) + 1) % goal;
  return state.counters[index] === 0;
}
