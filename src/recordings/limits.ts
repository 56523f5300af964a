// What a recording may hold. Reader and writer both refuse more, so whatever is written can be read.
import { formatScore } from '../platform/format';
import { ticks } from '../sim/time';

/** The whole address that the menus hand out. Chat apps cut longer ones, so a longer run is offered as a file. */
export const LONGEST_LINK = 4_000;
/** What is read from a link, in characters. Programs can pass on long ones, up to Firefox's longest address. */
export const LONGEST_LINK_TEXT = 1_000_000;
export const LARGEST_FILE = 20_000_000;
/** In bytes, once it is decompressed. */
export const LARGEST_UNPACKED = 48_000_000;
/** Of those, the part that is JSON, which has room for someone's own stage. */
export const LARGEST_DESCRIPTION = 1_000_000;
export const LONGEST_HOURS = 6;
export const MOST_TICKS = ticks(LONGEST_HOURS * 3600);
export const MOST_CHANGES = 2_000_000;
/** In a score curve or a trace. */
export const MOST_SAMPLES = 500_000;
export const MOST_PLACED_AT_ONCE = 200;

export function checkLimit(what: string, count: number, most: number): void {
  if (count > most)
    throw new Error(
      `The recording has ${formatScore(count)} ${what}, and the limit is ${formatScore(most)}.`,
    );
}
