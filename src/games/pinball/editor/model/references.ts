// The ids that rules and lamps use, kept right as parts and rules come, go and are renamed.
import type { Fields, TableSource } from './source';
import { withValue } from './source';

/** The fields that hold an id, or a list of them. */
const REFERENCES = ['of', 'shots', 'litBy', 'during', 'startAt', 'saucer', 'shows', 'when'];
/** A rule of these lists means nothing without its members. */
const MADE_OF_SHOTS = ['shots', 'groups', 'sequences', 'counters'];
/** Short enough that a number can follow it. */
const LONGEST_STEM = 26;

/** Calls `change` for each field that holds text or a list of texts. What it leaves alone is shared. */
function mapTexts<Data>(
  data: Data,
  change: (name: string, value: string | string[]) => unknown,
): Data {
  if (!(data instanceof Object)) return data;
  return Object.entries(data).reduce((whole, [name, value]) => {
    const isText =
      typeof value === 'string' || (Array.isArray(value) && typeof value[0] === 'string');
    const changed = isText ? change(name, value as string) : mapTexts(value, change);
    return changed === value
      ? whole
      : withValue(whole, [Array.isArray(data) ? Number(name) : name], changed);
  }, data as Data);
}

/** Those that something in it has, or with `andNamed` also those that it only names. */
export function idsIn(data: unknown, andNamed = false): Set<string> {
  const ids = new Set<string>();
  mapTexts(data, (name, value) => {
    if (name === 'id' || (andNamed && REFERENCES.includes(name)))
      for (const id of [value].flat()) ids.add(id);
    return value;
  });
  return ids;
}

/** It is added to `taken`. */
export function freshId(wanted: string, taken: Set<string>): string {
  const stem = wanted.replace(/-\d+$/, '').slice(0, LONGEST_STEM);
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  taken.add(id);
  return id;
}

/** Changes ids, and whatever names them. */
export function renamed<Data>(data: Data, names: ReadonlyMap<string, string>): Data {
  return mapTexts(data, (name, value) => {
    const isAffected = [value].flat().some((id) => names.has(id));
    if (!isAffected || (name !== 'id' && !REFERENCES.includes(name))) return value;
    return Array.isArray(value) ? value.map((id) => names.get(id) ?? id) : names.get(value);
  });
}

/** Gives each of these parts an id, if it has none. */
export function withIds(source: TableSource, indices: readonly number[]): TableSource {
  const taken = idsIn(source, true);
  const parts = source.parts.map((part, index) =>
    part.id || !indices.includes(index) ? part : { ...part, id: freshId(part.kind, taken) },
  );
  return { ...source, parts };
}

/**
 * Takes out of the rules' lists the ids that `before` had and `source` lacks. A rule that would be left with
 * nothing goes too, but a mission keeps its last shot, for the check to report.
 */
export function withoutDangling(source: TableSource, before: TableSource): TableSource {
  const left = idsIn(source);
  const gone = new Set([...idsIn(before)].filter((id) => !left.has(id)));
  if (gone.size === 0 || !source.rules) return source;
  let rules = mapTexts(source.rules, (name, value) => {
    if (!Array.isArray(value) || !REFERENCES.includes(name)) return value;
    const kept = value.filter((id) => !gone.has(id));
    return kept.length > 0 && kept.length < value.length ? kept : value;
  });
  for (const name of MADE_OF_SHOTS) {
    const list = rules[name] as { of: string[] }[] | undefined;
    const kept = list?.filter(({ of }) => !of.every((id) => gone.has(id)));
    if (kept?.length !== list?.length) rules = { ...rules, [name]: kept };
  }
  // Its hints go with its shots one for one, and are found by play without them.
  if (rules.skillShot !== source.rules.skillShot)
    rules = withValue<Fields>(rules, ['skillShot', 'pulls'], undefined);
  return withoutDangling({ ...source, rules }, source);
}
