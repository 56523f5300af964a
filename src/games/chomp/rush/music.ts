// One driving tune for every board. The chain brings its layers in, and then power and the last seconds.
import { held, track, type Track, type Tune } from '../../../audio/music';
import type { LoopPlayer } from '../../../audio/speaker';
import { noise, tone } from '../../../audio/voices';
import { ticks } from '../../../sim/time';
import { levelOf, TOP_LEVEL } from '../rules/rush/chain';
import { COUNTDOWN_SECONDS } from '../rules/rush/clock';
import type { RushBoard, Theme } from '../rules/rush/plan';
import type { RushState } from '../rules/rush/state';
import { inKey, STYLES } from './styles';

export const TENSION = { topChain: 0.4, power: 0.5, closing: 0.75 };
const CLOSING_TICKS = ticks(2 * COUNTDOWN_SECONDS);

const BASS = `
  B1 . B2 B1 . B1 B2 . B1 . B2 B1 . A2 Gb2 .   G1 . G2 G1 . G1 G2 . G1 . G2 G1 . D2 G2 .
  E2 . E3 E2 . E2 E3 . E2 . E3 E2 . D3 B2 .    Gb2 . Gb3 Gb2 . Gb2 Db3 . A1 . A2 A1 . A2 Db3 .`;
/** It rests for as long as it plays, which leaves room for the pellets' run. */
const MELODY = `
  B4 - - Gb4 - - B4 - D5 - - - Db5 - B4 -    D5 - - B4 - - G4 - - - - - . . A4 B4
  E5 - - B4 - - E5 - G5 - - - Gb5 - E5 -     Gb5 - - - - - Db5 - E5 - - - Db5 - A4 -
  B4 - - Gb4 - - B4 - D5 - - - E5 - Gb5 -    G5 - - Gb5 - - D5 - B4 - - - . . D5 -
  E5 - - D5 - - B4 - G4 - - - B4 - D5 -      Db5 - - - - - A4 - B4 - - - - - - -
  ${'. '.repeat(128)}`;
/** Each is doubled a fifth above. */
const STABS = ['B3', 'G3', 'E4', 'Gb4'].map((root) => `. . ${root} . `.repeat(4)).join('');
const DESCANT = held('Gb5 G5 B5 A5');
const ARPEGGIO = ['B5 Gb5 D5 Gb5 ', 'B5 G5 D5 G5 ', 'B5 G5 E5 G5 ', 'A5 Gb5 Db5 Gb5 ']
  .map((chord) => chord.repeat(4))
  .join('');

function tensionAt(level: number): number {
  return (TENSION.topChain * (level - 1)) / (TOP_LEVEL - 1);
}

const BAND: readonly Track[] = [
  track('D3 . . .', (pitch) => [tone('sine', pitch, 0.2, 0.5, { glideTo: 44 })]),
  track('. . D9 .', (pitch) => [noise(pitch, 0.08, 0.16)]),
  track(BASS, (pitch, seconds) => [tone('sawtooth', pitch, seconds * 2, 0.25, { cutoff: 760 })]),
  track(
    '. . . . B6 . . . . . . . B6 . . . . . . . B6 . . . . . . . B6 . B6 B6',
    (pitch) => [noise(pitch, 0.16, 0.45)],
    tensionAt(2),
  ),
  track(
    STABS,
    (pitch) =>
      [1, 1.5].map((ratio) => tone('sawtooth', pitch * ratio, 0.22, 0.09, { cutoff: 1900 })),
    tensionAt(4),
  ),
  track('B8 B8 . B8', (pitch) => [noise(pitch, 0.035, 0.18)], tensionAt(6)),
  // Two sines that beat against each other, for a ghost's waver.
  track(
    DESCANT,
    (pitch, seconds) =>
      [-3, 3].map((beat) => tone('sine', pitch + beat, seconds * 2.5, 0.05, { attack: 0.3 })),
    tensionAt(8),
  ),
  track(ARPEGGIO, (pitch) => [tone('square', pitch, 0.14, 0.07, { cutoff: 3400 })], TENSION.power),
  track(
    'B4 . . B4 . . C5 .',
    (pitch) => [tone('sawtooth', pitch, 0.25, 0.14, { cutoff: 2200 })],
    TENSION.closing,
  ),
];

export function tuneOf(theme: Theme): Tune {
  const { beatsPerMinute, lead } = STYLES[theme];
  const tracks = [...BAND, track(MELODY, lead)].map((each): Track => ({
    ...each,
    instrument: (pitch, seconds) => inKey(each.instrument(pitch, seconds), theme),
  }));
  return { beatsPerMinute, tracks };
}

function tension(state: RushState): number {
  if (state.clock <= CLOSING_TICKS) return TENSION.closing;
  return state.power > 0 ? TENSION.power : tensionAt(levelOf(state));
}

export function soundtrackOf({
  theme,
}: RushBoard): (speaker: LoopPlayer, state: RushState) => void {
  const tune = tuneOf(theme);
  return (speaker, state) => speaker.keepPlaying(tune, tension(state));
}
