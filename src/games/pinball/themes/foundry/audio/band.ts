// A rock band with a drop hammer, an anvil and a steam valve among its drums.
import { track, type Tune } from '../../../../../audio/music';
import { noise, tone, type Voice } from '../../../../../audio/voices';
import { anvil, powerChord, steam } from './instruments';

const STEPS_PER_BAR = 16;

const INSTRUMENTS = {
  kick: (pitch) => [tone('sine', pitch * 1.6, 0.2, 0.5, { glideTo: 40 })],
  snare: (pitch) => [noise(pitch, 0.2, 0.37), tone('triangle', 190, 0.1, 0.2, { glideTo: 120 })],
  hats: (pitch, seconds) => [noise(pitch, 0.4 * seconds, 0.13)],
  anvil: (pitch) => anvil(pitch, 0.5, 0.07),
  steam: (_, seconds) => steam(1.6 * seconds, 0.17),
  bass: (pitch, seconds) => [tone('sawtooth', pitch, 0.12 + 1.5 * seconds, 0.21, { cutoff: 430 })],
  // A note of one step is muted with the palm.
  guitar: (pitch, seconds) =>
    powerChord(pitch, 0.05 + 2.2 * seconds, 0.07, seconds < 0.17 ? 1000 : 2700),
  lead: (pitch, seconds) => [
    tone('sawtooth', pitch, seconds * 2.4, 0.085, { attack: 0.015, cutoff: 3000 }),
    tone('square', pitch * 1.006, seconds * 2.4, 0.05, { attack: 0.03, cutoff: 1900 }),
  ],
  drone: (pitch, seconds) =>
    [1, 1.5].map((share) =>
      tone('sawtooth', pitch * share, seconds * 1.9, 0.055, { attack: 0.6, cutoff: 650 }),
    ),
  alarm: (pitch) => [tone('square', pitch, 0.16, 0.05, { cutoff: 2200 })],
} satisfies Record<string, (pitch: number, seconds: number) => Voice[]>;

type Player = keyof typeof INSTRUMENTS;
/** Each player's pattern repeats until the section's bars are full. One who has none rests. */
export type Section = { bars: number } & Partial<Record<Player, string>>;

/** The alarm sounds only as a mission's time runs out. */
const FROM_TENSION: Partial<Record<Player, number>> = { alarm: 0.3 };

export function song(beatsPerMinute: number, ...sections: Section[]): Tune {
  const partOf = (player: Player): string[] =>
    sections.flatMap(({ bars, [player]: pattern = '.' }) => {
      const words = pattern.trim().split(/\s+/);
      if ((bars * STEPS_PER_BAR) % words.length > 0)
        throw new Error(`A pattern of ${words.length} steps does not fill ${bars} bars.`);
      return Array.from(
        { length: bars * STEPS_PER_BAR },
        (_, step) => words[step % words.length] as string,
      );
    });
  const players = (Object.keys(INSTRUMENTS) as Player[]).filter((player) =>
    sections.some((section) => section[player]),
  );
  return {
    beatsPerMinute,
    tracks: players.map((player) =>
      track(partOf(player).join(' '), INSTRUMENTS[player], FROM_TENSION[player]),
    ),
  };
}

/** A riff for the guitar, which the bass doubles an octave down. */
export function unison(guitar: string): Pick<Section, 'guitar' | 'bass'> {
  return { guitar, bass: guitar.replace(/\d/g, (octave) => String(Number(octave) - 1)) };
}
