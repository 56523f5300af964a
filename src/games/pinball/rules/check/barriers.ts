// A table's solid parts as thick lines, in millimetres. They come from the file and not from the
// colliders, so that they can judge those.
import { itemAt } from '../../../../sim/data';
import { along, cos, distance, lerp, sin, type Point } from '../../../../sim/math';
import { nearestOnSegment } from '../../../../sim/shapes';
import { laneOf } from '../parts/captive';
import { tipOf } from '../parts/diverter';
import { BAT } from '../parts/flipper';
import { SKIRT_RADIUS, skirtOf } from '../parts/ramp';
import { TARGET_RADIUS } from '../parts/target';
import type { BuiltTable, PlacedPart } from '../table/build';
import { BALL_RADIUS, BAND_RADIUS, HALF_WIDTH, PLUNGER, WALL_RADIUS } from '../table/cabinet';
import { lineOf } from '../table/fields';
import { Grid } from '../table/grid';
import { outlineOf, pointsOf, type Outline } from '../table/outline';
import { metres, middleOf, toField, type Line } from '../table/units';

export interface Barrier extends Line {
  radius: number;
  /** Null for the plunger. */
  part: PlacedPart | null;
}

/** Arcs and long lines are cut into pieces of about these lengths. */
const PIECE = { arc: 12, line: 40 };
/** `near` lists what is this close to a point: more than a ball's radius and its move in one tick. */
const NEAR = BALL_RADIUS + 25;

function pieces({ from, to }: Line, radius: number, part: Barrier['part']): Barrier[] {
  const count = Math.max(1, Math.ceil(distance(from, to) / PIECE.line));
  const at = (step: number): Point => ({
    x: lerp(from.x, to.x, step / count),
    y: lerp(from.y, to.y, step / count),
  });
  return Array.from({ length: count }, (_, step) => ({
    from: at(step),
    to: at(step + 1),
    radius,
    part,
  }));
}

function around(outline: Outline, radius: number, part: PlacedPart): Barrier[] {
  const points = pointsOf(outline, PIECE.arc);
  if (outline.closed) points.push(itemAt(points, 0));
  return points
    .slice(1)
    .flatMap((to, index) => pieces({ from: itemAt(points, index), to }, radius, part));
}

function barriersOf(table: BuiltTable, part: PlacedPart): Barrier[] {
  switch (part.kind) {
    case 'wall':
      return around(outlineOf(part), WALL_RADIUS, part);
    case 'rubber':
    case 'slingshot':
      return around(outlineOf({ ...part, closed: true }), BAND_RADIUS, part);
    case 'standup':
    case 'drop-target':
      return around(outlineOf(part), TARGET_RADIUS, part);
    case 'ramp':
      return around(skirtOf(part), SKIRT_RADIUS, part);
    case 'captive': {
      const { from } = lineOf(part);
      const ball = { from, to: from, radius: BALL_RADIUS, part };
      return [ball, ...around(laneOf(part), WALL_RADIUS, part)];
    }
    case 'diverter':
      // At both ends of its swing.
      return [0, 1].flatMap((share) =>
        pieces({ from: part, to: tipOf(part, share) }, WALL_RADIUS, part),
      );
    case 'post':
    case 'bumper':
      return [{ from: part, to: part, radius: part.radius, part }];
    case 'flipper': {
      // At rest, as a row of shrinking circles.
      const { side, restLift } = itemAt(table.flippers, part.index);
      const axis = { x: -side * cos(restLift), y: sin(restLift) };
      return Array.from({ length: 11 }, (_, step) => {
        const at = along(part, axis, (part.length * step) / 10);
        return { from: at, to: at, radius: lerp(BAT.baseRadius, BAT.tipRadius, step / 10), part };
      });
    }
    default:
      return [];
  }
}

/** From a point to a barrier's surface. */
export function clearanceOf(barrier: Barrier, point: Point): number {
  return distance(point, nearestOnSegment(barrier.from, barrier.to, point)) - barrier.radius;
}

export class Barriers {
  private readonly grid = new Grid<Barrier>();
  readonly all = this.grid.all;

  constructor(table: BuiltTable) {
    const tip = {
      from: { x: PLUNGER.laneWallX, y: PLUNGER.tipY },
      to: { x: HALF_WIDTH, y: PLUNGER.tipY },
    };
    for (const barrier of [
      ...pieces(tip, 0, null),
      ...table.parts.flatMap((part) => barriersOf(table, part)),
    ]) {
      const radius = metres(distance(barrier.from, barrier.to) / 2 + barrier.radius + NEAR);
      this.grid.add(barrier, { ...toField(middleOf(barrier)), radius });
    }
  }

  near(point: Point): readonly Barrier[] {
    return this.grid.near(toField(point));
  }

  /** One that a circle at that point would overlap. */
  overlapping(point: Point, radius = BALL_RADIUS): Barrier | undefined {
    return this.near(point).find((barrier) => clearanceOf(barrier, point) < radius);
  }
}
