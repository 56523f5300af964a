// A machine cuts the power to coils that fire on and on with nobody playing. Without them the table
// only takes energy from a ball, so no loop lasts, whatever the layout and the tuning.
import { itemAt } from '../../../sim/data';
import { ticks } from '../../../sim/time';
import { isTilted, type Kicker, type PinballState } from './state';

/** How often each kind of kicker fires between two of the player's shots. Usual play needs fewer. */
export const MOST_KICKS = {
  bumper: 80,
  slingshot: 20,
  saucer: 12,
  kickback: 12,
  magnet: 12,
  disc: 12,
} as const;
export const KICKERS = Object.keys(MOST_KICKS) as Kicker[];

/** A flipper that was pressed longer ago than this is only something to bounce off. */
const STROKE = ticks(0.1);

export function isCutOut(state: PinballState, kicker: Kicker): boolean {
  return state.kicks[kicker] >= MOST_KICKS[kicker];
}

/** A dead kicker neither kicks nor scores. */
export function isDead(state: PinballState, kicker: Kicker): boolean {
  return isTilted(state) || isCutOut(state, kicker);
}

export function resetKickers({ kicks }: PinballState): void {
  for (const kicker of KICKERS) kicks[kicker] = 0;
}

/** Call while a flipper pushes a ball. */
export function resetKickersIfShot(state: PinballState, flipper: number): void {
  if (state.tick - itemAt(state.flippers, flipper).pressedAt < STROKE) resetKickers(state);
}
