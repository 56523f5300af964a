import { arpeggio, centred, noise, type Cue } from './voices';

function notesCue(notes: string): Cue {
  return centred(...arpeggio('triangle', notes, 0.06, 0.18, 0.22));
}

export const MENU_SOUNDS = {
  move: notesCue('E5'),
  start: notesCue('A4 E5 A5'),
  pause: notesCue('E5 A4'),
  resume: notesCue('A4 E5'),
  fly: centred(noise(300, 1.6, 0.5, { glideTo: 4000, attack: 0.7 }), ...notesCue('E5 A5').voices),
} as const;

/** Answers a press in a menu. */
export function chime(speaker: { play(cue: Cue): void }): void {
  speaker.play(MENU_SOUNDS.move);
}
