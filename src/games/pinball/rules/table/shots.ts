// The names that rules use. A name that nothing has is never made, and `check/` reports it.
import type { Point } from '../../../../sim/math';
import type { PinballEvent } from '../events';
import { pointOf } from './fields';
import type { BonusItem, TableRules } from './rules-schema';
import type { Shot, Table } from './table';
import { centreOf } from './units';

/** Where the pointer of a rule with no parts stands. */
const MID_TABLE = { x: 0, y: 500 };
const USUAL_BONUS = [
  { name: 'Loops', kinds: ['ramp', 'orbit'], each: 10_000 },
  { name: 'Targets', kinds: ['drop-target', 'standup'], each: 2000 },
  { name: 'Lanes', kinds: ['rollover', 'saucer'], each: 1000 },
  { name: 'Bumpers', kinds: ['bumper'], each: 500 },
];

/** `word` is what the part is called if the file does not say. */
export function addPartShot(
  { shots }: Table,
  { id, name }: { id: string; name?: string },
  word: string,
  pointer: Point,
): void {
  shots.set(id, { id, name: name ?? word, pointer, madeBy: new Set([id]), parts: [id] });
}

/** `id`, and all that can be reached from it through the lists of `rules`. Loops do no harm. */
export function reachedFrom(
  id: string,
  rules: readonly { id: string; of: string[] }[],
): Set<string> {
  const reached = new Set([id]);
  for (const each of reached)
    for (const member of rules.find((rule) => rule.id === each)?.of ?? []) reached.add(member);
  return reached;
}

/** Call once the parts have added theirs. */
export function addRuleShots(table: Table): void {
  const { shots, groups, sequences, counters, lights, missions } = table.rules;
  const rules = [...shots, ...groups, ...sequences, ...counters, ...lights];
  const partShots = new Map(table.shots);
  for (const rule of rules) {
    const { id, name = id } = rule;
    const parts = [...reachedFrom(id, rules)].flatMap((each) => partShots.get(each) ?? []);
    const middle = parts.length > 0 ? centreOf(parts.map(({ pointer }) => pointer)) : MID_TABLE;
    table.shots.set(id, {
      id,
      name,
      pointer: rule.pointer ? pointOf(rule.pointer) : middle,
      madeBy: reachedFrom(id, shots),
      parts: parts.map((part) => part.id),
      award: (rule as Partial<Shot>).award,
    });
  }
  for (const { id, name } of missions?.list ?? [])
    if (id) table.shots.set(id, { id, name, pointer: MID_TABLE, madeBy: new Set([id]), parts: [] });
}

/** A file that lists none counts a line for each sort of part that it has. */
export function bonusItemsOf(
  { bonus }: TableRules,
  parts: readonly { id: string; kind: string }[],
): BonusItem[] {
  if (bonus.items) return bonus.items;
  return USUAL_BONUS.map(({ name, kinds, each }) => ({
    name,
    each,
    of: parts.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id),
  })).filter(({ of }) => of.length > 0);
}

export function makes(
  { shots }: Table,
  { shot }: Pick<PinballEvent, 'shot'>,
  id?: string,
): boolean {
  return shot !== '' && id !== undefined && (shots.get(id)?.madeBy.has(shot) ?? false);
}

/** The first of `ids` that the event makes. */
export function madeAmong(
  table: Table,
  event: Pick<PinballEvent, 'shot'>,
  ids: readonly string[],
): string | undefined {
  return event.shot === '' ? undefined : ids.find((id) => makes(table, event, id));
}

export function nameOf({ shots }: Table, id: string): string {
  return shots.get(id)?.name ?? id;
}
