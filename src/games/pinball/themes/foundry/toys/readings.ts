// How far along something is, from 0 to 1, for a toy that follows what it shows.
import { itemAt } from '../../../../../sim/data';
import { stepOf } from '../../../rules/scoring';
import type { BuiltTable } from '../../../rules/table/build';
import { stateLevelOf, type Level } from '../../../view/insert-levels';

/** In radians a second. */
const FAST_DISC = 15;
/** Something with no count to show is hot for this long after a hit. */
const COOLING_SECONDS = 5;

export function readingOf(table: BuiltTable, id?: string): Level {
  const { groups, sequences, counters } = table.rules;
  const part = table.parts.find((each) => each.id === id);
  const [group, sequence, counter] = [groups, sequences, counters].map((rules) =>
    rules.findIndex((rule) => rule.id === id),
  ) as [number, number, number];
  if (part?.kind === 'magnet') return ({ state }) => itemAt(state.magnets, part.index).power;
  if (part?.kind === 'disc')
    return ({ state }) => Math.min(1, Math.abs(itemAt(state.discs, part.index).spin) / FAST_DISC);
  if (counter >= 0)
    return ({ state }) => itemAt(state.counters, counter) / itemAt(counters, counter).goal;
  if (sequence >= 0)
    return ({ state }) => stepOf(state, sequence) / itemAt(sequences, sequence).of.length;
  if (group >= 0)
    return ({ state }) =>
      itemAt(state.groups, group).reduce(countLit, 0) / itemAt(groups, group).of.length;
  if (id === undefined)
    return (moment) => Math.max(moment.show.strength, moment.flash('bumper', COOLING_SECONDS));
  return stateLevelOf(table, id) ?? ((moment) => moment.made(id, COOLING_SECONDS));
}

function countLit(count: number, isLit: boolean): number {
  return count + Number(isLit);
}
