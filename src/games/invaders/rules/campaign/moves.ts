// How a formation moves once it has flown in.
import { cos, rotated, sin, type Point } from '../../../../sim/math';
import { PITCH } from './shapes';

/** Writes a place, from the squad's home. `room` is how far it may go to either side. */
type Move = (slot: Point, seconds: number, room: number, place: Point) => void;

/** In m/s and radians a second, at the usual march speed. */
const SPEED = 2.6;
const SPIN = 0.55;
export const RIPPLE = 0.7;

function swing(seconds: number, room: number): number {
  return room * sin((seconds * SPEED) / Math.max(room, 2));
}

function put(place: Point, x: number, y: number): void {
  place.x = x;
  place.y = y;
}

export const MOVES = {
  sway: ({ x, y }, seconds, room, place) => put(place, x + swing(seconds, room), y),
  /** A wave runs along it. */
  ripple: ({ x, y }, seconds, room, place) =>
    put(place, x + swing(seconds, room / 2), y + RIPPLE * sin(2 * seconds + 0.6 * x)),
  /** It wheels about its middle. */
  turn({ x, y }, seconds, room, place) {
    rotated(x, y, SPIN * seconds, place);
    place.x += swing(seconds / 2, room / 2);
  },
  /** Its halves part and close. */
  split({ x, y }, seconds, room, place) {
    const apart = (room * (1 - cos((2 * seconds * SPEED) / Math.max(room, 3)))) / 2;
    put(place, x + Math.sign(x) * apart, y);
  },
  /** Each row goes against the next. */
  cross({ x, y }, seconds, room, place) {
    const way = Math.floor(y / PITCH.y + 0.25) % 2 === 0 ? 1 : -1;
    put(place, x + way * swing(seconds, room), y);
  },
  /** It never forms up: it follows its path to the end, and warps out. */
  pass: ({ x, y }, _seconds, _room, place) => put(place, x, y),
} as const satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;
