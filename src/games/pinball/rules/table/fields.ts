// The kinds of value that a table file is made of. Each message completes "… must be".
import * as v from 'valibot';
import { DEGREE, sin, type Point } from '../../../../sim/math';
import { choice, list, number, text, whole } from '../../../../sim/schema';
import type { Line } from './units';

export { choice, list, number, text, whole };

/** A little beyond the cabinet, so that a stray part is a fault of the layout and the file still opens. */
export const REACH = { x: 320, bottom: -50, top: 1020 };
const MOST_POINTS = 64;
const SHORTEST_LINE = 5;

function pattern(shape: RegExp, message: string): v.GenericSchema<string> {
  return v.pipe(v.string(message), v.regex(shape, message));
}

export const FLAG = v.boolean('true or false');
export const ID = pattern(/^[A-Za-z0-9_-]{1,32}$/, 'an id of up to 32 letters, digits, - and _');
export const NAME = text(40);
export const COLOUR = pattern(/^#[0-9a-fA-F]{6}$/, 'a colour such as "#22d3ff"');
/** In degrees, anticlockwise. */
export const ANGLE = number(-360, 360);
/** In One ball. Three balls multiplies it. */
export const SCORE = whole(0, 10_000);
/** In Three balls, as it is paid. */
export const POINTS = whole(0, 100_000_000);
export const SECONDS = number(1, 600);
export const IDS = list(ID, 1, 100);

const X = number(-REACH.x, REACH.x);
const Y = number(REACH.bottom, REACH.top);
export const PLACE = { x: X, y: Y };
export const PAIR = v.strictTuple([X, Y], 'a point, [x, y]');
export type Pair = readonly [x: number, y: number, third?: number];

/** The fields of every part that rules and lamps can name. */
export const NAMED = { id: v.optional(ID), name: v.optional(NAME), colour: v.optional(COLOUR) };

export function pointOf([x, y]: Pair): Point {
  return { x, y };
}

/** The velocity of a kick at an angle from straight up the table. At 0 it is exactly that. */
export function kickAt(degrees: number, speed: number): Point {
  const half = sin((degrees * DEGREE) / 2);
  return { x: speed * sin(-degrees * DEGREE), y: speed * (1 - 2 * half * half) };
}

/** Of a part that has two points. */
export function lineOf({ points }: { points: readonly Pair[] }): Line {
  const [from, to] = points.map(pointOf) as [Point, Point];
  return { from, to };
}

function areApart(points: Pair[], least: number): boolean {
  return points.every(([x, y], index) => {
    const [beforeX, beforeY] = points[index - 1] ?? [Infinity, Infinity];
    return (x - beforeX) * (x - beforeX) + (y - beforeY) * (y - beforeY) >= least * least;
  });
}

/** Each is at least `apart` from the one before it, so that every stretch has a direction. */
export function points(
  least: number,
  most = least,
  apart = SHORTEST_LINE,
  point: v.GenericSchema<Pair> = PAIR,
): v.GenericSchema<Pair[]> {
  return v.pipe(
    list(point, least, most),
    v.check((all) => areApart(all, apart), `points that are at least ${apart} mm apart`),
  );
}

/** Two points or more, each with an optional third number. */
export function path(
  third: string,
  min: number,
  max: number,
  apart: number,
): v.GenericSchema<Pair[]> {
  const message = `a point, [x, y] or [x, y, ${third}]`;
  const point = v.strictTuple([X, Y, v.optional(number(min, max))], message);
  // valibot writes out a missing item, which JSON would store as null.
  const trimmed = v.pipe(
    point,
    v.transform(([x, y, extra]): Pair => (extra === undefined ? [x, y] : [x, y, extra])),
  );
  return points(2, MOST_POINTS, apart, trimmed as v.GenericSchema<Pair>);
}
