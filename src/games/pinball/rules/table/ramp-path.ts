import { itemAt } from '../../../../sim/data';
import { distance, type Point } from '../../../../sim/math';

const STEPS_PER_SPAN = 10;

export interface PathPoint extends Point {
  height: number;
}

export interface RampPoint extends PathPoint {
  /** How far along the ramp this is, seen from above. */
  travel: number;
}

/** A Catmull-Rom curve through a ramp's control points, as short straight steps. */
export function smoothPath(controls: readonly PathPoint[]): RampPoint[] {
  const last = controls.length - 1;
  const points: RampPoint[] = [];
  for (let step = 0; step <= last * STEPS_PER_SPAN; step++) {
    const span = Math.min(last - 1, Math.floor(step / STEPS_PER_SPAN));
    const share = step / STEPS_PER_SPAN - span;
    const blend = (axis: keyof PathPoint): number => {
      const start = itemAt(controls, span)[axis];
      const end = itemAt(controls, span + 1)[axis];
      const before = controls[span - 1]?.[axis] ?? 2 * start - end;
      const after = controls[span + 2]?.[axis] ?? 2 * end - start;
      const square = 2 * before - 5 * start + 4 * end - after;
      const cube = 3 * (start - end) + after - before;
      return start + (share * (end - before + share * (square + share * cube))) / 2;
    };
    const point = { x: blend('x'), y: blend('y'), height: blend('height'), travel: 0 };
    const previous = points.at(-1);
    if (previous) point.travel = previous.travel + distance(previous, point);
    // A path that turns straight back may stand still for a step.
    if (!previous || point.travel > previous.travel) points.push(point);
  }
  return points;
}
