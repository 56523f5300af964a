// Moving, turning, resizing and mirroring one part. Each returns a new part, and writes only what has changed.
import { itemAt } from '../../../../sim/data';
import { clamp, DEGREE, distance, rotated, type Point } from '../../../../sim/math';
import { sideOf } from '../../rules/parts/flipper';
import { controlsOf } from '../../rules/parts/ramp';
import { pointOf, REACH, type Pair } from '../../rules/table/fields';
import type { Kind } from '../../rules/table/schema';
import { fieldsOf } from './fields';
import { withValue, type Fields, type PartSource } from './source';

/** What resizing changes, for a part that has one place. */
const SIZES = ['radius', 'length', 'size', 'width'];
/** A ball crosses these forward with their first point on its left, so a mirror image lists them the other way. */
const CROSSED: readonly Kind[] = ['gate', 'orbit', 'spinner', 'rollover'];
const OPPOSITES: Fields = {
  left: 'right',
  right: 'left',
  clockwise: 'anticlockwise',
  anticlockwise: 'clockwise',
};

/** To a tenth, and never -0, which JSON would lose. */
export function tidy(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** Its one place, or its points and then those of its exit. */
export function placesOf({ x = 0, y = 0, points, exit = [] }: PartSource): Point[] {
  return points ? [...points, ...exit].map(pointOf) : [{ x, y }];
}

export function boundsOf(places: readonly Point[]): { least: Point; most: Point; centre: Point } {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const least = { x: Math.min(...xs), y: Math.min(...ys) };
  const most = { x: Math.max(...xs), y: Math.max(...ys) };
  return { least, most, centre: { x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 } };
}

export function centreOfParts(parts: readonly PartSource[]): Point {
  return boundsOf(parts.flatMap(placesOf)).centre;
}

export function withinReach({ x, y }: Point): Point {
  return { x: clamp(x, -REACH.x, REACH.x), y: clamp(y, REACH.bottom, REACH.top) };
}

/** As much of a move as keeps every one of the parts where a file can have it. */
export function limitedMove(parts: readonly PartSource[], by: Point): Point {
  const { least, most } = boundsOf(parts.flatMap(placesOf));
  return {
    x: clamp(by.x, -REACH.x - least.x, REACH.x - most.x),
    y: clamp(by.y, REACH.bottom - least.y, REACH.top - most.y),
  };
}

/** `index` is as in `placesOf`. */
export function withPlaces(
  part: PartSource,
  move: (place: Point, index: number) => Point,
): PartSource {
  const placed = (place: Point, index: number): Point => {
    const { x, y } = move(place, index);
    return { x: x === place.x ? place.x : tidy(x), y: y === place.y ? place.y : tidy(y) };
  };
  const line = (pairs: readonly Pair[], first: number): Pair[] =>
    pairs.map(([fromX, fromY, ...third], index) => {
      const { x, y } = placed({ x: fromX, y: fromY }, first + index);
      return [x, y, ...third];
    });
  const { x = 0, y = 0, points, exit } = part;
  if (!points) return { ...part, ...placed({ x, y }, 0) };
  return { ...part, points: line(points, 0), ...(exit && { exit: line(exit, points.length) }) };
}

export function canTakePoint({ kind, points = [] }: PartSource): boolean {
  return points.length < (fieldsOf(kind).points?.most ?? 0);
}

export function canSparePoint({ kind, points = [] }: PartSource): boolean {
  return points.length > (fieldsOf(kind).points?.least ?? Infinity);
}

/** Halfway to the next one. On a ramp that goes for its height too. */
export function withPointAfter(part: PartSource, index: number): PartSource {
  const { points = [] } = part;
  const [from, to] = [itemAt(points, index), itemAt(points, index + 1)];
  const heights =
    part.kind === 'ramp'
      ? controlsOf({ points })
          .slice(index, index + 2)
          .map(({ height }) => height)
      : [];
  const mean = (one = 0, other = 0): number => tidy((one + other) / 2);
  const [x, y] = [mean(from[0], to[0]), mean(from[1], to[1])];
  return {
    ...part,
    points: points.toSpliced(index + 1, 0, heights.length > 0 ? [x, y, mean(...heights)] : [x, y]),
  };
}

/** A value that is the field's default is left out. */
export function withField(part: PartSource, name: string, value: unknown): PartSource {
  return withValue(part, [name], value === fieldsOf(part.kind)[name]?.usual ? undefined : value);
}

/** With its default. The part need not be one that can be read. */
export function valueOf(part: PartSource, name: string): unknown {
  return part[name] ?? fieldsOf(part.kind)[name]?.usual;
}

function withNumber(part: PartSource, name: string, change: (value: number) => number): PartSource {
  const [value, field] = [valueOf(part, name), fieldsOf(part.kind)[name]];
  if (typeof value !== 'number' || !field) return part;
  return withField(part, name, clamp(tidy(change(value)), field.least, field.most));
}

function wrapped(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

export function moved(part: PartSource, by: Point): PartSource {
  return withPlaces(part, ({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

/** Anticlockwise. */
export function turned(part: PartSource, centre: Point, degrees: number): PartSource {
  const way = sideOf(part) === 'left' ? 1 : -1;
  const aimed =
    part.kind === 'flipper'
      ? withNumber({ ...part, side: sideOf(part) }, 'rest', (rest) => wrapped(rest + way * degrees))
      : withNumber(part, 'angle', (angle) => wrapped(angle + degrees));
  return withPlaces(aimed, (place) => {
    const { x, y } = rotated(place.x - centre.x, place.y - centre.y, degrees * DEGREE);
    return { x: centre.x + x, y: centre.y + y };
  });
}

export function scaled(part: PartSource, centre: Point, factor: number): PartSource {
  const sized = SIZES.reduce((each, name) => withNumber(each, name, (size) => size * factor), part);
  return withPlaces(sized, ({ x, y }) => ({
    x: centre.x + (x - centre.x) * factor,
    y: centre.y + (y - centre.y) * factor,
  }));
}

/** About the line between the main flippers. */
export function mirrored(part: PartSource): PartSource {
  let image = withNumber(part, 'angle', (angle) => -angle);
  if (part.kind === 'diverter') image = withNumber(image, 'swing', (swing) => -swing);
  for (const name of ['side', 'button', 'feeds', 'turns']) {
    const opposite = OPPOSITES[String(valueOf(part, name))];
    if (opposite) image = withField(image, name, opposite);
  }
  for (const name of CROSSED.includes(part.kind) ? (['points', 'exit'] as const) : [])
    image = withValue(image, [name], image[name]?.toReversed());
  return withPlaces(image, ({ x, y }) => ({ x: -x, y }));
}

/** Whether each place of one is, in any order, at a place of the other. */
export function isInSamePlace(one: PartSource, other: PartSource): boolean {
  if (one.kind !== other.kind) return false;
  const [first, second] = [placesOf(one), placesOf(other)];
  return (
    first.length === second.length &&
    first.every((place) => second.some((each) => distance(place, each) < 1))
  );
}
