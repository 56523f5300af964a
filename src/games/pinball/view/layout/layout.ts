// What a table's parts leave free: the space that no ball reaches, which plastics cover, and the room
// that is left for lamps and paint.
import { ShapeUtils } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import { TAU, type Point } from '../../../../sim/math';
import { encloses, polar, regular } from '../../../../render/modelling/outlines';
import { BALL_RADIUS, DRAIN_Y, PLUNGER, WALL_RADIUS } from '../../rules/table/cabinet';
import { BACK_Y, INNER_HALF_WIDTH } from '../dimensions';
import { contoursOf } from './contours';
import { cellAt, COLUMNS, DistanceField, placeOf } from './distance-field';

/** From the nearest ball's centre: what a ball can touch, and where even a wall is covered. */
const TOUCHED = BALL_RADIUS + WALL_RADIUS;
const BURIED = 25;
const NEAR_PLAY = 33;
/** A plastic rests on this much of a wall. */
const OVERLAP = 1;
/** In square millimetres. A smaller gap stays open. */
const SMALLEST_COVER = 260;
/** A larger circle is tested as several of this radius. */
const WIDEST_SAMPLE = 25;
const LANE = { step: 10, narrowest: 11, widest: 40, mostSteps: 140, sharpestTurn: 0.4 };
/** A ball that has passed the flippers on their outer side does not climb back over this line. */
const NO_RETURN = { y: 112, fromX: 70 };

/** What a part takes up: a line with a thickness, or a circle. */
export interface Footprint {
  /**
   * A barrier can shut a ball out, a solid only stands in its way, and a print is paint or a lens.
   * An opening is a hole in the plastics and walls, such as a ramp's.
   */
  role: 'barrier' | 'solid' | 'print' | 'opening';
  line: readonly Point[];
  radius: number;
}

export interface Cover {
  outline: Point[];
  holes: Point[][];
}

export class Layout {
  readonly covers: Cover[] = [];
  private readonly fields = {
    barrier: new DistanceField(20),
    solid: new DistanceField(LANE.widest + 2),
    print: new DistanceField(30),
    opening: new DistanceField(6),
  };
  /** From the places that a ball's centre gets to. */
  private readonly fromBalls = new DistanceField(NEAR_PLAY + 1);

  /** Balls come into play at the `sources`. */
  static *survey(footprints: readonly Footprint[], sources: readonly Point[]): Work<Layout> {
    const layout = new Layout();
    for (const footprint of footprints) yield layout.add(footprint);
    yield* layout.flood(sources);
    yield layout.findCovers();
    return layout;
  }

  add({ role, line, radius }: Footprint): void {
    this.fields[role].add(line, radius);
    if (role === 'barrier') this.fields.solid.add(line, radius);
  }

  isCovered(at: Point): boolean {
    return this.fromBalls.at(at) > TOUCHED && this.fields.opening.at(at) > 0;
  }

  /** Whether a bulb here would light the playfield. */
  isNearPlay(at: Point): boolean {
    return this.fields.barrier.at(at) < 14 && this.fromBalls.at(at) < NEAR_PLAY;
  }

  /** Whether a wall here is out of sight, under a plastic or a ramp. */
  hidesWall(at: Point): boolean {
    return this.fromBalls.at(at) > BURIED || this.fields.opening.at(at) < -2;
  }

  /** The radius that is clear of parts and of prints, up to 30 mm. It may be on a plastic. */
  roomAt(at: Point): number {
    const toEdge = Math.min(INNER_HALF_WIDTH - Math.abs(at.x), at.y, BACK_Y - at.y);
    const { solid, print } = this.fields;
    return this.fields.opening.at(at) < 0 ? 0 : Math.min(solid.at(at), print.at(at), toEdge);
  }

