// Moving in eight directions, with the actions `up`, `down`, `left` and `right`.
import { clearPresses, hold, type Input } from './input';
import type { Point } from './math';

export const COMPASS_ACTIONS = ['up', 'down', 'left', 'right'] as const;
export type CompassAction = (typeof COMPASS_ACTIONS)[number];

/** A way's x and y are each -1, 0 or 1, so a diagonal one is longer than 1. */
export const WAYS: readonly Point[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export const STILL: Readonly<Point> = { x: 0, y: 0 };

/** The keys' way, or with none held the stick itself, which may be shorter than 1. */
export function wayOf({ held, pressed, stick }: Input<CompassAction>): Readonly<Point> {
  const x = Number(held.right || pressed.right) - Number(held.left || pressed.left);
  const y = Number(held.up || pressed.up) - Number(held.down || pressed.down);
  for (const way of WAYS) if (way.x === x && way.y === y) return way;
  return stick;
}

export function holdWay(input: Input<CompassAction>, { x, y }: Point): void {
  hold(input, 'left', x < 0);
  hold(input, 'right', x > 0);
  hold(input, 'down', y < 0);
  hold(input, 'up', y > 0);
}

/** For a bot. It holds the way, and clears every press, which a person may also have made. */
export function steer(input: Input<CompassAction>, way: Point): void {
  holdWay(input, way);
  clearPresses(input);
}
