// The hall's own sound: mains hum, air, and the murmur of a crowd that swells and falls.
import { track, type Tune } from '../audio/music';
import { noise, tone } from '../audio/voices';

export const ROOM_TONE: Tune = {
  beatsPerMinute: 60,
  tracks: [
    track('B1 .', (pitch) => [
      tone('triangle', pitch, 4, 0.07, { attack: 1 }),
      tone('sine', pitch * 2, 4, 0.03, { attack: 1 }),
    ]),
    track('A3 . .', (pitch) => [noise(pitch, 5, 0.3, { attack: 1.2 })]),
    track('C5 . . . . G5 . . . . . . E5 . . . . . .', (pitch) => [
      noise(pitch, 4, 0.12, { attack: 1, glideTo: pitch * 0.8 }),
    ]),
  ],
};
