import type { Cue } from '../../audio/voices';
import { clamp } from '../../sim/math';
import { panOf } from './audio/instruments';
import { AUDIO_THEMES } from './audio/themes';
import type { EventType, PinballEvent } from './rules/events';
import type { Theme } from './rules/table/schema';

/** A hit at this speed, in m/s, is as loud as hits get. */
const HARDEST_HIT = 2.5;

/** How loud the softest hit is, for the sounds that follow the impact. Kickers add their own. */
const SOFTEST: Partial<Record<EventType, number>> = {
  steelHit: 0.08,
  rubberHit: 0.12,
  flipperHit: 0.15,
  gate: 0.4,
  launch: 0.3,
  rampEnter: 0.3,
  standup: 0.6,
  dropTarget: 0.6,
  bumper: 0.75,
  slingshot: 0.75,
};

export const SOUNDING_EVENTS = Object.keys(AUDIO_THEMES.astro.voices);

export function soundOf(theme: Theme, event: PinballEvent): Cue {
  const softest = SOFTEST[event.type] ?? 1;
  return {
    voices: AUDIO_THEMES[theme].voices[event.type](event),
    pan: panOf(event.x),
    level: softest + (1 - softest) * clamp(event.speed / HARDEST_HIT, 0, 1),
  };
}
