// The players' ships, seen from above. Their outlines differ as well as their colours.
import { Color } from 'three';
import type { Sprite } from '../../drawings';
import type { Sculpture } from '../voxels/sculpture';
import { inflate } from '../voxels/sprites';

function shipMarks(hull: string, trim: string, lamp: string): Sprite['marks'] {
  return {
    B: { colour: hull, glow: 0.3 },
    H: { colour: trim, glow: 0.4, relief: 1 },
    C: { colour: '#06184c', glow: 0.5, relief: 1 },
    c: { colour: lamp, glow: 2, relief: 1 },
    w: { colour: hull, glow: 0.3, depth: 0 },
    b: { colour: trim, glow: 0.5, depth: 1 },
    s: { colour: '#8c98c0', glow: 0.1, depth: 1 },
    S: { colour: '#303858', glow: 0.2, depth: 2 },
    L: { colour: lamp, glow: 2.4, depth: 1 },
  };
}

export const SHIPS: readonly (Sprite & { exhaust: Color; engineX: number })[] = [
  {
    exhaust: new Color('#1888ff'),
    engineX: 0.25,
    marks: shipMarks('#dcecff', '#1060ff', '#30d0ff'),
    rows: `
      ........B
      ........B
      .......BB
      .......BB
      .......BH
      ......BBC
      ...L..BCC
      ...s..BCc
      ...s..BCc
      ...s.wBCC
      ...swwBBB
      ..wwwbBBH
      L.wwbbBBH
      bwwbbwBBH
      bwbbwSSBH
      bwwwwSSBH
      bww..SSBB
      bw...SS..
      b....LL..`,
  },
  {
    exhaust: new Color('#ffc820'),
    engineX: 0.5,
    marks: shipMarks('#ffd838', '#f4f8ff', '#fff4a0'),
    rows: `
      ........L
      ........s
      ...L....s
      ...b...BB
      ..bb...BB
      ..bb..BBC
      ..bbw.BCC
      .wbbw.BCc
      .wbbw.BCc
      wwbbwwBCC
      wwbbwwBBB
      wwbbwwBBH
      wwbbwwBBH
      .wSSSwBBH
      ..SSS..BB
      ..SSS...B
      ..SSS....
      ..LLL....`,
  },
];

export function sculptShip(sprite: Sprite): Sculpture {
  return inflate(sprite, 0.1, 3, 11);
}
