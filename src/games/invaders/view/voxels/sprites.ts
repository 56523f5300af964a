// Between flat drawings and sculptures.
import { itemAt } from '../../../../sim/data';
import type { Drawing } from '../../../contract/game';
import { rowsOf, type Sprite } from '../../drawings';
import { Sculpture } from './sculpture';

/**
 * Rounds a drawing into a sculpture: its body is deeper the farther it is from its outline, up to
 * `deepest` voxels each way. `middle` is the row at y = 0.
 */
export function inflate(sprite: Sprite, size: number, deepest: number, middle?: number): Sculpture {
  const rows = rowsOf(sprite);
  const sculpture = new Sculpture(size);
  const isBody = (column: number, line: number): boolean => {
    const mark = sprite.marks[rows[line]?.[column] ?? ''];
    return mark !== undefined && mark.depth === undefined;
  };
  const depthAt = (column: number, line: number): number => {
    let inset = deepest;
    for (let across = -deepest; across <= deepest; across++)
      for (let down = -deepest; down <= deepest; down++)
        if (!isBody(column + across, line + down))
          inset = Math.min(inset, Math.hypot(across, down));
    // The front is flat, so that a face reads as it is drawn.
    return Math.round(deepest * Math.min(1, Math.sqrt(inset / (0.7 * deepest))));
  };
  for (const [line, row] of rows.entries())
    for (const [column, letter] of [...row].entries()) {
      const mark = sprite.marks[letter];
      if (!mark) continue;
      const x = (column - (row.length - 1) / 2) * size;
      const y = ((middle ?? rows.length >> 1) - line) * size;
      const depth = mark.depth ?? depthAt(column, line);
      const front = depth + (mark.relief ?? 0);
      sculpture.box(
        [x, y, -depth * size],
        [x, y, front * size],
        mark.relief === undefined ? mark : sprite.marks.B,
      );
      sculpture.box([x, y, Math.min(depth, front) * size], [x, y, front * size], mark);
    }
  return sculpture;
}

/** What a sculpture shows from the front. */
export function flatten(sculpture: Sculpture): Drawing {
  const voxels: { i: number; j: number; k: number; colour: string }[] = [];
  sculpture.forEach((i, j, k, { colour }) => voxels.push({ i, j, k, colour }));
  const span = (of: 'i' | 'j'): [number, number] => [
    Math.min(...voxels.map((voxel) => voxel[of])),
    Math.max(...voxels.map((voxel) => voxel[of])),
  ];
  const [[left, right], [bottom, top]] = [span('i'), span('j')];
  const rows = Array.from({ length: top - bottom + 1 }, () => [...'.'.repeat(right - left + 1)]);
  const colours = [...new Set(voxels.map(({ colour }) => colour))];
  const letterOf = (colour: string): string => String.fromCodePoint(65 + colours.indexOf(colour));
  for (const { i, j, colour } of voxels.toSorted((one, other) => one.k - other.k))
    itemAt(rows, top - j)[i - left] = letterOf(colour);
  return {
    rows: rows.map((row) => row.join('')),
    colours: Object.fromEntries(colours.map((colour) => [letterOf(colour), colour])),
  };
}
