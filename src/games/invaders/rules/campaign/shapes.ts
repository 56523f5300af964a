// The shapes of formations. A digit is an alien, and says which of the squad's kinds it is.
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import type { Kind } from '../kinds';

/** Metres from one character to the next, and from one row to the next. */
export const PITCH = { x: 1, y: 1.75 };

// prettier-ignore
export const SHAPES = {
  one: ['1'],
  pair: ['1         1'],
  trio: ['1     1     1'],
  four: ['1 1 1 1'],
  line: ['1 2 1 2 1 2 1'],
  rank: ['1 1 1 1 2 2 2 2'],
  block: [
    '1 1 1 1 1',
    '2 2 2 2 2',
  ],
  wall: [
    '1 1 1 1 1 1',
    ' 2 2 2 2 2 ',
    '3 3 3 3 3 3',
  ],
  // A wreck from the top of these tumbles down their sides.
  roof: [
    '     1     ',
    '   2   2   ',
    ' 2       2 ',
  ],
  arch: [
    '    1 1    ',
    '  2     2  ',
    ' 3       3 ',
    '3         3',
  ],
  stairs: [
    '1 1        ',
    '   2 2     ',
    '      3 3 3',
  ],
  vee: [
    '1 1     1 1',
    '  2 2 2 2  ',
    '    3 3    ',
  ],
  ring: [
    '  1 2  ',
    '2     1',
    '1     2',
    '  2 1  ',
  ],
  wheel: [
    '   2 2   ',
    ' 2     2 ',
    '3   1   3',
    ' 2     2 ',
    '   2 2   ',
  ],
  bar: [
    '    2    ',
    '3 2 1 2 3',
    '    2    ',
  ],
  towers: [
    '1 1   1 1',
    '2 2   2 2',
    '3 3   3 3',
  ],
  // These two leave room for a carrier, as the first kind.
  escort: [
    '2    1    2',
    ' 2       2 ',
  ],
  convoy: [
    '1    2 2    1',
    '     2 2     ',
    '3 3       3 3',
  ],
} as const satisfies Record<string, readonly string[]>;

export type ShapeName = keyof typeof SHAPES;

export interface Member {
  kind: Kind;
  /** From the middle of the formation. */
  slot: Point;
}

/** From the top left. A digit past the last kind starts again from the first. */
export function membersOf(rows: readonly string[], kinds: readonly Kind[]): Member[] {
  const width = Math.max(...rows.map((row) => row.length));
  return rows.flatMap((row, line) =>
    [...row].flatMap((mark, place) => {
      if (mark === ' ') return [];
      const x = (place - (width - 1) / 2) * PITCH.x;
      const y = ((rows.length - 1) / 2 - line) * PITCH.y;
      return [{ kind: itemAt(kinds, (Number(mark) - 1) % kinds.length), slot: { x, y } }];
    }),
  );
}
