// A sentence for each of a table's groups, sequences, counters and lights.
import type { Counter, Group, Light, Sequence } from './rules/table/rules-schema';
import { nameOf } from './rules/table/shots';
import type { Table } from './rules/table/table';

export type Rule = Group | Sequence | Counter | Light;

/** A longer list ends with a count of the rest. */
const MOST_NAMED = 4;

function joined(words: readonly string[], type: Intl.ListFormatType): string {
  const names = [...new Set(words)];
  if (names.length > MOST_NAMED + 1)
    names.splice(MOST_NAMED, Infinity, `${names.length - MOST_NAMED} more`);
  return new Intl.ListFormat('en-GB', { type }).format(names);
}

export function listed(
  table: Table,
  ids: readonly string[],
  type: Intl.ListFormatType = 'disjunction',
): string {
  const names = ids.map((id) => `${table.lightPlaces.has(id) ? 'lit ' : ''}${nameOf(table, id)}`);
  return joined(names, type);
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A light that switches a magnet says so, since a magnet cannot be seen working until it has the ball. */
export function titleOf(table: Table, { id, name = id, of }: Rule): string {
  const isMagnet =
    table.lightPlaces.has(id) && table.magnets.some((magnet) => of.includes(magnet.id));
  return capitalised(isMagnet && !/magnet/i.test(name) ? `${name} magnet` : name);
}

/** What a group, sequence or counter takes. */
export function taskOf(table: Table, rule: Exclude<Rule, Light>): string {
  if ('goal' in rule) return `${rule.goal} of the ${listed(table, rule.of)}`;
  const all = listed(table, rule.of, 'conjunction');
  return 'seconds' in rule
    ? `${all}, in order`
    : `${rule.of.length === 2 ? 'both' : 'all of'} ${all}`;
}

function lightWords(table: Table, light: Light): string {
  const { litBy, during, seconds, uses, of, score } = light;
  const { missions, lock } = table.rules;
  const modes = [...(missions?.list ?? []), missions?.wizard, lock?.multiball];
  const running = modes.flatMap((mode) => (mode?.id && during.includes(mode.id) ? mode.name : []));
  const limit = seconds ? ` for ${seconds} s` : uses && uses > 1 ? ` for ${uses} hits` : '';
  const causes = [
    litBy.length > 0 && `by the ${listed(table, litBy)}${limit}`,
    running.length > 0 && `during ${joined(running, 'conjunction')}`,
  ].filter(Boolean);
  const pays = score > 0 && of.length > 0 ? ` Collect it at the ${listed(table, of)}.` : '';
  return causes.length > 0 ? `Lit ${causes.join(', and ')}.${pays}` : '';
}

/** In the file's own words, if it has any. */
export function describeRule(table: Table, rule: Rule): string {
  return rule.brief ?? ('litBy' in rule ? lightWords(table, rule) : `Make ${taskOf(table, rule)}.`);
}

/** The rules that lead to one, and then itself, in the order that they are made. */
export function rulesToward({ rules }: Table, target: string): Rule[] {
  const all = [...rules.groups, ...rules.sequences, ...rules.counters, ...rules.lights];
  const seen = new Set<string>();
  const visit = (id: string): Rule[] => {
    const rule = all.find((each) => each.id === id);
    if (!rule || seen.has(id)) return [];
    seen.add(id);
    return [...('litBy' in rule ? rule.litBy : rule.of).flatMap(visit), rule];
  };
  return visit(target);
}
