/**
 * In cabinets from the row's middle. The first game stands there, and the rest follow to its right
 * and round.
 */
export function placeInRow(index: number, count: number): number {
  return ((index + Math.floor(count / 2)) % count) - (count - 1) / 2;
}
