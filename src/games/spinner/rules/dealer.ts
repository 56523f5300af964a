// Hands out colours, and only those that are still on the board.
import { pick } from '../../../sim/random';
import type { SpinnerState } from './state';

function coloursOnBoard({ blob }: SpinnerState): number[] {
  return [...new Set(blob.bubbles.map((bubble) => bubble.colour))];
}

export function deal(state: SpinnerState): number {
  return pick(state.random, coloursOnBoard(state));
}

/** Replaces every colour that was dealt, has not yet flown, and has since left the board. */
export function redeal(state: SpinnerState): void {
  const { gun, flyers, random } = state;
  const colours = coloursOnBoard(state);
  const valid = (colour: number): number =>
    colours.includes(colour) ? colour : pick(random, colours);
  gun.loaded = valid(gun.loaded);
  gun.next = valid(gun.next);
  for (const flyer of flyers) if (flyer.age < 0) flyer.colour = valid(flyer.colour);
}
