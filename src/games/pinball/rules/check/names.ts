// Rules and lamps that name nothing, and rules that name each other.
import type { Point } from '../../../../sim/math';
import { partsOf, type BuiltTable } from '../table/build';
import { reachedFrom } from '../table/shots';
import { MID_FIELD, toPlan } from '../table/units';
import { describePart, fault, type Fault } from './fault';

/** Each list of ids in the rules, by its place in the file. */
function listsOf({ rules }: BuiltTable): [string, readonly string[] | undefined][] {
  const { skillShot, combos, bonus, missions, lock } = rules;
  const each = <Item>(
    path: string,
    items: readonly Item[] = [],
    field: keyof Item & string,
  ): [string, string[]][] =>
    items.map((item, index) => [`${path}[${index}].${field}`, item[field] as string[]]);
  return [
    ...(['shots', 'groups', 'sequences', 'counters', 'lights'] as const).flatMap((name) =>
      each(name, rules[name], 'of'),
    ),
    ...each('lights', rules.lights, 'litBy'),
    ...each('bonus.items', bonus.items, 'of'),
    ...each('missions.list', missions?.list, 'shots'),
    ['skillShot.shots', skillShot?.shots],
    ['combos.shots', combos?.shots],
    ['missions.startAt', missions && [missions.startAt]],
    ['missions.wizard.shots', missions?.wizard?.shots],
    ['lock.litBy', lock?.litBy],
    ['lock.multiball.shots', lock?.multiball.shots],
  ];
}

export function checkNames(table: BuiltTable): Fault[] {
  const { rules, shots, parts } = table;
  const faults: Fault[] = [];
  const report = (message: string, at: Point = toPlan(MID_FIELD)): void =>
    void faults.push(fault('rule', at, message));
  const partCalled = (id: string): (typeof parts)[number] | undefined =>
    parts.find((part) => part.id === id);

  for (const [path, ids = []] of listsOf(table)) {
    for (const id of ids.filter((each) => !shots.has(each))) {
      const part = partCalled(id);
      report(
        `rules.${path} names "${id}", ${part ? `but a ${part.kind} is not a shot` : 'and no part or rule has that id'}.`,
      );
    }
  }
  if (rules.lock && partCalled(rules.lock.saucer)?.kind !== 'saucer')
    report(`rules.lock.saucer names "${rules.lock.saucer}", and no saucer has that id.`);
  for (const part of [...partsOf(table, 'insert'), ...partsOf(table, 'toy')])
    if (part.shows && !shots.has(part.shows) && partCalled(part.shows)?.kind !== 'kickback')
      report(
        `No shot, mission or kickback has the id "${part.shows}", which ${describePart(part)} shows.`,
        part,
      );
  for (const part of parts) {
    if (!('when' in part) || !part.when) continue;
    const light = rules.lights.find(({ id }) => id === part.when);
    if (!light)
      report(`No light has the id "${part.when}", which ${describePart(part)} runs on.`, part);
    else if (light.litBy.length + light.during.length === 0)
      report(`Nothing lights "${part.when}", which ${describePart(part)} runs on.`, part);
  }
  const { missions, lock } = rules;
  const modes = [...(missions?.list ?? []), missions?.wizard, lock?.multiball];
  for (const [index, { during }] of rules.lights.entries())
    for (const id of during.filter((each) => !modes.some((mode) => mode?.id === each)))
      report(
        `rules.lights[${index}].during names "${id}", and no mission or multiball has that id.`,
      );

  if (rules.missions && shots.get(rules.missions.startAt)?.parts.length === 0)
    report(`rules.missions.startAt names "${rules.missions.startAt}", which no part can make.`);
  const { shots: skills = [], pulls = skills } = rules.skillShot ?? {};
  if (pulls.length !== skills.length)
    report('rules.skillShot needs one of "pulls" for each of its "shots".');
  for (const [mode, medal] of Object.entries(rules.medals))
    if (medal && medal.gold <= medal.silver)
      report(`rules.medals.${mode} needs more for gold than for silver.`);

  const linked = [
    ...rules.shots,
    ...rules.groups,
    ...rules.sequences,
    ...rules.counters,
    ...rules.lights,
  ];
  for (const { id, of } of linked) {
    if (of.some((member) => reachedFrom(member, linked).has(id)))
      report(`The rule "${id}" names itself, directly or through others.`, shots.get(id)?.pointer);
  }
  return faults;
}
