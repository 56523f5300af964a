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

/** A point and a unit vector, copied: read from points of many shapes, each number would be boxed. */
class Ray {
  readonly x: number;
  readonly y: number;
  readonly unitX: number;
  readonly unitY: number;

  constructor(origin: Point, unit: Point) {
    this.x = origin.x;
    this.y = origin.y;
    this.unitX = unit.x;
    this.unitY = unit.y;
  }

  /** How far a point is ahead of the origin. */
  ahead(x: number, y: number): number {
    return (x - this.x) * this.unitX + (y - this.y) * this.unitY;
  }
}

export class Straight implements Shape {
  readonly bounds: Shape['bounds'];
  private readonly start: Ray;
  private readonly end: Ray;

  /** A one-way piece is solid only from its left. */
  constructor(
    private readonly from: Point,
    private readonly to: Point,
    private readonly thickness: number,
    private readonly oneWay = false,
  ) {
    this.bounds = boundsOf(from, to, thickness);
    this.start = new Ray(from, direction(from, to));
    this.end = new Ray(to, direction(from, to));
  }

  measure({ x, y }: Point, clearance: Clearance): boolean {
    const { start, end } = this;
    if (start.ahead(x, y) < 0 || end.ahead(x, y) > 0) return false;
    const left = (y - start.y) * start.unitX - (x - start.x) * start.unitY;
    if (this.oneWay && left < 0) return false;
    const side = left < 0 ? -1 : 1;
    clearance.normalX = -start.unitY * side;
    clearance.normalY = start.unitX * side;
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
  private readonly start: Ray;
  private readonly end: Ray;

  constructor(
    private readonly piece: Piece,
    private readonly centre: Point,
    private readonly thickness: number,
  ) {
    this.bounds = boundsOf(piece.from, piece.to, thickness);
    this.radius = distance(centre, piece.from);
    this.start = new Ray(piece.from, piece.entry);
    this.end = new Ray(piece.to, piece.exit);
  }

  measure({ x, y }: Point, clearance: Clearance): boolean {
    if (this.start.ahead(x, y) < 0 || this.end.ahead(x, y) > 0) return false;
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
  private readonly arriving: Ray | undefined;
  private readonly leaving: Ray | undefined;

  constructor(centre: Point, radius: number, arriving?: Point | null, leaving?: Point | null) {
    this.bounds = { x: centre.x, y: centre.y, radius };
    if (arriving) this.arriving = new Ray(centre, arriving);
    if (leaving) this.leaving = new Ray(centre, leaving);
  }

  measure({ x, y }: Point, clearance: Clearance): boolean {
    const { bounds, arriving, leaving } = this;
    if (arriving && arriving.ahead(x, y) <= 0) return false;
    if (leaving && leaving.ahead(x, y) >= 0) return false;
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
