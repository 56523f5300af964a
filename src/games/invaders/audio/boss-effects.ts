// The bosses and the flagship.
import { noise, tone, type Voice } from '../../../audio/voices';
import { blast, clang, varied, type Effects } from './effects';

/** Three voices a little apart beat against each other, which makes it rough. */
function roar(from: number, to: number, seconds: number, delay = 0): Voice[] {
  const shaping = { attack: seconds / 6, delay };
  return [
    ...[1, 1.07, 1.48].map((ratio) =>
      tone('sawtooth', from * ratio, seconds, 0.17, {
        ...shaping,
        glideTo: to * ratio,
        cutoff: 1500,
      }),
    ),
    noise(from * 6, seconds, 0.4, { ...shaping, glideTo: to * 6 }),
  ];
}

export const BOSS_EFFECTS = {
  flagship: () =>
    [55, 58.3, 82].map((pitch) =>
      tone('sawtooth', pitch, 3, 0.2, { attack: 0.5, delay: 0.3, cutoff: 520 }),
    ),
  boss: () => [
    ...[0, 0.6, 1.2].map((delay) =>
      tone('square', 311, 0.8, 0.15, { glideTo: 466, attack: 0.12, delay, cutoff: 2000 }),
    ),
    ...roar(95, 50, 3.2, 1.9),
  ],
  dent: (event) => [
    tone('square', varied(196, event), 0.18, 0.17, { cutoff: 2000 }),
    tone('sine', 1170, 0.3, 0.14),
    noise(1500, 0.12, 0.4),
  ],
  deflect: () => [tone('sine', 2500, 0.25, 0.13, { glideTo: 4200 })],
  charge: () => [tone('sawtooth', 90, 1.3, 0.24, { glideTo: 1100, attack: 0.75, cutoff: 2400 })],
  beam: () => [
    noise(1800, 1.5, 0.6),
    ...[98, 104].map((pitch) => tone('square', pitch, 1.6, 0.2, { cutoff: 1400 })),
  ],
  partDown: () => [...blast(5000, 0.9, 0.55), ...clang(310, 1.4, 0.3), ...clang(620, 1, 0.2, 0.16)],
  phase: ({ index }) => roar(110 + 40 * index, 75, 2.6, 0.2),
  bossDying: () => [...roar(520, 45, 5), ...blast(3000, 0.8, 0.5)],
  bossBlast: (event) => [
    noise(varied(2600, event), 0.6, 0.8, { glideTo: 160 }),
    tone('triangle', varied(220, event), 0.4, 0.3, { glideTo: 60 }),
  ],
  bossDown: () => [
    noise(7000, 3, 0.7, { glideTo: 200 }),
    tone('sine', 190, 3.5, 0.55, { glideTo: 26 }),
    ...blast(1200, 2.5, 0.5, 0.3),
    ...[523, 784, 1319].map((pitch) => tone('triangle', pitch, 3, 0.12, { attack: 0.7 })),
  ],
  flagshipDown: () => [
    ...blast(2500, 0.6, 0.6),
    ...blast(1600, 0.7, 0.6, 0.2),
    ...blast(900, 1.8, 0.7, 0.45),
  ],
} satisfies Effects;
