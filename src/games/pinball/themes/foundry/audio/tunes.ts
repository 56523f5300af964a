// Industrial rock in E minor. One hook, E G A B-flat A G, runs through all of it.
import { held, onRoots } from '../../../../../audio/music';
import type { AudioTheme } from '../../audio';
import { song, unison } from './band';

const HELD = held('x');
const REST = '. '.repeat(16);
const BACKBEAT = '. . . . A6 . . . ';
/** Every fourth bar ends in a roll. */
const SNARE = `${BACKBEAT.repeat(7)} A6 . A6 A6 F6 F6 D6 D6`;
const CRASH = `E6 - - - - - - - ${'. '.repeat(56)}`;
const STOMP = { kick: 'E2 . . E2 . . . . E2 . E2 . . . . .', snare: SNARE, hats: 'A8 . F8 .' };
const DRIVE = { kick: 'E2 . E2 . . . E2 E2', snare: SNARE, hats: 'C9 - A8 A8', steam: CRASH };
const SMITH = '. . . . E6 . . . . . . . E6 . B6 B6';

const HOOK = `E2 . E2 E2 G2 - . E2 . E2 A2 - . E2 E2 .   Bb2 - - A2 - - G2 - E2 . E2 . D2 - - -
  E2 . E2 E2 G2 - . E2 . E2 A2 - . E2 E2 .   D3 - - B2 - - A2 - Bb2 - A2 - G2 - - -`;
const CHORUS = unison(onRoots('C3 G2 D3 E2 C3 G2 A2 B2', 'x - - x - - x - x x x - x - x x'));

/** Shift Change: the hammers start, the band joins, and a chorus, a breakdown and a solo follow. */
const CRUISE = song(
  108,
  {
    bars: 4,
    kick: STOMP.kick,
    anvil: SMITH,
    steam: `${REST} . . . . . . . . . . E6 - - - . .`,
    bass: unison(HOOK).bass,
    hats: '. . A8 .',
  },
  { bars: 8, ...STOMP, ...unison(HOOK), anvil: `${REST} ${SMITH}` },
  {
    bars: 8,
    ...STOMP,
    ...CHORUS,
    steam: CRASH,
    lead: `E4 - - - G4 - - - A4 - - G4 - - E4 -   D4 - - - - - B3 - D4 - - - G4 - - -
      Gb4 - - - A4 - - - B4 - - A4 - - Gb4 -   G4 - - Gb4 - - E4 - - - - - - - . .
      E4 - - - G4 - - - C5 - - B4 - - G4 -   B4 - - - - - D5 - B4 - - - G4 - - -
      A4 - - - C5 - - - E5 - - D5 - - C5 -   B4 - - - - - - - Eb5 - - - Gb5 - - -`,
  },
  {
    bars: 4,
    kick: 'E2 . . . . . . . . . E2 . . . . .',
    drone: onRoots('E3 F3 E3 D3', HELD),
    bass: onRoots('E1 F1 E1 D2', 'x - - - - - . . . . x - . . x .'),
    anvil: 'E5 . . G5 . . A5 . . . . . . . . .   Bb5 . . A5 . . G5 . . . E5 . . . E5 E5',
  },
  {
    bars: 8,
    ...DRIVE,
    ...unison(HOOK),
    anvil: SMITH,
    lead: `B4 - - - - - D5 - E5 - - - D5 - B4 -   Bb4 - - A4 - - G4 - E4 - - - - - . .
      E4 G4 A4 B4 D5 - B4 - E5 - G5 - E5 - D5 -   E5 - - - - - - - . . D5 B4 A4 - G4 -
      G5 - - E5 - - G5 - A5 - - - G5 - E5 -   Bb5 - - A5 - - G5 - E5 - D5 - E5 - - -
      G5 E5 D5 B4 E5 D5 B4 A4 D5 B4 A4 G4 B4 A4 G4 D4   E4 - - - - - - - - - - - . . . .`,
  },
);

const PISTON = 'x x . x . x x . x . . x . x x .';
const AGAINST_TIME = {
  kick: 'E2 . . E2 . . E2 .',
  snare: SNARE,
  hats: 'C9 A8 A8 A8',
  alarm: 'B5 . F5 .',
};

/** Piecework: pistons in threes against the beat, which climb a step at a time. */
const MISSION = song(
  124,
  {
    bars: 4,
    ...AGAINST_TIME,
    ...unison(onRoots('E2 E2 F2 E2', PISTON)),
    anvil: 'B5 . . . . . B5 . . . . . E6 . . .',
  },
  {
    bars: 8,
    ...AGAINST_TIME,
    ...unison(onRoots('E2 E2 F2 F2 G2 G2 A2 Bb2', PISTON)),
    steam: CRASH,
    lead: `E5 - . E5 . . G5 - . . E5 - . . . .   ${REST}   F5 - . F5 . . A5 - . . F5 - . . . .   ${REST}
      G5 - . G5 . . Bb5 - . . G5 - . . D5 -   G5 - - - F5 - - - D5 - - - . . . .
      A5 - . A5 . . G5 - . . E5 - . . A5 -   Bb5 - - - - - A5 - - - - - F5 - - -`,
  },
  {
    bars: 4,
    ...AGAINST_TIME,
    ...unison(onRoots('A2 Bb2 C3 B2', 'x - - x - - x - - x - - x - x x')),
    drone: onRoots('A3 Bb3 C4 B3', HELD),
    anvil: onRoots('A5 Bb5 C6 B5', 'x . . x . . x . . x . . x . . .'),
  },
);

