// Written in D major, as a duel's sounds are, and moved to the key of the board's tune.
import { arpeggio, noise, note, panned, tone, type Cue, type Voice } from '../../../audio/voices';
import { itemAt } from '../../../sim/data';
import { lerp } from '../../../sim/math';
import { HALF_WIDTH } from '../rules/board';
import type { EventType as DuelEventType } from '../rules/events';
import type { EventType, RushEvent } from '../rules/rush/events';
import type { RushBoard } from '../rules/rush/plan';
import { moan, snap, STEREO_WIDTH, VOICES as DUEL_VOICES } from '../sounds';
import { inKey } from './styles';

type Effect = (event: RushEvent) => Voice[];

const PENTATONIC = [0, 2, 4, 7, 9];
const TONIC = note('D4');
/** A trail is played in rising groups of notes. Each starts a step higher, until they start over. */
const RUN = { notes: 4, groups: 6, stepsForChain: 5 };

/** The pentatonic scale, on which no two notes clash. */
function scale(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return TONIC * 2 ** (octave + itemAt(PENTATONIC, step % PENTATONIC.length) / 12);
}

function asInDuel(type: DuelEventType, look: number | null = null): Effect {
  return ({ x, y, strength }) => DUEL_VOICES[type]({ type, x, y, look, strength });
}

/** From -1 to 1, by its place, so that no two in a row sound alike. */
function variation({ x, y }: RushEvent): number {
  return Math.sin(x * 7 + y * 11);
}

/** Short and round, and softer the higher it is, since it comes many times a second. Every second one only ticks. */
function pellet({ index, strength }: RushEvent): Voice[] {
  if (index % 2) return [noise(1100, 0.03, 0.2)];
  const group = Math.floor(index / 2 / RUN.notes) % RUN.groups;
  const place = (index / 2) % RUN.notes;
  const pitch = scale(Math.floor(strength * RUN.stepsForChain) + group + place);
  const gain = (place === 0 ? 0.2 : 0.16) * (TONIC / pitch) ** 0.35;
  return [tone('triangle', pitch, 0.15, gain), noise(1700, 0.025, 0.14)];
}

/** A semitone for each ghost, so that the longest feast still climbs to its end. */
function eaten({ index }: RushEvent): Voice[] {
  const pitch = TONIC * 2 ** ((index - 1) / 12);
  return [
    ...snap(130, 0.45),
    tone('square', pitch, 0.16, 0.13, { cutoff: 3600 }),
    tone('sine', pitch * 1.5, 0.25, 0.13, { delay: 0.05 }),
  ];
}

/** The rules give a ghost's knock a fraction of the strength of the hero's. */
function knockGain({ strength }: RushEvent): number {
  return lerp(0.02, 0.5, strength);
}

const VOICES: Record<EventType, Effect> = {
  start: asInDuel('start'),
  cross: asInDuel('cross'),
  pellet,
  cleared: () => [
    ...arpeggio('triangle', 'D5 Gb5 A5', 0, 0.45, 0.12),
    noise(7000, 0.3, 0.2, { attack: 0.05 }),
  ],
  fruit: ({ strength }) => [
    ...snap(210, 0.5),
    tone('sine', 350, 0.12, 0.3, { glideTo: 1100 }),
    ...[0, 2, 3].map((step, order) =>
      tone('sine', scale(5 + step + Math.floor(strength * 5)), 0.4, 0.16, {
        delay: 0.07 + order * 0.05,
      }),
    ),
  ],
  chainUp: ({ index }) =>
    [0, 2, 5].map((step, order) =>
      tone('sawtooth', scale(index + step), 0.2 + order * 0.2, 0.14, {
        delay: order * 0.07,
        cutoff: 3200,
      }),
    ),
  chainLost: ({ strength }) =>
    arpeggio('sawtooth', 'B3 F3 B2', 0.09, 0.3, lerp(0.12, 0.24, strength)),
  // A startled "ooh?", higher as the train grows.
  wake: ({ strength }) => moan(260 * 2 ** strength, 620 * 2 ** strength, 0.3, 0.17),
  // Faint, since all that a feast has spared join again together.
  join: (event) => [tone('sine', 200 + 25 * variation(event), 0.1, 0.1, { glideTo: 330 })],
  appear: asInDuel('appear', 0),
  dash: () => [
    noise(700, 0.3, 0.8, { glideTo: 6000, attack: 0.015 }),
    tone('sawtooth', 150, 0.24, 0.16, { glideTo: 900, cutoff: 2400 }),
  ],
  dashReady: () => arpeggio('sine', 'A6 D7', 0.06, 0.16, 0.1),
  dashRefused: () => arpeggio('square', 'Ab2 Ab2', 0.08, 0.08, 0.13),
  // Each bumper has its note.
  bump: (event) => [
    tone('sine', 90, 0.2, knockGain(event), { glideTo: 260 }),
    tone('triangle', scale(5 + (event.index % 5)), 0.35, knockGain(event) * 0.6),
  ],
  gate: (event) => [
    noise(3000, 0.05, knockGain(event)),
    ...[311, 858, 1680].map((pitch) => tone('sine', pitch, 0.3, knockGain(event) * 0.4)),
  ],
  bowled: (event) => [
    noise(900, 0.07, 0.5),
    tone('square', 520 + 60 * variation(event), 0.05, 0.12, { cutoff: 1800 }),
    ...moan(1300, 420, 0.3, 0.08, 0.03),
  ],
  orb: asInDuel('orb'),
  power: asInDuel('power'),
  eaten,
  fading: asInDuel('fading'),
  powerOver: asInDuel('powerOver'),
  caught: asInDuel('caught', 1),
  // A whole train scatters in one tick, so each ghost waits for its turn.
  scatter: (event) => {
    const pitch = 1500 - 20 * event.index + 150 * variation(event);
    const delay = 0.2 + 0.03 * event.index + 0.08 * variation(event);
    return [tone('sine', pitch, 0.12, 0.09, { glideTo: pitch / 2, attack: 0.01, delay })];
  },
  // Bronze, silver and gold each add a note.
  medal: ({ index }) => {
    const notes = ['D5', 'D5', 'A5', 'D6', 'Gb6', 'A6'].slice(0, 3 + index).join(' ');
    return [...arpeggio('square', notes, 0.09, 0.5, 0.13), noise(8000, 1, 0.15, { attack: 0.2 })];
  },
  countdown: ({ index, strength }) => [
    tone('square', note(index > 3 ? 'B5' : 'Gb6'), 0.14, lerp(0.12, 0.2, strength), {
      cutoff: 4000,
    }),
    tone('sine', 120, 0.18, 0.3, { glideTo: 60 }),
  ],
  won: asInDuel('won'),
  lost: asInDuel('lost'),
};

export const SOUNDING_EVENTS = Object.keys(VOICES);

export function soundsOf({ theme }: RushBoard): (event: RushEvent) => Cue {
  return (event) =>
    panned(inKey(VOICES[event.type](event), theme), event.x / HALF_WIDTH, STEREO_WIDTH);
}
