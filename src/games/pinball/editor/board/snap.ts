// Snapping: to the lines through like parts and the cabinet's sides where one is near, and else to a grid.
import type { Point } from '../../../../sim/math';

export const GRID = 5;
export const TURN_STEP = 15;
/** The centre line, and where a wall should end to join each side: 2 mm into it. */
const CABINET_LINES = [0, -287, 245];

/** A place, and the lines that it has snapped to. */
export interface Snapped extends Point {
  lines: Partial<Point>;
}

/** `reach` is how near a line must be. */
export function snap(place: Point, others: readonly Point[], reach: number): Snapped {
  const nearest = (axis: keyof Point, lines: readonly number[]): number | undefined =>
    lines
      .filter((line) => Math.abs(line - place[axis]) <= reach)
      .toSorted((a, b) => Math.abs(a - place[axis]) - Math.abs(b - place[axis]))[0];
  const lines = {
    x:
      nearest('x', CABINET_LINES) ??
      nearest(
        'x',
        others.map(({ x }) => x),
      ),
    y: nearest(
      'y',
      others.map(({ y }) => y),
    ),
  };
  const onGrid = (value: number): number => GRID * Math.round(value / GRID) + 0;
  return { x: lines.x ?? onGrid(place.x), y: lines.y ?? onGrid(place.y), lines };
}
