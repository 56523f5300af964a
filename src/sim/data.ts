// Helpers for plain data: whatever survives JSON unchanged.

type Fields = Record<string | number, unknown>;

/** Makes `target` equal to `source`, reusing its objects so that a frame leaves no garbage. */
export function copyInto<Data extends object>(target: Data, source: Data): void {
  if (Array.isArray(source) && Array.isArray(target)) {
    target.length = source.length;
    for (let index = 0; index < source.length; index++) {
      target[index] = copyValue(target[index], source[index]);
    }
    return;
  }
  const fields = target as Fields;
  for (const key in fields) if (!(key in source)) delete fields[key];
  for (const key in source) fields[key] = copyValue(fields[key], source[key]);
}

/** The same for some of its fields. */
export function copyParts(target: object, source: object, keys: readonly string[]): void {
  const fields = target as Fields;
  for (const key of keys) fields[key] = copyValue(fields[key], (source as Fields)[key]);
}

function copyValue(old: unknown, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const isList = Array.isArray(value);
  const reusable = typeof old === 'object' && old !== null && Array.isArray(old) === isList;
  const target = reusable ? old : isList ? [] : {};
  copyInto(target, value);
  return target;
}

export function clone<Data extends object>(source: Data): Data {
  return copyValue(null, source) as Data;
}

/**
 * Makes `target` equal to `source` with new objects. Reused ones would keep their own order of keys,
 * which the hash sees, and might be constants that other runs share.
 *
 * V8 gives a parsed object the shape of a literal with the same keys, and a `clone` another, for
 * which the rules' compiled code would box its numbers. The copy then puts back what JSON loses: -0.
 */
export function overwrite<Data extends object>(target: Data, source: Data): void {
  const copy = JSON.parse(JSON.stringify(source)) as Data;
  copyInto(copy, source);
  Object.assign(target, copy);
}

/** 32-bit FNV-1a of the JSON text, which spells every number exactly and alike in all engines. */
export function hash(data: object): string {
  const text = JSON.stringify(data);
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  }
  return (bits >>> 0).toString(16).padStart(8, '0');
}

/** The item at an index that must exist. A miss is a bug, so it throws. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}.`);
  return item;
}

/** `filter` in place, for lists that are swept in every tick. */
export function keepWhere<Item>(items: Item[], isKept: (item: Item) => boolean): void {
  let kept = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Item;
    if (isKept(item)) items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}

/** It is asked in every frame, so it makes no lists of keys. */
export function isSameData(first: unknown, second: unknown): boolean {
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second)
    return Object.is(first, second);
  for (const key in second) if (!(key in first)) return false;
  for (const key in first)
    if (!isSameData((first as Fields)[key], (second as Fields)[key])) return false;
  return true;
}