const GALLOP = 'x . x x x . x x x . x x x - x -';

/** The Pour: a gallop, the hook at twice its pace, and four bars of hammers. */
const MULTIBALL = song(
  156,
  {
    bars: 4,
    ...DRIVE,
    ...unison(`E2 . E2 E2 E2 . E2 E2 G2 - A2 - Bb2 - A2 G2   ${onRoots('E2', GALLOP)}`),
    anvil: SMITH,
  },
  {
    bars: 8,
    ...DRIVE,
    ...unison(onRoots('E2 E2 C3 D3 E2 G2 A2 B2', GALLOP)),
    lead: `E5 - - - G5 - A5 - B5 - - - A5 - G5 -   A5 - G5 - E5 - - - - - - - D5 - E5 -
      G5 - - - E5 - G5 - C6 - - - B5 - G5 -   A5 - - - Gb5 - - - D5 - E5 - Gb5 - A5 -
      B5 - - - G5 - B5 - E6 - - - D6 - B5 -   D6 - - B5 - - G5 - B5 - - - D6 - - -
      C6 - B5 - A5 - E5 - A5 - B5 - C6 - E6 -   Eb6 - - - - - B5 - Gb5 - - - Eb5 - - -`,
  },
  {
    bars: 4,
    kick: 'E2 . . E2 . . E2 . . . . . E2 E2 E2 E2',
    snare: '. . . . . . . . A6 . . . . . . .',
    steam: CRASH,
    ...unison(onRoots('E2 G2 A2 Bb2', 'x - . x - . x - . . . . x x x x')),
    anvil: onRoots('E6 G6 A6 Bb6', '. . . . . . . . x . x . . . . .'),
  },
  {
    bars: 8,
    ...DRIVE,
    ...CHORUS,
    lead: onRoots('C G D E C G A B', 'x5 - x4 x5 - x4 x5 - x4 x4 x5 - x4 - x5 -'),
    anvil: SMITH,
  },
);

const BLAST = { kick: 'E2 E2 E2 .', snare: SNARE, hats: 'C9 -', steam: CRASH };

/** Meltdown: the hook as a dirge, then flat out, and at last in the major. */
const WIZARD = song(
  168,
  {
    bars: 4,
    kick: 'E2 . . . . . E2 E2',
    snare: '. . . . . . . . A6 . . . . . . .',
    ...unison(onRoots('E2 G2 A2 Bb2', 'x - - - - - x x x - - - x - x x')),
    drone: onRoots('E3 G3 A3 Bb3', HELD),
    anvil: onRoots('E5 G5 A5 Bb5', 'x . . . . . . . x . . . . . . .'),
    steam: CRASH,
  },
  {
    bars: 8,
    ...BLAST,
    ...unison(HOOK),
    lead: `${onRoots('E5 G5 A5 Bb5', 'x - E4 E4 x - E4 E4 x - E4 x - E4 x -')} ${onRoots('B5 D6 C6 B5', 'x - B4 B4 x - B4 B4 x - B4 x - B4 x -')}`,
  },
  {
    bars: 8,
    ...BLAST,
    ...unison(onRoots('E2 B2 Db3 A2 E2 B2 C3 D3', 'x - - - x - x x x - - - x - x x')),
    anvil: SMITH,
    lead: `E5 - - - - - Ab5 - A5 - - - B5 - - -   B5 - - - A5 - Ab5 - Gb5 - - - - - - -
      Ab5 - - - - - B5 - Db6 - - - E6 - - -   Db6 - - - B5 - A5 - E5 - - - - - - -
      E5 - - - - - Ab5 - B5 - - - E6 - - -   Eb6 - - - - - B5 - Gb6 - - - - - - -
      G6 - - - E6 - - - C6 - - - E6 - G6 -   Gb6 - - - D6 - - - A5 - D6 - Gb6 - A6 -`,
  },
);

/** Night Shift: the furnace breathes, and someone far off taps out the hook. */
const ATTRACT = song(72, {
  bars: 8,
  drone: onRoots('E2 E2 C2 D2 E2 G2 A2 B1', HELD),
  kick: 'E1 . . E1 . . . .',
  bass: onRoots('E1 E1 C2 D2 E1 G1 A1 B1', '. . . . x - - - . . . . x - - -'),
  hats: '. . F7 .',
  steam: `${REST.repeat(3)} . . . . . . . . E6 - - - . . . .`,
  anvil: `E5 . . . G5 . . . A5 . . . . . . .   Bb5 . . A5 . . G5 . E5 . . . . . . .   ${REST} . . . . . . . . D5 . . . D5 . D5 .`,
});

export const TUNES: AudioTheme['tunes'] = {
  cruise: CRUISE,
  mission: MISSION,
  lock: MULTIBALL,
  wizard: WIZARD,
  attract: ATTRACT,
};
