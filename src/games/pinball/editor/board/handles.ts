// The grips of the selection, in the board's pixels.
import { distance, type Point } from '../../../../sim/math';
import { middleOf } from '../../rules/table/units';
import { fieldsOf } from '../model/fields';
import { boundsOf, canTakePoint } from '../model/geometry';
import type { PartSource } from '../model/source';
import type { BoardCamera } from './camera';
import { gripsOf, strokesOf } from './shapes';

export interface Handle extends Point {
  /** `insert` adds a point after the one at `index`. */
  role: 'point' | 'insert' | 'turn' | 'resize';
  index: number;
}

/** From the selection's box. */
const MARGIN = 5;
const TURN_GAP = 24;

export function boxOf(
  parts: readonly PartSource[],
  camera: BoardCamera,
): ReturnType<typeof boundsOf> {
  const corners = parts.flatMap(strokesOf).flatMap(({ points, radius }) =>
    points.flatMap((point) => {
      const { x, y, scale } = camera.toBoard(point);
      return [-1, 1].map((way) => ({
        x: x + way * (radius * scale + MARGIN),
        y: y + way * (radius * scale + MARGIN),
      }));
    }),
  );
  return boundsOf(corners);
}

/** `reach` is how near a pointer must be to take one. A part too small to be held between its points shows none. */
export function handlesOf(
  parts: readonly PartSource[],
  camera: BoardCamera,
  reach: number,
): Handle[] {
  const [first] = parts;
  if (!first) return [];
  const { least, most, centre } = boxOf(parts, camera);
  const isMany = parts.length > 1 || Boolean(first.points);
  const has = (...names: string[]): boolean => names.some((name) => name in fieldsOf(first.kind));
  const handles: Handle[] = [];
  const grips =
    parts.length === 1 && first.points ? gripsOf(first).map((grip) => camera.toBoard(grip)) : [];
  const span = boundsOf(grips);
  if (grips.length > 0 && distance(span.least, span.most) > 3 * reach) {
    handles.push(...grips.map(({ x, y }, index) => ({ x, y, role: 'point' as const, index })));
    for (const [index, from] of canTakePoint(first) ? grips.entries() : []) {
      const to = grips[index + 1];
      if (to && distance(from, to) > 6 * reach)
        handles.push({ ...middleOf({ from, to }), role: 'insert', index });
    }
  }
  // The turning grip goes below a selection that touches the board's top.
  const turnY = least.y > TURN_GAP + reach ? least.y - TURN_GAP : most.y + TURN_GAP;
  if (isMany || has('angle', 'rest'))
    handles.push({ x: centre.x, y: turnY, role: 'turn', index: 0 });
  if (isMany || has('radius', 'length', 'size'))
    handles.push({ x: most.x + reach / 2, y: most.y + reach / 2, role: 'resize', index: 0 });
  return handles;
}
