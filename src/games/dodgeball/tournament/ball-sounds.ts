// Each kind of ball has a voice of its own, so that it is known without a look.
import { noise, tone, type Voice } from '../../../audio/voices';
import type { BallKind } from '../rules/tournament/kinds';
import { rubber } from '../sounds';

interface BallSounds {
  /** Of the warning that a rival is about to throw one. */
  warning: string;
  flight(gain: number): Voice[];
  /** `ratio` multiplies its pitch. */
  knock(ratio: number, gain: number): Voice[];
}

export const BALL_SOUNDS: Readonly<Record<BallKind, BallSounds>> = {
  plain: {
    warning: 'D5 Ab5',
    flight: (gain) => [noise(2600, 0.22, gain * 2, { glideTo: 700, attack: 0.015 })],
    knock: (ratio, gain) => rubber(210 * ratio, gain),
  },
  // Iron: a thud, and overtones that are out of tune with it.
  heavy: {
    warning: 'D3 Ab3',
    flight: (gain) => [
      noise(420, 0.5, gain * 3, { glideTo: 120, attack: 0.04 }),
      tone('sawtooth', 85, 0.4, gain * 0.7, { glideTo: 50, cutoff: 500 }),
    ],
    knock: (ratio, gain) => [
      tone('sine', 90 * ratio, 0.28, gain * 1.2, { glideTo: 45 }),
      ...[395, 1090, 2130].map((pitch) => tone('sine', pitch * ratio, 0.45, gain * 0.22)),
    ],
  },
  // Two tones that beat, for its spin.
  curve: {
    warning: 'D5 Ab5 D5',
    flight: (gain) =>
      [0, 22].map((beat) =>
        tone('triangle', 520 + beat, 0.55, gain * 0.4, { glideTo: 1250 + beat, attack: 0.06 }),
      ),
    knock: (ratio, gain) =>
      [0, 45].map((beat) =>
        tone('triangle', 720 * ratio + beat, 0.16, gain * 0.55, { glideTo: 380 * ratio }),
      ),
  },
  bouncy: {
    warning: 'D6 Ab6',
    flight: (gain) => [tone('sine', 800, 0.2, gain * 0.8, { glideTo: 2400 })],
    knock: (ratio, gain) => [tone('sine', 270 * ratio, 0.3, gain, { glideTo: 1000 * ratio })],
  },
};
