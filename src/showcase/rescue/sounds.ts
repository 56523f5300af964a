import type { Cue, Voice } from '../../audio/voices';

function cueOf(...voices: Voice[]): Cue {
  return { voices, pan: 0, level: 1 };
}

export const REWIND_SOUND = cueOf(
  { wave: 'sawtooth', pitch: 140, glideTo: 900, cutoff: 1400, attack: 0.9, seconds: 2, gain: 0.07 },
  { wave: 'noise', pitch: 900, glideTo: 3600, attack: 0.9, seconds: 2, gain: 0.06 },
);

export const SAVED_SOUND = cueOf(
  ...[523, 659, 784, 1047].map((pitch, index): Voice => ({
    wave: 'triangle',
    pitch,
    delay: 0.08 * index,
    seconds: 0.45,
    gain: 0.14,
  })),
);

/** `place` is along the slider, from 0 to 1. */
export function sliderSound(place: number): Cue {
  return cueOf({ wave: 'sine', pitch: 300 * 4 ** place, seconds: 0.04, gain: 0.05 });
}
