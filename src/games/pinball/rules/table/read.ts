// Checks that parsed JSON is a table file. Whether the table plays well is for check/ to say.
import * as v from 'valibot';
import { checkRecord, describe } from '../../../../sim/checks';
import { KINDS } from '../parts';
import { MOST_PARTS, TABLE_VERSION, TableSchema, type TableFile } from './schema';

export const LARGEST_TABLE_BYTES = 200_000;
/** Of all its parts together. */
const MOST_POINTS = 4000;
export const SANDBOX_KINDS = ['wall', 'post', 'rubber', 'text'];

type Issue = v.BaseIssue<unknown>;

/** Throws an error that names the part or rule, and the field. */
export function readTable(data: unknown): TableFile {
  const fields = checkRecord('A table', data);
  const { version, parts } = fields;
  if (typeof version === 'number' && version > TABLE_VERSION)
    throw new Error(
      `It is version ${version}, from a newer arcade. This one reads ${TABLE_VERSION}.`,
    );
  if (parts === undefined) throw new Error('It is not a table: it has no "parts".');
  // valibot takes a list for an object.
  for (const name of ['rules', 'sandbox', 'tuning'])
    if (Array.isArray(fields[name])) checkRecord(`"${name}"`, fields[name]);
  if (Array.isArray(parts)) refuseIfTooLarge(parts);
  const result = v.safeParse(TableSchema, fields, { abortEarly: true });
  if (!result.success) throw new Error(faultOf(result.issues[0]));
  refuseRepeatedIds(result.output);
  const stray = result.output.parts.findIndex(({ kind }) => !SANDBOX_KINDS.includes(kind));
  if (fields.sandbox && stray >= 0)
    throw new Error(`parts[${stray}]: a sandbox takes only ${SANDBOX_KINDS.join(', ')}.`);
  return result.output;
}

function refuseIfTooLarge(parts: { points?: unknown }[]): void {
  if (parts.length > MOST_PARTS)
    throw new Error(`It has ${parts.length} parts, and the limit is ${MOST_PARTS}.`);
  const count = parts.reduce(
    (sum, part) => sum + (Array.isArray(part?.points) ? part.points.length : 0),
    0,
  );
  if (count > MOST_POINTS)
    throw new Error(`Its parts have ${count} points, and the limit is ${MOST_POINTS}.`);
}

function refuseRepeatedIds({ parts, rules }: TableFile): void {
  const { shots, groups, sequences, counters, lights, missions, lock } = rules;
  const lists = {
    parts,
    'rules.shots': shots,
    'rules.groups': groups,
    'rules.sequences': sequences,
    'rules.counters': counters,
    'rules.lights': lights,
    'rules.missions.list': missions?.list ?? [],
    'rules.missions.wizard': missions?.wizard,
    'rules.lock.multiball': lock?.multiball,
  };
  const owners = new Map<string, string>();
  for (const [path, items] of Object.entries(lists)) {
    for (const [index, { id }] of [items ?? []].flat().entries()) {
      if (id === undefined) continue;
      const owner = Array.isArray(items) ? `${path}[${index}]` : path;
      if (owners.has(id))
        throw new Error(`${owner}: "id" is "${id}", which ${owners.get(id)} has too.`);
      owners.set(id, owner);
    }
  }
}

function pathOf(steps: readonly v.IssuePathItem[]): string {
  return steps
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`))
    .join('')
    .replace(/^\./, '');
}

/** Such as `parts[3] (bumper "top")`. */
function ownerOf(steps: readonly v.IssuePathItem[]): string {
  const { kind, id, name } = Object(steps.at(-1)?.value) as Record<string, unknown>;
  const label = id ?? name;
  const words = [
    KINDS.some((each) => each.name === kind) ? kind : '',
    typeof label === 'string' ? describe(label) : '',
  ]
    .join(' ')
    .trim();
  return (pathOf(steps) || 'The table') + (words && ` (${words})`);
}

function faultOf(issue: Issue): string {
  const steps: readonly v.IssuePathItem[] = issue.path ?? [];
  const split = steps.findLastIndex(({ key }) => typeof key === 'string');
  const [owner, field] = [ownerOf(steps.slice(0, split)), pathOf(steps.slice(split))];
  const isObject = issue.type === 'strict_object' || issue.type === 'variant';
  if (issue.expected === 'never' && isObject)
    return `${owner} has no field ${JSON.stringify(field)}.`;
  const last = steps.at(-1);
  if (issue.input === undefined) return `${owner}: "${field}" is missing.`;
  const wanted = !isObject
    ? issue.message
    : last?.key === 'kind'
      ? `one of ${KINDS.map(({ name }) => `"${name}"`).join(', ')}`
      : 'an object';
  // A tuple reports the item too many, where the whole point is at fault.
  const isSurplus = issue.expected === 'never';
  return isSurplus
    ? `${owner}: "${pathOf(steps.slice(split, -1))}" must be ${wanted}, not ${describe(last?.input)}.`
    : `${owner}: "${field}" must be ${wanted}, not ${describe(issue.input)}.`;
}
