// Arithmetic for rules. Engines disagree on the last bits of the built-in trigonometry, so these
// versions use only + - * / and sqrt, which IEEE 754 fixes exactly.

export interface Point {
  x: number;
  y: number;
}

export const TAU = Math.PI * 2;
export const DEGREE = Math.PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 to 1, starting and ending gently. */
export function smoothstep(share: number): number {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Its callers' points have many shapes, so V8 boxes what it reads. In a physics step, use `length`. */
export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

/** The unit vector from one point toward another. */
export function direction(from: Point, to: Point): Point {
  const span = distance(from, to);
  return { x: (to.x - from.x) / span, y: (to.y - from.y) / span };
}

/** The point `span` away from `origin` along a unit vector. */
export function along(origin: Point, unit: Point, span: number): Point {
  return { x: origin.x + unit.x * span, y: origin.y + unit.y * span };
}

export function sin(angle: number): number {
  let folded = angle - TAU * Math.round(angle / TAU);
  if (Math.abs(folded) > Math.PI / 2) folded = Math.sign(folded) * Math.PI - folded;
  let series = 1;
  for (let power = 19; power > 1; power -= 2) {
    series = 1 - (series * folded * folded) / (power * (power - 1));
  }
  return folded * series;
}

export function cos(angle: number): number {
  return sin(angle + Math.PI / 2);
}

/** The vector turned anticlockwise. It is written to `result`. */
export function rotated(x: number, y: number, angle: number, result = { x: 0, y: 0 }): Point {
  const cosine = cos(angle);
  const sine = sin(angle);
  result.x = x * cosine - y * sine;
  result.y = x * sine + y * cosine;
  return result;
}

/** For a slope between -1 and 1. Halving the angle twice makes the series converge quickly. */
function arctangent(slope: number): number {
  const half = slope / (1 + length(1, slope));
  const quarter = half / (1 + length(1, half));
  let series = 0;
  for (let power = 19; power > 0; power -= 2) series = 1 / power - series * quarter * quarter;
  return 4 * quarter * series;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * Math.PI) / 2 - arctangent(x / y);
  if (x === 0) return 0;
  return arctangent(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}

/** 1 if the move crosses the line from its right to its left, -1 the other way, otherwise 0. */
export function crossing(start: Point, end: Point, from: Point, to: Point): -1 | 0 | 1 {
  const startsLeft = isLeftOf(from, to, start);
  if (startsLeft === isLeftOf(from, to, end)) return 0;
  if (isLeftOf(start, end, from) === isLeftOf(start, end, to)) return 0;
  return startsLeft ? -1 : 1;
}

function isLeftOf(from: Point, to: Point, point: Point): boolean {
  return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}
