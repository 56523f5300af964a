// What a kind of part provides, and how it adds itself to a table.
import type * as v from 'valibot';
import { crossing, distance, type Point } from '../../../../sim/math';
import { circle, line, nearestOnSegment } from '../../../../sim/shapes';
import { TICK_SECONDS } from '../../../../sim/time';
import { LOOK_AHEAD, TOP_SPEED } from '../physics/limits';
import type { Shape } from '../physics/shapes';
import type { Ball } from '../state';
import { CELL_RADIUS } from '../table/grid';
import type { Sensor, Solid, Table, Tick } from '../table/table';
import {
  BALL_RADIUS_METRES,
  lineToField,
  metres,
  middleOf,
  toField,
  type Circle,
  type Line,
} from '../table/units';

/** `index` counts the parts of its kind. Events and the state use it, and it means nothing else. */
export type Placed<Part> = Part & { id: string; index: number; isFixed: boolean };

export interface PartKind<Part extends { kind: string }> {
  name: Part['kind'];
  /** Adds its colliders, sensors and shots. A part that is only seen has none. */
  build?(part: Placed<Part>, table: Table): void;
}

type PartSchema = v.GenericSchema<unknown, { kind: string }> & {
  entries: { kind: { literal: string } };
};

export function defineKind<Schema extends PartSchema>(
  schema: Schema,
  build?: (part: Placed<v.InferOutput<Schema>>, table: Table) => void,
): PartKind<v.InferOutput<Schema>> & { schema: Schema } {
  return { name: schema.entries.kind.literal, schema, build };
}

/** A kick can send a ball off above the top speed for one step. */
export const LONGEST_MOVE = 1.5 * TOP_SPEED * TICK_SECONDS;

/** How far an arc may bulge beyond its sketch, in metres. */
const SKETCH_ERROR = 0.001;

export function addSolid({ colliders }: Table, shapes: readonly Shape[], solid: Solid): void {
  const reach = BALL_RADIUS_METRES + LOOK_AHEAD + SKETCH_ERROR;
  for (const shape of shapes) {
    const { points, radius: thickness } = shape.sketch();
    const isNear = (cell: Point): boolean =>
      points.some(
        (to, index) =>
          distance(cell, nearestOnSegment(points[index - 1] ?? to, to, cell)) <
          thickness + reach + CELL_RADIUS,
      );
    colliders.add(
      { shape, solid },
      { ...shape.bounds, radius: shape.bounds.radius + reach },
      isNear,
    );
  }
}

/** Trips when a ball crosses the line, however fast it goes. */
export function addSwitch(
  { sensors }: Table,
  plan: Line,
  trip: (tick: Tick, ball: Ball, isForward: boolean) => void,
): void {
  const { from, to } = lineToField(plan);
  const sense = (tick: Tick, ball: Ball, was: Point): void => {
    const way = crossing(was, ball, from, to);
    if (way !== 0) trip(tick, ball, way > 0);
  };
  const radius = distance(from, to) / 2 + LONGEST_MOVE;
  sensors.add({ sketch: line('sensor', [from, to]), sense }, { ...middleOf({ from, to }), radius });
}

/** Is told in every tick that a ball's centre ends within the circle. */
export function addZone({ sensors }: Table, plan: Circle, touch: Sensor['sense']): void {
  const zone = { ...toField(plan), radius: metres(plan.radius) };
  const sense = (tick: Tick, ball: Ball, was: Point): void => {
    if (distance(ball, zone) <= zone.radius) touch(tick, ball, was);
  };
  sensors.add({ sketch: circle('sensor', zone, zone.radius), sense }, zone);
}
