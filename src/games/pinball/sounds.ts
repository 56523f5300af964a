import type { Cue } from '../../audio/voices';
import { lerp } from '../../sim/math';
import { panOf } from './audio/instruments';
import { forceOf } from './audio/knocks';
import { MECHANICAL_VOICES, type Voicer } from './audio/mechanical';
import type { EventType, PinballEvent } from './rules/events';
import type { AudioTheme } from './themes/audio';

/** How loud the softest hit is, for the sounds that follow the impact. Kickers add their own. */
const SOFTEST: Partial<Record<EventType, number>> = {
  steelHit: 0.08,
  ballHit: 0.08,
  woodHit: 0.1,
  feltHit: 0.1,
  rubberHit: 0.12,
  flipperHit: 0.15,
  gate: 0.4,
  launch: 0.3,
  rampEnter: 0.3,
  standup: 0.6,
  dropTarget: 0.6,
  captive: 0.6,
  bumper: 0.75,
  slingshot: 0.75,
};

export function voicesOf({ voices }: AudioTheme): Record<EventType, Voicer> {
  return { ...MECHANICAL_VOICES, ...voices };
}

export function soundsOf(theme: AudioTheme): (event: PinballEvent) => Cue {
  const voices = voicesOf(theme);
  return (event) => ({
    voices: voices[event.type](event),
    pan: panOf(event.x),
    level: lerp(SOFTEST[event.type] ?? 1, 1, forceOf(event.speed)),
  });
}
