// What each theme sounds like. `view/themes/` has what it looks like.
import type { Tune } from '../../../audio/music';
import type { Voice } from '../../../audio/voices';
import type { EventType, PinballEvent } from '../rules/events';
import type { Theme } from '../rules/table/schema';
import { CRUISE } from './astro/cruise';
import { MISSION } from './astro/mission';
import { MULTIBALL } from './astro/multiball';
import { SUPERNOVA } from './astro/supernova';
import { TABLE_VOICES } from './astro/table-sounds';
import { THREE_BALL_VOICES } from './astro/three-ball-sounds';

export interface AudioTheme {
  voices: Record<EventType, (event: PinballEvent) => Voice[]>;
  /** For plain play, a mission, and each multiball. */
  tunes: Record<'cruise' | 'mission' | 'lock' | 'wizard', Tune>;
}

export const AUDIO_THEMES: Record<Theme, AudioTheme> = {
  astro: {
    voices: { ...TABLE_VOICES, ...THREE_BALL_VOICES },
    tunes: { cruise: CRUISE, mission: MISSION, lock: MULTIBALL, wizard: SUPERNOVA },
  },
};
