// The arcade's name, bent from tubes. A letter is strokes on a grid 2 wide and 4 high.
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { closed, ORIGIN, points, rounded, star } from '../../render/modelling/outlines';
import { CYAN, ORANGE, PINK, YELLOW } from './scene-builder';

export interface Tube {
  /** As x and z. */
  line: Point[];
  colour: string;
  radius: number;
}

const LETTERS: Readonly<Record<string, readonly number[][]>> = {
  A: [
    [0, 0, 0, 4, 2, 4, 2, 0],
    [0, 1.6, 2, 1.6],
  ],
  C: [[2, 4, 0, 4, 0, 0, 2, 0]],
  D: [
    [0, 0, 0, 4],
    [0, 4, 2, 4, 2, 0, 0, 0],
  ],
  E: [
    [2, 4, 0, 4, 0, 0, 2, 0],
    [0, 2, 1.5, 2],
  ],
  F: [
    [2, 4, 0, 4, 0, 0],
    [0, 2, 1.5, 2],
  ],
  G: [
    [2, 4, 0, 4, 0, 0, 2, 0, 2, 1.9],
    [2, 1.9, 1, 1.9],
  ],
  L: [[0, 4, 0, 0, 2, 0]],
  M: [
    [0, 0, 0, 4, 1.1, 4, 1.1, 1.4],
    [1.1, 1.4, 1.1, 4, 2.2, 4, 2.2, 0],
  ],
  O: [[1, 4, 0, 4, 0, 0, 2, 0, 2, 4, 1, 4]],
  R: [
    [0, 0, 0, 4],
    [0, 4, 2, 4, 2, 1.9, 0, 1.9],
    [0.9, 1.9, 2, 0],
  ],
  T: [
    [-0.1, 4, 2.1, 4],
    [1, 4, 1, 0],
  ],
  W: [
    [0, 4, 0, 0, 1.3, 0, 1.3, 2.6],
    [1.3, 2.6, 1.3, 0, 2.6, 0, 2.6, 4],
  ],
};
const SLANT = 0.2;
// prettier-ignore
const BOLT = points(
  0, 0.25,  0.17, 0.25,  0.07, 0.05,  0.17, 0.05,
  -0.1, -0.27,  -0.03, -0.04,  -0.14, -0.04,
);

function word(
  text: string,
  bottom: number,
  unit: number,
  advance: number,
  colour: string,
  radius: number,
): Tube[] {
  return [...text].flatMap((letter, place) =>
    (LETTERS[letter] ?? []).map((stroke) => ({
      line: rounded(points(...stroke), 0.95, false).map(({ x, y }) => ({
        x: (x + (place - text.length / 2) * advance + (y - 2) * SLANT + 0.3) * unit,
        y: bottom + y * unit,
      })),
      colour,
      radius,
    })),
  );
}

function moved(line: readonly Point[], across: number, up: number): Point[] {
  return line.map(({ x, y }) => ({ x: x + across, y: y + up }));
}

export function farTubes(): Tube[] {
  return word('WELCOME', 3.22, 0.11, 3.3, ORANGE, 0.028);
}

/** The name over the door, and on each side of it a star and chevrons that point in. */
export function doorTubes(bottom: number): Tube[] {
  const sides = [-1, 1].flatMap((side) => [
    ...[YELLOW, PINK].map((colour, place) => ({
      line: moved(points(0.3 * side, 0.4, 0, 0, 0.3 * side, -0.4), side * (1.5 + 0.6 * place), 1.5),
      colour,
      radius: 0.016,
    })),
    {
      line: moved(closed(star(ORIGIN, 0.3, 0.13, 5)), side * 2.3, bottom + 0.2),
      colour: CYAN,
      radius: 0.012,
    },
  ]);
  return [...word('AFTERGLOW', bottom, 0.11, 3, PINK, 0.02), ...sides];
}

/** A ball's bounces, which run down the room's bare side. */
export function bounceTubes(length: number): Tube[] {
  const WIDTH = 2.8;
  return Array.from({ length: Math.floor(length / WIDTH) }, (_, bounce) => ({
    line: Array.from({ length: 13 }, (__, step) => ({
      x: (bounce + step / 12) * WIDTH,
      y: 0.9 + (2.1 - (bounce % 4) * 0.4) * (1 - (step / 6 - 1) ** 2),
    })),
    colour: itemAt([PINK, ORANGE, YELLOW, CYAN], bounce % 4),
    radius: 0.013,
  }));
}

export function signTubes(): Tube[] {
  const speedLines = [-1, 1].flatMap((side) =>
    [YELLOW, ORANGE, PINK].map((colour, row) => ({
      line: points(side * 0.95, 2.73 - row * 0.08, side * (1.8 - row * 0.27), 2.73 - row * 0.08),
      colour,
      radius: 0.008,
    })),
  );
  const name = [
    ...word('AFTERGLOW', 2.88, 0.145, 3, PINK, 0.024),
    ...word('ARCADE', 2.54, 0.058, 4.4, CYAN, 0.012),
    ...speedLines,
  ];
  return [
    ...name.map((tube) => ({ ...tube, line: moved(tube.line, 1.1, 0.14) })),
    ...[
      ...word('GAME', 2.3, 0.12, 3.3, YELLOW, 0.016),
      ...word('ROOM', 1.65, 0.12, 3.3, CYAN, 0.016),
    ].map((tube) => ({ ...tube, line: moved(tube.line, -5.8, 0) })),
    { line: moved(closed(BOLT), -3.4, 2.95), colour: YELLOW, radius: 0.011 },
    { line: moved(closed(star(ORIGIN, 0.26, 0.11, 5)), 5.2, 3.1), colour: CYAN, radius: 0.011 },
  ];
}
