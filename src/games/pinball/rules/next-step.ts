// Works back through a table's rules, from one of them to what must be shot next on the way to it.
import { itemAt } from '../../../sim/data';
import { isLit } from './lights';
import { stepOf } from './scoring';
import type { PinballState } from './state';
import { nameOf } from './table/shots';
import type { Table } from './table/table';

export interface RuleProgress {
  id: string;
  /** The members that would move it on. */
  shots: readonly string[];
  made: number;
  goal: number;
}

export interface Step {
  shots: readonly string[];
  /** Roughly how many hits it takes before the rule that was asked about moves on. */
  hits: number;
  title?: string;
  /** Of the rule that those shots move on. */
  progress?: RuleProgress;
}

/** How far each group, sequence and counter has got. */
export function progressOfRules({ rules }: Table, state: PinballState): RuleProgress[] {
  return [
    ...rules.groups.map(({ id, of }, index) => {
      const shots = of.filter((_, place) => !itemAt(state.groups, index)[place]);
      return { id, shots, made: of.length - shots.length, goal: of.length };
    }),
    ...rules.sequences.map(({ id, of }, index) => {
      const made = stepOf(state, index);
      return { id, shots: [itemAt(of, made)], made, goal: of.length };
    }),
    ...rules.counters.map(({ id, of, goal }, index) => ({
      id,
      shots: of,
      made: itemAt(state.counters, index),
      goal,
    })),
  ];
}

/** A hash of all that `nextStep` reads in the state. It leaves no garbage. */
export function hashOfProgress(table: Table, state: PinballState): number {
  const { groups, sequences, counters, lights } = state;
  let hash = 0;
  for (const group of groups) for (const isMade of group) hash = mixed(hash, Number(isMade));
  for (let index = 0; index < sequences.length; index++) hash = mixed(hash, stepOf(state, index));
  for (const count of counters) hash = mixed(hash, count);
  for (let index = 0; index < lights.length; index++)
    hash = mixed(hash, Number(isLit(table, state, index)));
  return hash;
}

function mixed(hash: number, value: number): number {
  return (Math.imul(hash ^ value, 0x01000193) + 1) | 0;
}

/** Null where no shot leads to it. */
export function nextStep(table: Table, state: PinballState, target: string): Step | null {
  const allProgress = progressOfRules(table, state);
  const known = new Map<string, Step | null>();

  /** The shortest way to any of them. Shots that make one at once are all lit together. */
  function shortest(ids: readonly string[]): Step | null {
    const steps = ids.flatMap((id) => stepTo(id) ?? []).sort((a, b) => a.hits - b.hits);
    const direct = steps.filter(({ hits }) => hits === 1);
    if (direct.length < 2) return steps[0] ?? null;
    return { ...itemAt(direct, 0), shots: direct.flatMap(({ shots }) => shots) };
  }

  function workOut(id: string): Step | null {
    const place = table.lightPlaces.get(id);
    if (place !== undefined) {
      const { of, litBy } = itemAt(table.rules.lights, place);
      if (isLit(table, state, place)) return shortest(of);
      const step = shortest(litBy);
      return step && { title: `Light the ${nameOf(table, id)}`, ...step, hits: step.hits + 1 };
    }
    const progress = allProgress.find((each) => each.id === id);
    if (!progress) return table.shots.get(id)?.parts.length ? { shots: [id], hits: 1 } : null;
    const step = shortest(progress.shots);
    if (!step) return null;
    const hits = step.hits + progress.goal - progress.made - 1;
    // A count is a stage of the way in itself. A set is known by what it lights.
    const isCounter = table.rules.counters.some((counter) => counter.id === id);
    return { ...(isCounter && { title: nameOf(table, id) }), progress, ...step, hits };
  }

  function stepTo(id: string): Step | null {
    // It is null while it is being worked out, so rules that name each other come to an end.
    if (!known.has(id)) known.set(id, null).set(id, workOut(id));
    return known.get(id) ?? null;
  }

  return stepTo(target);
}
