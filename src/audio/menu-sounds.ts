import { arpeggio, noise, type Cue } from './voices';

function chime(notes: string): Cue {
  return { voices: arpeggio('triangle', notes, 0.06, 0.18, 0.22), pan: 0, level: 1 };
}

export const MENU_SOUNDS = {
  move: chime('E5'),
  start: chime('A4 E5 A5'),
  pause: chime('E5 A4'),
  resume: chime('A4 E5'),
  fly: {
    voices: [noise(300, 1.6, 0.5, { glideTo: 4000, attack: 0.7 }), ...chime('E5 A5').voices],
    pan: 0,
    level: 1,
  },
} as const;
