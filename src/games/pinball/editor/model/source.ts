// A table's file as it is written, without the defaults. Edits make new objects and share the rest.
import * as v from 'valibot';
import type { Pair } from '../../rules/table/fields';
import { LARGEST_TABLE_BYTES, readTable } from '../../rules/table/read';
import { PartSchema, type Kind, type Part, type TableFile } from '../../rules/table/schema';

export type Fields = Readonly<Record<string, unknown>>;
export type Path = readonly (string | number)[];

export interface PartSource extends Fields {
  kind: Kind;
  id?: string;
  name?: string;
  x?: number;
  y?: number;
  side?: 'left' | 'right';
  points?: readonly Pair[];
  exit?: readonly Pair[];
}

export interface TableSource extends Fields {
  parts: readonly PartSource[];
  rules?: Fields;
}

/** A source that can be read, and what it reads as. */
export interface Draft {
  source: TableSource;
  file: TableFile;
}

const filled = new WeakMap<PartSource, Part>();

/** The same part always gives the same object, so other things can be cached by it. */
export function withDefaults(part: PartSource): Part {
  const known = filled.get(part) ?? v.parse(PartSchema, part);
  filled.set(part, known);
  return known;
}

function sizeOf(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Throws an error that names the fault. */
export function readDraft(source: object): Draft {
  const file = readTable(source);
  if (sizeOf(JSON.stringify(source)) > LARGEST_TABLE_BYTES)
    throw new Error(`A table can have at most ${LARGEST_TABLE_BYTES / 1000} kB.`);
  return { source: source as TableSource, file };
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Fields | undefined)?.[key], data);
}

/** `undefined` takes the field, or the list's item, away. */
export function withValue<Data>(data: Data, [key, ...rest]: Path, value: unknown): Data {
  if (key === undefined) return value as Data;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === 'number')
    return ((data ?? []) as unknown[]).toSpliced(
      key,
      1,
      ...(inner === undefined ? [] : [inner]),
    ) as Data;
  const copy: Record<string, unknown> = { ...data, [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy as Data;
}

function oneLine(value: unknown): string {
  // JSON's text has no line break of its own, so these match only the layout.
  return JSON.stringify(value, null, 1)
    .replace(/([[{])\n *|\n *([\]}])/g, '$1$2')
    .replace(/\n */g, ' ');
}

/** One part or rule a line, which is easier to edit than one number a line. */
export function tableText(source: object): string {
  const hasObjects = (value: unknown): value is object =>
    value instanceof Object &&
    Object.values(value).some((inner) => inner?.constructor === Object || hasObjects(inner));
  const write = (value: unknown, indent: string): string => {
    if (!hasObjects(value)) return oneLine(value);
    const isList = Array.isArray(value);
    const lines = Object.entries(value).map(
      ([key, inner]) =>
        `${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}${write(inner, `${indent}  `)}`,
    );
    return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
  };
  const text = `${write(source, '')}\n`;
  // The layout must not make it too large to open.
  return sizeOf(text) > LARGEST_TABLE_BYTES ? JSON.stringify(source) : text;
}
