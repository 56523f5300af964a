// A printed ribbon down each lane, with stars or arrows on it.
import { TAU } from '../../../../sim/math';
import type { CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { angleOf, ORIGIN, star } from '../../../../render/modelling/outlines';
import type { Lane } from '../theme';
import { Pen, through, type Motif } from './art/pen';
import { CREAM, GOLD, RED, SEA, TEAL, WHITE } from './palette';

/** Each lane's ribbon, the stripe along its edges, and its marks by turns. An inlane is bare wood. */
const LANES = {
  inlane: [null, null, [RED, TEAL]],
  outlane: [CREAM, TEAL, [RED, TEAL]],
  orbit: [SEA, WHITE, [GOLD]],
  plunger: [CREAM, RED, [RED, TEAL]],
} as const;
const STEPS_PER_MARK = 3;

export function paintLane(painter: CanvasPainter, { course, use }: Lane): void {
  // The lanes at the top lie under the night sky's stars.
  if (use === 'plain') return;
  const pen = new Pen(painter);
  const [ground, edge, marks] = LANES[use];
  // A lane's course zigzags a little from step to step.
  const smooth = course.map((at, step) => {
    const [before, after] = [course[step - 1], course[step + 1]];
    return before && after
      ? { x: (before.x + at.x + after.x) / 3, y: (before.y + at.y + after.y) / 3 }
      : at;
  });
  const middle = new Path2D(through(smooth));
  if (ground) pen.band(middle, 26, ground).line(middle, 22, edge).band(middle, 16.5, ground);
  for (const [step, at] of smooth.entries()) {
    if (step % STEPS_PER_MARK !== 1 || (use === 'plunger' && at.y < 430)) continue;
    const colour = marks[Math.floor(step / STEPS_PER_MARK) % marks.length] as string;
    const isArrow = use === 'plunger' || use === 'orbit';
    const mark: Motif = () =>
      pen.ink(isArrow ? 'M0 10L7-7L0-2L-7-7Z' : star(ORIGIN, 7, 3, 5), colour, 0.8);
    const heading = angleOf(smooth[step - 1] ?? at, smooth[step + 1] ?? at) - TAU / 4;
    pen.stamp(mark, at, 1, 1, isArrow ? heading : 0);
  }
}
