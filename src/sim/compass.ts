// Moving in eight directions, with the actions `up`, `down`, `left` and `right`.
import { hold, type Input } from './input';
import type { Point } from './math';

export const COMPASS_ACTIONS = ['up', 'down', 'left', 'right'] as const;
export type CompassAction = (typeof COMPASS_ACTIONS)[number];

/** A way's x and y are each -1, 0 or 1, so a diagonal one is longer than 1. */
export const WAYS: readonly Point[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/** The keys' way, or with none held the stick's, which may be shorter than 1. */
export function wayOf({ held, pressed, stick }: Input<CompassAction>): Point {
  const level = (action: CompassAction): number => Number(held[action] || pressed[action]);
  const way = { x: level('right') - level('left'), y: level('up') - level('down') };
  return way.x === 0 && way.y === 0 ? { ...stick } : way;
}

export function holdWay(input: Input<CompassAction>, { x, y }: Point): void {
  hold(input, 'left', x < 0);
  hold(input, 'right', x > 0);
  hold(input, 'down', y < 0);
  hold(input, 'up', y > 0);
}
