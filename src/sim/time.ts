/** Every game steps at this rate, whatever the display does. */
export const TICKS_PER_SECOND = 240;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
