// Keeps what is valid in a damaged save.
import * as v from 'valibot';
import { isRecord, SaveSchema, VERSION, type SaveData } from './format';

const STRING_OR_PUNCTUATION = /"(?:[^"\\]|\\.)*"|[{}[\],]/g;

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
  const sections = Object.keys(SaveSchema.entries).map((name) => {
    const start = text.search(`"${name}"\\s*:`);
    return start < 0 ? undefined : parseBeginning(`{${text.slice(start)}`);
  });
  const parts = [...sections.toReversed(), parseBeginning(text)].filter(isRecord);
  return parts.length > 0 ? Object.assign({}, ...parts) : undefined;
}

/** A bad field takes its whole entry or preset with it, unless it is only the initials. */
function partToDrop(path: readonly v.IssuePathItem[]): v.IssuePathItem | undefined {
  const field = path.at(-1);
  return field?.key === 'initials' ? field : (path.find(({ type }) => type === 'array') ?? field);
}

export function repair(json: Record<string, unknown>): SaveData {
  const save = { ...json, version: VERSION };
  const lists = new Set<unknown[]>();
  for (const { path = [] } of v.safeParse(SaveSchema, save).issues ?? []) {
    const part = partToDrop(path);
    if (!part) continue;
    Reflect.deleteProperty(part.input as object, part.key as PropertyKey);
    if (Array.isArray(part.input)) lists.add(part.input);
  }
  // The holes are closed last, so that the indices above stay true.
  for (const list of lists) {
    const items = Object.values(list);
    Object.assign(list, items, { length: items.length });
  }
  return v.parse(SaveSchema, save);
}
