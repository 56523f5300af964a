// What can be added to a table: one of each kind of part, and ready-made groups.
import { itemAt } from '../../../../sim/data';
import type { Kind } from '../../rules/table/schema';
import type { Piece } from './edits';
import palette from './palette.json';
import type { PartSource, TableSource } from './source';

export interface PaletteItem extends Piece {
  title: string;
  help: string;
}

/** Each lies where it suits the starter table, and they all fit there together. */
export const GROUPS = palette.groups as unknown as readonly PaletteItem[];

/** Under their headings. Each lies about the origin. */
export const PARTS: Readonly<Record<string, readonly PaletteItem[]>> = Object.fromEntries(
  Object.entries(palette.parts).map(([heading, items]) => [
    heading,
    items.map(({ part, ...words }) => ({ ...words, parts: [part as unknown as PartSource] })),
  ]),
);

const BY_KIND = new Map(
  Object.values(PARTS)
    .flat()
    .map((item) => [itemAt(item.parts, 0).kind, item]),
);

export function paletteItemOf(kind: Kind): PaletteItem {
  return BY_KIND.get(kind) as PaletteItem;
}

/** What the editor calls each of a table's parts, such as "Bumper 2" or "Ramp 1: left ramp". */
export function partLabels({ parts }: TableSource): string[] {
  const counts = new Map<Kind, number>();
  return parts.map(({ kind, lane, name = lane as string | undefined }) => {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${paletteItemOf(kind).title} ${counts.get(kind)}${name ? `: ${name}` : ''}`;
  });
}
