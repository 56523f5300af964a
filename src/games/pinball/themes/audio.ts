// What a theme sounds like. `theme.ts` has what it looks like.
import type { Tune } from '../../../audio/music';
import type { MECHANICAL_VOICES, Voicer } from '../audio/mechanical';
import type { EventType } from '../rules/events';

type Mechanical = keyof typeof MECHANICAL_VOICES;

export interface AudioTheme {
  /** Knocks and mechanisms sound alike on every machine, unless a theme gives its own. */
  voices: Record<Exclude<EventType, Mechanical>, Voicer> & Partial<Record<Mechanical, Voicer>>;
  /** For plain play, a mission, each multiball, and between games. */
  tunes: Record<'cruise' | 'mission' | 'lock' | 'wizard', Tune> & { attract?: Tune };
}
