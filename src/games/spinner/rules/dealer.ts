// Only colours that are still on the board are dealt.
import { pick } from '../../../sim/random';
import { allBubbles } from './blob';
import { NO_COLOUR } from './bubbles';
import { eventAt } from './events';
import type { Play, SpinnerState } from './state';
import { GUN, RACK } from './tank';

export function coloursOnBoard({ blobs }: SpinnerState): number[] {
  const colours = new Set(allBubbles(blobs).map((bubble) => bubble.colour));
  return [...colours].filter((colour) => colour !== NO_COLOUR);
}

export function dealAtRandom(state: SpinnerState): number {
  return pick(state.random, coloursOnBoard(state));
}

/** Replaces every colour that was dealt, has not yet flown, and has since left the board. */
export function redeal({ state, mode, emit }: Play): void {
  const { gun, flyers } = state;
  const colours = coloursOnBoard(state);
  if (colours.length === 0) return;
  for (const [index, slot] of (['loaded', 'next'] as const).entries()) {
    if (colours.includes(gun[slot])) continue;
    gun[slot] = mode.deal(state);
    emit(eventAt('recolour', slot === 'loaded' ? GUN : RACK, { colour: gun[slot], index }));
  }
  for (const flyer of flyers)
    if (flyer.age < 0 && !colours.includes(flyer.colour)) flyer.colour = mode.deal(state);
}
