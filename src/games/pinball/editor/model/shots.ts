// What a rule's or a lamp's field can name, and new rules that work as they are added.
import type { Kind } from '../../rules/table/schema';
import { fieldsOf } from './fields';
import { partLabels } from './palette';
import { freshId, idsIn, withIds } from './references';
import { withValue, type Draft, type Fields, type TableSource } from './source';

export interface Choice {
  /** A part that has no id yet has `#` and its index, as the rules give it. */
  id: string;
  label: string;
  /** Its index, if it is a part. */
  part?: number;
}

/** The best to shoot for come first. */
const WORTHY: readonly Kind[] = [
  'ramp',
  'orbit',
  'captive',
  'drop-target',
  'standup',
  'spinner',
  'bumper',
  'saucer',
];
const STARTERS: readonly Kind[] = ['saucer', 'standup', 'drop-target', ...WORTHY];
const SHOTS_IN_A_NEW_RULE = 3;

function partChoices(
  { source, file }: Draft,
  isWanted: (part: Draft['file']['parts'][number]) => boolean,
): Choice[] {
  const labels = partLabels(source);
  return file.parts.flatMap((part, index) =>
    isWanted(part) ? { id: part.id ?? `#${index}`, label: labels[index] ?? '', part: index } : [],
  );
}

function ruleChoices(
  noun: string,
  rules: readonly ({ id?: string; name?: string } | undefined)[] = [],
): Choice[] {
  return rules.flatMap((rule) =>
    rule?.id ? { id: rule.id, label: `${noun}: ${rule.name ?? rule.id}` } : [],
  );
}

/** For the field of that name. */
export function choicesFor(draft: Draft, field: string): Choice[] {
  const { shots, groups, sequences, counters, lights, missions, lock } = draft.file.rules;
  const modes = ruleChoices('Mission', missions?.list);
  if (field === 'saucer') return partChoices(draft, ({ kind }) => kind === 'saucer');
  if (field === 'when') return ruleChoices('Light', lights);
  if (field === 'during')
    return [...modes, ...ruleChoices('Multiball', [lock?.multiball, missions?.wizard])];
  return [
    ...partChoices(
      draft,
      (part) => 'score' in part || (field === 'shows' && part.kind === 'kickback'),
    ),
    ...ruleChoices('Shot', shots),
    ...ruleChoices('Group', groups),
    ...ruleChoices('Sequence', sequences),
    ...ruleChoices('Counter', counters),
    ...ruleChoices('Light', lights),
    ...modes,
  ];
}

/** The ids of these choices, in a source where each of them has one. */
export function named(
  source: TableSource,
  choices: readonly Choice[],
): { source: TableSource; ids: string[] } {
  const withTheirs = withIds(
    source,
    choices.flatMap(({ part }) => part ?? []),
  );
  return {
    source: withTheirs,
    ids: choices.map(({ id, part = -1 }) => withTheirs.parts[part]?.id ?? id),
  };
}

/**
 * A rule for the list or field at `where`, such as `missions.list`, and the source to put it in. It is made
 * of the selected parts, or else of the table's best shots. It throws if the table lacks what it needs.
 */
export function newRule(
  draft: Draft,
  selection: readonly number[],
  where: string,
): { source: TableSource; rule: Fields } {
  const ranked = (kinds: readonly Kind[]): Choice[] =>
    [...new Set(kinds)].flatMap((wanted) => partChoices(draft, ({ kind }) => kind === wanted));
  const scoring = partChoices(draft, (part) => 'score' in part);
  const selected = scoring.filter(({ part = -1 }) => selection.includes(part));
  let { source } = draft;
  const idsOf = (
    choices: readonly Choice[],
    need = 'something to shoot, such as a bumper or a ramp',
  ): string[] => {
    if (choices.length === 0) throw new Error(`First add ${need}.`);
    const found = named(source, choices);
    source = found.source;
    return found.ids;
  };
  // What starts a rule, or is run by it, is not what it should ask for.
  const shots = (...apart: readonly Choice[]): string[] => {
    const others = (choices: readonly Choice[]): Choice[] =>
      choices.filter(({ id }) => apart.every((each) => each.id !== id));
    const fallbacks = [others(ranked(WORTHY)), others(scoring), scoring];
    const lists = [
      others(selected),
      ...fallbacks.map((each) => each.slice(0, SHOTS_IN_A_NEW_RULE)),
    ];
    return idsOf(lists.find(({ length }) => length > 0) ?? []);
  };
  const start = draft.file.rules.missions?.startAt;
  const starter = start
    ? scoring.filter(({ id }) => id === start)
    : [...ranked(STARTERS), ...scoring].slice(0, 1);
  const holder = ranked(['saucer']).slice(-1);
  const machines = partChoices(draft, ({ kind }) => 'when' in fieldsOf(kind)).filter(
    ({ part = -1 }) => selection.includes(part),
  );
  const titled = (noun: string): Fields => {
    const id = freshId(noun.toLowerCase(), idsIn(source, true));
    return { id, name: `${noun} ${/\d+$/.exec(id)?.[0] ?? 1}` };
  };
  const medal = draft.file.rules.goal;
  const makers: Record<string, () => Fields> = {
    missions: () => ({
      startAt: idsOf(starter)[0],
      list: [{ ...titled('Mission'), shots: shots(...starter) }],
    }),
    'missions.list': () => ({ ...titled('Mission'), shots: shots(...starter) }),
    'missions.wizard': () => ({ id: titled('Finale').id, name: 'Finale', shots: shots() }),
    lock: () => ({
      saucer: idsOf(holder, 'a saucer or a scoop, to hold the locked balls')[0],
      litBy: shots(...holder),
      multiball: { id: titled('Multiball').id, shots: shots(...holder) },
    }),
    shots: () => ({ ...titled('Shot'), of: shots() }),
    groups: () => ({ ...titled('Group'), of: shots() }),
    sequences: () => ({ ...titled('Sequence'), of: shots() }),
    counters: () => ({ ...titled('Counter'), of: shots() }),
    lights() {
      const light = { ...titled('Light'), litBy: shots(...machines), seconds: 15 } as Fields;
      for (const { part = 0 } of machines)
        source = withValue(source, ['parts', part, 'when'], light.id);
      return light;
    },
    skillShot: () => ({ shots: shots().slice(0, SHOTS_IN_A_NEW_RULE) }),
    combos: () => ({ shots: shots() }),
    'bonus.items': () => ({ name: 'Shots', of: shots(), each: 1000 }),
    'medals.one-ball': () => ({ silver: 2 * medal, gold: 4 * medal }),
    'medals.three-ball': () => ({ silver: 1_000_000, gold: 3_000_000 }),
  };
  const rule = makers[where]?.();
  if (!rule) throw new Error(`There is no rule "${where}".`);
  return { source, rule };
}
