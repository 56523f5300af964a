// A medal is a number: 0 for none, then bronze, silver and gold.
import { itemAt } from '../sim/data';
import { clamp } from '../sim/math';

/** Where the save's `medals` has a game's id, this holds the experiments' by theirs. It names a page, so no game can take it. */
export const EXPERIMENTS = 'experiments';

const NAMES = ['None yet', 'Bronze', 'Silver', 'Gold'];

/** In range, whatever the rules or a save have said. */
export function toMedal(amount = 0): number {
  return clamp(Math.floor(amount), 0, NAMES.length - 1);
}

export function medalName(medal: number): string {
  return itemAt(NAMES, toMedal(medal));
}