  /** Whether a circle is all bare playfield. */
  isFree(at: Point, radius: number): boolean {
    if (radius <= WIDEST_SAMPLE) return !this.isCovered(at) && this.roomAt(at) >= radius;
    const ring = radius - WIDEST_SAMPLE;
    return [at, ...regular(at, ring, 16), ...regular(at, ring / 2, 6)].every((each) =>
      this.isFree(each, WIDEST_SAMPLE),
    );
  }

  /** Half the width of a lane, at its middle. */
  clearanceAt(at: Point): number {
    return this.fields.solid.at(at);
  }

  /**
   * The middle of the lane that leads on from a place, until it ends or opens out. One that
   * `loops` may be wider, and may turn farther.
   */
  followLane(from: Point, heading: number, loops: boolean): Point[] {
    const { solid } = this.fields;
    const widest = loops ? LANE.widest : Math.min(LANE.widest, solid.at(from) + 14);
    const turns = Array.from({ length: 9 }, (_, turn) => (turn / 4 - 1) * LANE.sharpestTurn);
    const course = [from];
    for (let at = from, turned = 0; course.length < LANE.mostSteps;) {
      const merits = turns.map(
        (turn) => solid.at(polar(at, 2 * LANE.step, heading + turned + turn)) - 4 * Math.abs(turn),
      );
      turned += itemAt(turns, merits.indexOf(Math.max(...merits)));
      at = polar(at, LANE.step, heading + turned);
      const hasStrayed = Math.abs(turned) > (loops ? 0.3 : 0.19) * TAU || at.y < DRAIN_Y;
      if (hasStrayed || solid.at(at) < LANE.narrowest || solid.at(at) > widest) break;
      course.push(at);
    }
    return course;
  }

  private *flood(sources: readonly Point[]): Work<void> {
    const gaps = this.fields.barrier.values;
    const { values } = this.fromBalls;
    // Less than the ball, because the grid may miss the middle of a tight lane.
    const fits = (cell: number): boolean =>
      (gaps[cell] as number) > BALL_RADIUS - 1 && this.isInside(cell);
    const waiting = sources.map(cellAt).filter(fits);
    const shore: number[] = [];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (values[cell] === 0) continue;
      values[cell] = 0;
      const open = [cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS].filter(fits);
      const { x, y } = placeOf(cell);
      const isPastFlippers =
        y === NO_RETURN.y && Math.abs(x) > NO_RETURN.fromX && x < PLUNGER.laneWallX;
      if (isPastFlippers && open.at(-1) === cell + COLUMNS) open.pop();
      waiting.push(...open);
      if (open.length < 4) shore.push(cell);
    }
    for (const [count, cell] of shore.entries()) {
      this.fromBalls.add([placeOf(cell)], 0);
      if (count % 200 === 0) yield;
    }
  }

  private isInside(cell: number): boolean {
    const { x, y } = placeOf(cell);
    return Math.abs(x) < INNER_HALF_WIDTH && y > 0 && y < BACK_Y;
  }

  private findCovers(): void {
    const { barrier, opening } = this.fields;
    const depths = this.fromBalls.values.map((fromBall, cell) => {
      const { x, y } = placeOf(cell);
      const behindWall = Math.min(
        (barrier.values[cell] as number) + OVERLAP,
        fromBall - TOUCHED + 1,
      );
      const toEdge = Math.min(INNER_HALF_WIDTH - Math.abs(x), y, BACK_Y - y);
      return Math.min(
        Math.max(behindWall, fromBall - BURIED + 1),
        opening.values[cell] as number,
        toEdge,
      );
    });
    const contours = contoursOf(depths);
    const area = (contour: Point[]): number => ShapeUtils.area(contour);
    for (const outline of contours
      .filter((each) => area(each) > SMALLEST_COVER)
      .sort((a, b) => area(a) - area(b)))
      this.covers.push({ outline, holes: [] });
    for (const hole of contours.filter((each) => area(each) < -SMALLEST_COVER))
      this.covers.find(({ outline }) => encloses(outline, itemAt(hole, 0)))?.holes.push(hole);
  }
}
