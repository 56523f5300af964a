// The curves that squads fly along: splines through points that are about 5 m apart.
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';

export type Path = readonly (readonly [x: number, y: number])[];

// prettier-ignore
export const PATHS = {
  // These are for flying in, and lead on to each alien's place.
  swoop: [[-13, 19], [-11, 14], [-7, 10], [-1, 9], [4, 11]],
  loop: [[-13, 10], [-8, 9], [-3, 10], [0, 14], [-4, 17], [-7, 13], [-3, 10], [2, 12]],
  hook: [[2, 20], [5, 15], [9, 11], [12, 13], [10, 17]],
  spiral: [[0, 20], [6, 18], [8, 13], [3, 9], [-4, 10], [-6, 15], [-1, 17]],
  zigzag: [[-13, 20], [-7, 17], [-11, 13], [-5, 10], [1, 12]],
  drop: [[-3, 20], [-4, 15], [-1, 11], [2, 14]],
  // These cross the field, for squads that only pass.
  low: [[-13.5, 11], [-9, 9.5], [-4.5, 9], [0, 9], [4.5, 9], [9, 9.5], [13.5, 11]],
  snake: [[-13.5, 13], [-10, 9], [-6, 12], [-2, 9], [2, 12], [6, 9], [10, 12], [13.5, 9]],
  eight: [[-13, 17], [-9, 13], [-4, 10], [1, 11], [6, 14], [10, 12], [7, 9], [2, 10], [-3, 13], [-8, 11], [-13, 9]],
  dip: [[-12, 20], [-10, 15], [-6, 10], [0, 8], [6, 10], [10, 15], [12, 20]],
} as const satisfies Record<string, Path>;

export type PathName = keyof typeof PATHS;
export const CROSSINGS: readonly PathName[] = ['low', 'snake', 'eight', 'dip'];

const AXES = [0, 1] as const;

function spline(before: number, from: number, to: number, after: number, share: number): number {
  const bend = 2 * before - 5 * from + 4 * to - after + share * (3 * (from - to) + after - before);
  return from + (share * (to - before + share * bend)) / 2;
}

function knot(path: Path, side: number, end: Point | null, index: number, axis: 0 | 1): number {
  if (end && index >= path.length) return axis === 0 ? end.x : end.y;
  const value = itemAt(path, clamp(index, 0, path.length - 1))[axis];
  return axis === 0 ? value * side : value;
}

/**
 * Writes the place that is `progress` points along, with x mirrored if `side` is -1. An `end` is one
 * more point, and may be the same object as `place`.
 */
export function followPath(
  path: Path,
  side: number,
  end: Point | null,
  progress: number,
  place: Point,
): void {
  const index = Math.floor(progress);
  const share = progress - index;
  for (const axis of AXES) {
    place[axis === 0 ? 'x' : 'y'] = spline(
      knot(path, side, end, index - 1, axis),
      knot(path, side, end, index, axis),
      knot(path, side, end, index + 1, axis),
      knot(path, side, end, index + 2, axis),
      share,
    );
  }
}
