import { arpeggio, centred, noise, tone } from '../../../audio/voices';

export const EDITOR_SOUNDS = {
  select: centred(tone('sine', 880, 0.05, 0.08)),
  change: centred(tone('triangle', 330, 0.07, 0.18, { glideTo: 250 }), noise(1800, 0.03, 0.1)),
  add: centred(...arpeggio('triangle', 'E4 B4', 0.05, 0.12, 0.2), noise(900, 0.04, 0.15)),
  remove: centred(tone('triangle', 392, 0.16, 0.2, { glideTo: 130 })),
  undo: centred(...arpeggio('sine', 'B4 G4', 0.04, 0.08, 0.14)),
  refuse: centred(tone('square', 140, 0.14, 0.08, { cutoff: 900 })),
} as const;
