// Edits to a table's parts. Each takes a source and returns another, which may turn out not to be readable.
import { itemAt } from '../../../../sim/data';
import { isInSamePlace, mirrored, placesOf } from './geometry';
import { freshId, idsIn, renamed, withoutDangling } from './references';
import { withValue, type PartSource, type TableSource } from './source';

/** Parts that are added together, with the rules that name them. */
export interface Piece {
  parts: readonly PartSource[];
  rules?: Readonly<Record<string, readonly object[]>>;
}

/** A source, and the indices of the parts to select in it. */
export interface Edited {
  source: TableSource;
  selection?: readonly number[];
}

/** By the index of a part, that of its mirror image. */
export type Twins = ReadonlyMap<number, number>;

/** What a part does not share with its mirror image. */
const OWN_FIELDS = [
  'id',
  'name',
  'colour',
  'label',
  'text',
  'shows',
  'when',
  'status',
  'number',
  'model',
];

/** Every id of the piece is made unlike the table's own. */
export function withPiece(source: TableSource, piece: Piece): Required<Edited> {
  const taken = idsIn(source, true);
  const names = new Map([...idsIn(piece)].map((id) => [id, freshId(id, taken)]));
  const { parts, rules = {} } = renamed(piece, names);
  const added = Object.entries(rules).reduce(
    (whole, [list, items]) =>
      withValue(whole, ['rules', list], [...((whole.rules?.[list] ?? []) as object[]), ...items]),
    { ...source, parts: [...source.parts, ...parts] },
  );
  return { source: added, selection: parts.map((_, index) => source.parts.length + index) };
}

/** Names change sides too. */
export function mirroredPiece({ parts, rules }: Piece): Piece {
  const swapped = (name?: string): string | undefined =>
    name?.replace(/\b(left|right)\b/, (side) => (side === 'left' ? 'right' : 'left'));
  return {
    parts: parts.map((part) => withValue(mirrored(part), ['name'], swapped(part.name))),
    rules,
  };
}

/** Whether its mirror image would lie somewhere else. Several parts must keep to one side for that. */
export function isOneSided({ parts }: Piece): boolean {
  const xs = parts.flatMap(placesOf).map(({ x }) => x);
  const straddles = parts.length > 1 && Math.min(...xs) < 0 && Math.max(...xs) > 0;
  return !straddles && !parts.every((part) => isInSamePlace(part, mirrored(part)));
}

/** With its mirror image too, if it is one-sided. Only the piece is selected. */
export function withMirroredPiece(source: TableSource, piece: Piece): Required<Edited> {
  const added = withPiece(source, piece);
  return isOneSided(piece)
    ? { ...added, source: withPiece(added.source, mirroredPiece(piece)).source }
    : added;
}

export function withoutParts(source: TableSource, indices: readonly number[]): TableSource {
  const parts = source.parts.filter((_, index) => !indices.includes(index));
  return withoutDangling({ ...source, parts }, source);
}

/** Twins are found by where they lie, so a file needs no field for them. Two that are both selected move freely. */
export function twinsOf({ parts }: TableSource, selection: readonly number[]): Twins {
  const taken = new Set(selection);
  const twins = new Map<number, number>();
  for (const index of selection) {
    const image = mirrored(itemAt(parts, index));
    const twin = parts.findIndex((other, each) => !taken.has(each) && isInSamePlace(other, image));
    if (twin < 0) continue;
    taken.add(twin);
    twins.set(index, twin);
  }
  return twins;
}

/** Each twin becomes its part's mirror image. */
export function withChangedParts(
  source: TableSource,
  selection: readonly number[],
  change: (part: PartSource) => PartSource,
  twins: Twins = new Map(),
): TableSource {
  const parts = [...source.parts];
  for (const index of selection) parts[index] = change(itemAt(parts, index));
  for (const [index, twin] of twins) {
    const own = itemAt(parts, twin);
    const image = mirrored(itemAt(parts, index));
    parts[twin] = OWN_FIELDS.reduce((part, name) => withValue(part, [name], own[name]), image);
  }
  return { ...source, parts };
}
