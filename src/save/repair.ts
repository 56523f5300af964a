// Keeps what is valid in a damaged save.
import * as v from 'valibot';
import { isMisspelling } from './faults';
import { isRecord, SAVE_FIELDS, SaveSchema, VERSION, type SaveData } from './format';

const STRING_OR_PUNCTUATION = /"(?:[^"\\]|\\.)*"|[{}[\],]/g;

type Issue = Omit<v.BaseIssue<unknown>, 'path'> & { path?: readonly v.IssuePathItem[] };

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return result.success ? result.output : undefined;
}

/** The part of a broken JSON text that comes before the break. */
function parseBeginning(text: string): unknown {
  const cuts: { end: number; closers: string }[] = [];
  let closers = '';
  for (const { 0: token, index } of text.matchAll(STRING_OR_PUNCTUATION)) {
    if (token === '{' || token === '[') closers = (token === '{' ? '}' : ']') + closers;
    else if (!token.startsWith('"')) {
      if (token !== ',') closers = closers.slice(1);
      // Never inside an item of a list: half a preset would pass for a whole one.
      if (!closers.includes(']', 1)) cuts.push({ end: token === ',' ? index : index + 1, closers });
    }
  }
  // Every cut before the break parses and none after it does, so the last good one is found by halving.
  let json: unknown;
  for (let low = 0, high = cuts.length; low < high;) {
    const middle = (low + high) >> 1;
    const cut = cuts[middle];
    const parsed = cut && parseJson(text.slice(0, cut.end) + cut.closers);
    if (parsed === undefined) high = middle;
    else [json, low] = [parsed, middle + 1];
  }
  return json;
}

/** What comes before a break, and each of the save's sections that begins after it. */
export function parseAroundBreaks(text: string): unknown {
  const sections = Object.keys(SAVE_FIELDS).map((name) => {
    const start = text.search(`"${name}"\\s*:`);
    return start < 0 ? undefined : parseBeginning(`{${text.slice(start)}`);
  });
  const parts = [...sections.toReversed(), parseBeginning(text)].filter(isRecord);
  return parts.length > 0 ? Object.assign({}, ...parts) : undefined;
}

/** A bad field takes its whole entry or preset with it, unless it is only the initials. */
function dropPart({ path = [], input }: Issue): void {
  const field = path.at(-1);
  const isAlone = field?.key === 'initials' || (field?.origin === 'key' && input !== undefined);
  const item = isAlone ? -1 : path.findIndex(({ type }) => type === 'array');
  const part = path.at(item);
  if (part) Reflect.deleteProperty(part.input as object, part.key as PropertyKey);
}

function respell(issue: Issue): void {
  const field = issue.path?.at(-1);
  if (isMisspelling(issue) && isRecord(field?.input))
    field.input[issue.expected as string] ??= field.value;
}

/** A list that has lost every item goes too, so that a control gets its usual keys back. */
function closeHoles({ path = [] }: Issue): void {
  const index = path.findIndex(({ type }) => type === 'array');
  const field = path[index - 1];
  if (!isRecord(field?.input)) return;
  const items = Object.values(field.value as unknown[]);
  if (items.length > 0) field.input[field.key as string] = items;
  else delete field.input[field.key as string];
}

export function repair(json: Record<string, unknown>): SaveData {
  const save = { ...json, version: VERSION };
  // A bad key hides whatever is wrong below it, so this may take several rounds.
  for (;;) {
    const { success, output, issues } = v.safeParse(SaveSchema, save);
    if (success) return output;
    // The holes are closed last, so that the issues' indices stay true.
    for (const step of [respell, dropPart, closeHoles]) issues.forEach(step);
  }
}
