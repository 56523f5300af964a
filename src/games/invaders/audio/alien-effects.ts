// The aliens, their bombs and their wrecks. These are low, or slide.
import { arpeggio, noise, note, tone, type Voice } from '../../../audio/voices';
import { itemAt } from '../../../sim/data';
import { KINDS, type Kind } from '../rules/kinds';
import { blast, clang, climbing, pitchOf, varied, type Effects } from './effects';

/** The march's three notes, played in turn. */
const MARCH = ['C2', 'G2', 'Db2'];

function siren(delay: number): Voice {
  return tone('triangle', 440, 0.9, 0.13, { glideTo: 700, attack: 0.3, delay });
}

function cry(pitch: number, seconds: number, gain: number, delay = 0): Voice {
  return tone('square', pitch, seconds, gain, { glideTo: pitch / 4, cutoff: 3000, delay });
}

const DEATHS: Readonly<Record<Kind, (pitch: number) => Voice[]>> = {
  moth: (pitch) => [noise(2400, 0.28, 0.55, { glideTo: 500 }), cry(pitch, 0.22, 0.13)],
  jelly: (pitch) => [
    noise(900, 0.2, 0.5, { glideTo: 2600 }),
    ...[0, 0.06].map((delay) => tone('sine', pitch, 0.16, 0.24, { glideTo: pitch / 3, delay })),
  ],
  scarab: (pitch) => [
    noise(3200, 0.05, 0.6),
    noise(1100, 0.3, 0.55, { glideTo: 250, delay: 0.03 }),
    cry(pitch, 0.25, 0.17),
  ],
  mirror: (pitch) => [
    noise(7000, 0.4, 0.45),
    ...[1, 1.41, 1.19].flatMap((ratio, place) => clang(pitch * ratio, 0.4, 0.09, 0.05 * place)),
  ],
  splitter: (pitch) => [
    noise(600, 0.3, 0.6, { glideTo: 3000 }),
    tone('sawtooth', pitch, 0.35, 0.18, { glideTo: pitch * 1.6, cutoff: 1500 }),
  ],
  carrier: (pitch) => [...blast(2200, 0.5, 0.5), ...blast(1200, 1, 0.55, 0.14), cry(pitch, 1, 0.2)],
  sniper: (pitch) => [
    noise(4000, 0.12, 0.5),
    ...[0, 0.07, 0.14].map((delay) => cry(pitch * (1.6 - 4 * delay), 0.14, 0.13, delay)),
  ],
  mite: (pitch) => [noise(4200, 0.09, 0.45), cry(pitch, 0.09, 0.11)],
};

export const ALIEN_EFFECTS = {
  warp: () => [
    noise(300, 2, 0.5, { glideTo: 7000, attack: 0.9 }),
    ...[65, 98].map((pitch) =>
      tone('sawtooth', pitch * 8, 2, 0.12, { glideTo: pitch, attack: 0.6, cutoff: 1800 }),
    ),
  ],
  squad: () => [
    noise(4000, 0.9, 0.3, { glideTo: 500, attack: 0.25 }),
    tone('triangle', 660, 0.8, 0.07, { glideTo: 220, attack: 0.2 }),
  ],
  beat({ index }) {
    const pitch = note(itemAt(MARCH, index % MARCH.length));
    return [
      tone('sawtooth', pitch, 0.2, 0.36, { cutoff: 420 }),
      tone('sine', pitch * 2, 0.1, 0.2, { glideTo: pitch }),
    ];
  },
  drop: () => [
    tone('square', 150, 0.35, 0.16, { glideTo: 60, cutoff: 900 }),
    noise(500, 0.12, 0.3),
  ],
  kill: (event) => DEATHS[itemAt(KINDS, event.index)](varied(pitchOf(event), event)),
  split: () =>
    [600, 900].map((pitch, place) =>
      tone('sine', pitch, 0.1, 0.2, { glideTo: pitch * 2.4, delay: 0.09 + 0.09 * place }),
    ),
  launch: () => [
    tone('sine', 190, 0.12, 0.3, { glideTo: 90 }),
    ...arpeggio('square', '. B6 D7 B6', 0.05, 0.05, 0.07),
  ],
  reflect: () => [
    ...clang(2100, 0.3, 0.1),
    tone('sawtooth', 330, 0.3, 0.11, { glideTo: 1900, attack: 0.1, cutoff: 5000 }),
  ],
  aim: () => arpeggio('square', 'B6 . B6 . B6 B6', 0.09, 0.07, 0.09),
  snipe: () => [
    noise(6500, 0.45, 0.7, { glideTo: 900 }),
    tone('sawtooth', 3000, 0.3, 0.17, { glideTo: 70 }),
  ],
  sortie(event) {
    const pitch = pitchOf(event);
    return [
      ...[0, 0.12, 0.24].map((delay) =>
        tone('square', pitch, 0.09, 0.07, { glideTo: pitch * 1.5, delay, cutoff: 3000 }),
      ),
      tone('sawtooth', pitch * 1.6, 1, 0.09, {
        glideTo: pitch / 2,
        delay: 0.5,
        attack: 0.05,
        cutoff: 2200,
      }),
    ];
  },
  bomb: (event) => [tone('sine', varied(1500, event), 0.6, 0.08, { glideTo: 600, attack: 0.03 })],
  chip: (event) => [noise(varied(1100, event), 0.13, 0.6), tone('triangle', 240, 0.07, 0.15)],
  bounce(event) {
    const pitch = 90 + varied(pitchOf(event), event) / 4;
    return [tone('triangle', pitch, 0.2, 0.26, { glideTo: pitch * 1.7 }), noise(700, 0.04, 0.35)];
  },
  smash: ({ amount }) => [
    noise(700, 0.16, 0.6, { glideTo: 150 }),
    ...clang(climbing(amount), 0.6, 0.24),
  ],
  wreckShot: (event) =>
    [0, 0.05, 0.11].map((delay) =>
      noise((700 + pitchOf(event) * 3) * (1 - 3 * delay), 0.12, 0.55, { delay }),
    ),
  crash: (event) => [
    ...blast(1400, 0.45, 0.5),
    ...[0, 0.13, 0.23].flatMap((delay) => clang(140 + pitchOf(event) * delay, 0.4, 0.2, delay)),
  ],
  cityHit: () => blast(600, 1, 0.65),
  landing: () => [...blast(1000, 1.8, 0.8), ...blast(500, 1.2, 0.5, 0.3), siren(0.4), siren(1)],
} satisfies Effects;
