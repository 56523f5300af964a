import type { Tune } from '../../../audio/music';
import { clamp } from '../../../sim/math';
import type { PinballState } from '../rules/state';
import type { BuiltTable } from '../rules/table/build';
import { objectiveOf } from '../rules/three-ball/objective';
import type { AudioTheme } from '../themes/audio';

const SILENCE: Tune = { beatsPerMinute: 120, tracks: [] };
/** A mission's music hurries through its last seconds. */
const LAST_SECONDS = 15;

export function musicOf({ tunes }: AudioTheme, { threeBall }: PinballState): Tune {
  if (!threeBall) return tunes.cruise;
  const { isTilted, count, multiball, mission } = threeBall.turn;
  if (isTilted || count) return SILENCE;
  return tunes[multiball?.kind ?? (mission ? 'mission' : 'cruise')];
}

export function tensionOf(table: BuiltTable, state: PinballState): number {
  // Only a mission has a clock, and other objectives are costly to work out in every frame.
  const clock = state.threeBall?.turn.mission && objectiveOf(table, state)?.clock;
  return clock ? clamp(1 - clock.left / LAST_SECONDS, 0, 1) : 0;
}
