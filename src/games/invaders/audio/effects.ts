// What the tables of sound effects share.
import { noise, note, tone, type Voice } from '../../../audio/voices';
import { itemAt } from '../../../sim/data';
import { clamp } from '../../../sim/math';
import type { EventType, InvadersEvent } from '../rules/events';
import { KINDS, type Kind } from '../rules/kinds';

export type Effect = (event: InvadersEvent) => Voice[];
export type Effects = Partial<Record<EventType, Effect>>;

const PITCHES: Readonly<Record<Kind, number>> = {
  moth: 880,
  jelly: 520,
  scarab: 330,
  mirror: 1320,
  splitter: 420,
  carrier: 150,
  sniper: 1050,
  mite: 1760,
};
const BOULDER_PITCH = 110;
const LADDER = 'C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7'.split(' ');

/** The pitch of an alien, or of its wreck. */
export function pitchOf({ index }: InvadersEvent): number {
  const kind = KINDS[index];
  return kind ? PITCHES[kind] : BOULDER_PITCH;
}

/** A pentatonic scale from step 1, which stays at its top. */
export function climbing(step: number): number {
  return note(itemAt(LADDER, clamp(step - 1, 0, LADDER.length - 1)));
}

/** The place varies the pitch, so that no two in a row sound alike. */
export function varied(pitch: number, { x }: InvadersEvent): number {
  return pitch * (1 + 0.05 * Math.sin(x * 9));
}

export function blast(pitch: number, seconds: number, gain: number, delay = 0): Voice[] {
  return [
    noise(pitch, seconds, gain, { glideTo: pitch / 6, delay }),
    tone('sine', 110, seconds, gain * 0.7, { glideTo: 32, delay }),
  ];
}

/** Struck metal, whose overtones are out of tune with it. */
export function clang(pitch: number, seconds: number, gain: number, delay = 0): Voice[] {
  return [1, 2.76, 5.4].map((overtone, rank) =>
    tone('sine', pitch * overtone, seconds / (rank + 1), gain / (rank + 1), { delay }),
  );
}
