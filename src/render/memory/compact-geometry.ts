// A merged mesh takes about half the memory once its equal vertices are one, and its normals and
// finishes are in 16 bits.
import { BufferAttribute, BufferGeometry, Float16BufferAttribute } from 'three';

/** Attributes start on multiples of four bytes, or Metal makes a converted copy of them. */
const PADDED_SIZE = 4;
const MOST_INT16 = 32767;

interface Column {
  name: string;
  size: number;
  values: Float32Array;
  /** The same memory, to compare and hash. */
  bits: Int32Array;
}

function hashOf(columns: readonly Column[], vertex: number): number {
  let hash = 0;
  for (const { size, bits } of columns) {
    for (let part = 0; part < size; part++) {
      hash = Math.imul(hash ^ (bits[vertex * size + part] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
  }
  return hash;
}

function areEqual(columns: readonly Column[], one: number, other: number): boolean {
  for (const { size, bits } of columns)
    for (let part = 0; part < size; part++)
      if (bits[one * size + part] !== bits[other * size + part]) return false;
  return true;
}

/**
 * The vertices that are the first of their kind, and each vertex's place among those. Three's own
 * `mergeVertices` makes a string for each vertex, which is too slow.
 */
function weld(columns: readonly Column[], count: number): { kept: number[]; places: Uint32Array } {
  const kept: number[] = [];
  const places = new Uint32Array(count);
  const table = new Int32Array(2 ** Math.ceil(Math.log2(2 * count))).fill(-1);
  const mask = table.length - 1;
  for (let vertex = 0; vertex < count; vertex++) {
    let slot = hashOf(columns, vertex) & mask;
    while (table[slot] !== -1 && !areEqual(columns, table[slot] as number, vertex))
      slot = (slot + 1) & mask;
    if (table[slot] === -1) {
      table[slot] = vertex;
      places[vertex] = kept.push(vertex) - 1;
    } else places[vertex] = places[table[slot] as number] as number;
  }
  return { kept, places };
}

function packed({ name, size, values }: Column, kept: readonly number[]): BufferAttribute {
  const fill = (
    attribute: BufferAttribute,
    convert: (value: number) => number,
  ): BufferAttribute => {
    const { array, itemSize } = attribute;
    for (let place = 0; place < kept.length; place++)
      for (let part = 0; part < size; part++)
        array[place * itemSize + part] = convert(
          values[(kept[place] as number) * size + part] as number,
        );
    return attribute;
  };
  const length = kept.length * PADDED_SIZE;
  if (name === 'normal')
    return fill(new BufferAttribute(new Int16Array(length), PADDED_SIZE, true), (value) =>
      Math.round(Math.max(-1, Math.min(1, value)) * MOST_INT16),
    );
  // Safari has had these since 18.2.
  if ((name === 'tint' || name === 'finish') && 'Float16Array' in globalThis)
    return fill(new Float16BufferAttribute(length, PADDED_SIZE), (value) => value);
  return fill(new BufferAttribute(new Float32Array(kept.length * size), size), (value) => value);
}

/** For an indexed geometry of 32-bit floats. It draws the same triangles in the same order. */
export function compacted(geometry: BufferGeometry): BufferGeometry {
  const columns = Object.entries(geometry.attributes).map(([name, { array, itemSize }]) => {
    const values = array as Float32Array;
    return { name, size: itemSize, values, bits: new Int32Array(values.buffer) };
  });
  const { kept, places } = weld(columns, geometry.getAttribute('position').count);
  const compact = new BufferGeometry();
  for (const column of columns) compact.setAttribute(column.name, packed(column, kept));
  return compact.setIndex(
    Array.from(geometry.index?.array ?? [], (vertex) => places[vertex] as number),
  );
}
