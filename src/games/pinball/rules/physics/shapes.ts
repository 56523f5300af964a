// The three shapes that walls are made of. Each claims only the region in which it is the nearest
// part of its wall, so a ball that rolls over a seam never strikes the end of the next piece.
import { direction, distance, length, type Point } from '../../../../sim/math';
import { circle, line, type Shape as Sketch } from '../../../../sim/shapes';
import { piecesOf, pointsAlong, type Outline, type Piece } from '../table/outline';
import { metres, toField, type Circle } from '../table/units';

/** Between the points of an arc's sketch, in metres. */
const SKETCH_SPACING = 0.012;

/** Where a point stands against a surface: the unit normal toward it, and how far off it is. */
export interface Clearance {
  normalX: number;
  normalY: number;
  distance: number;
}

export interface Shape {
  /** A circle that the shape lies within. */
  readonly bounds: Point & { radius: number };
  /**
   * Fills in `clearance`, or returns false where the point is nearer to another piece of the wall.
   */
  measure(at: Point, clearance: Clearance): boolean;
  /** For the lab to draw. */
  sketch(): Sketch;
}

export function measureCircle(x: number, y: number, radius: number, clearance: Clearance): void {
  const span = length(x, y);
  clearance.normalX = span > 0 ? x / span : 0;
  clearance.normalY = span > 0 ? y / span : 1;
  clearance.distance = span - radius;
}

function boundsOf(from: Point, to: Point, thickness: number): Shape['bounds'] {
  const radius = distance(from, to) / 2 + thickness;
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, radius };
}

/** How far a point is ahead of `origin` along a unit vector. */
function ahead(x: number, y: number, origin: Point, unit: Point): number {
  return (x - origin.x) * unit.x + (y - origin.y) * unit.y;
}

export class Straight implements Shape {
  readonly bounds: Shape['bounds'];
  private readonly unit: Point;

  /** A one-way piece is solid only from its left. */
  constructor(
    private readonly from: Point,
    private readonly to: Point,
    private readonly thickness: number,
    private readonly oneWay = false,
  ) {
    this.bounds = boundsOf(from, to, thickness);
    this.unit = direction(from, to);
  }

  measure({ x, y }: Point, clearance: Clearance): boolean {
    const { from, to, unit } = this;
    if (ahead(x, y, from, unit) < 0 || ahead(x, y, to, unit) > 0) return false;
    const left = (y - from.y) * unit.x - (x - from.x) * unit.y;
    if (this.oneWay && left < 0) return false;
    const side = left < 0 ? -1 : 1;
    clearance.normalX = -unit.y * side;
    clearance.normalY = unit.x * side;
    clearance.distance = left * side - this.thickness;
    return true;
  }

  sketch(): Sketch {
    return line('solid', [this.from, this.to], this.thickness);
  }
}

class Arc implements Shape {
  readonly bounds: Shape['bounds'];
  private readonly radius: number;

  constructor(
    private readonly piece: Piece,
    private readonly centre: Point,
    private readonly thickness: number,
  ) {
    this.bounds = boundsOf(piece.from, piece.to, thickness);
    this.radius = distance(centre, piece.from);
  }

  measure({ x, y }: Point, clearance: Clearance): boolean {
    const { from, to, entry, exit } = this.piece;
    if (ahead(x, y, from, entry) < 0 || ahead(x, y, to, exit) > 0) return false;
    measureCircle(x - this.centre.x, y - this.centre.y, this.radius, clearance);
    const side = clearance.distance < 0 ? -1 : 1;
    clearance.normalX *= side;
    clearance.normalY *= side;
    clearance.distance = clearance.distance * side - this.thickness;
    return true;
  }

  sketch(): Sketch {
    const { piece, thickness } = this;
    return line('solid', [...pointsAlong(piece, SKETCH_SPACING), piece.to], thickness);
  }
}

/** A post, or the rounded corner between a piece that arrives and one that leaves. */
export class Round implements Shape {
  readonly bounds: Shape['bounds'];

  constructor(
    centre: Point,
    radius: number,
    private readonly arriving: Point | null = null,
    private readonly leaving: Point | null = null,
  ) {
    this.bounds = { x: centre.x, y: centre.y, radius };
  }

  measure({ x, y }: Point, clearance: Clearance): boolean {
    const { bounds, arriving, leaving } = this;
    if (arriving && ahead(x, y, bounds, arriving) <= 0) return false;
    if (leaving && ahead(x, y, bounds, leaving) >= 0) return false;
    measureCircle(x - bounds.x, y - bounds.y, bounds.radius, clearance);
    return true;
  }

  sketch(): Sketch {
    return circle('solid', this.bounds, this.bounds.radius);
  }
}

/** The shapes of a wall that is `radius` thick on each side. Both are in the table file's millimetres. */
export function wallShapes({ corners, closed }: Outline, radius: number): Shape[] {
  const thickness = metres(radius);
  const pieces = piecesOf({
    closed,
    corners: corners.map((each) => ({ ...toField(each), rounding: metres(each.rounding) })),
  });
  return pieces.flatMap((piece, index) => {
    const next = pieces[index + 1] ?? (closed ? pieces[0] : undefined);
    const shapes: Shape[] = [
      piece.centre
        ? new Arc(piece, piece.centre, thickness)
        : new Straight(piece.from, piece.to, thickness),
      new Round(piece.to, thickness, piece.exit, next?.entry),
    ];
    if (index === 0 && !closed) shapes.push(new Round(piece.from, thickness, null, piece.entry));
    return shapes;
  });
}

export function roundShape(plan: Circle): Shape {
  return new Round(toField(plan), metres(plan.radius));
}
