import type { Tune } from '../../../audio/music';
import { clamp } from '../../../sim/math';
import type { PinballState } from '../rules/state';
import { objectiveOf } from '../rules/voyage/objective';
import { CRUISE } from './cruise';
import { MISSION } from './mission';
import { MULTIBALL } from './multiball';
import { SUPERNOVA } from './supernova';

export const TUNES = { cruise: CRUISE, mission: MISSION, lunar: MULTIBALL, supernova: SUPERNOVA };
const SILENCE: Tune = { beatsPerMinute: 120, tracks: [] };
/** A mission's music hurries through its last seconds. */
const LAST_SECONDS = 15;

export function musicOf({ voyage }: PinballState): Tune {
  if (!voyage) return CRUISE;
  const { isTilted, count, multiball, mission } = voyage.turn;
  if (isTilted || count) return SILENCE;
  return TUNES[multiball?.kind ?? (mission ? 'mission' : 'cruise')];
}

export function tensionOf(state: PinballState): number {
  const clock = objectiveOf(state)?.clock;
  return clock ? clamp(1 - clock.left / LAST_SECONDS, 0, 1) : 0;
}
