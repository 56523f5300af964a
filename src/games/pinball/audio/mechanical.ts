// The sounds that come from the machine itself, whatever its theme.
import { arpeggio, noise, tone, type Voice } from '../../../audio/voices';
import type { EventType, PinballEvent } from '../rules/events';
import { bell, solenoid } from './instruments';
import { knock } from './knocks';

export type Voicer = (event: PinballEvent) => Voice[];

export const MECHANICAL_VOICES = {
  steelHit: ({ speed }) => knock('steel', speed),
  woodHit: ({ speed }) => knock('wood', speed),
  feltHit: ({ speed }) => knock('felt', speed),
  rubberHit: ({ speed }) => knock('rubber', speed),
  flipperHit: ({ speed }) => knock('bat', speed),
  ballHit: ({ speed }) => knock('ball', speed),
  button: () => [noise(3000, 0.02, 0.35), ...bell(1760, 0.2, 0.14)],
  captive: ({ speed }) => [...knock('plastic', speed), ...bell(1245, 0.7, 0.22)],
  magnetCatch: () => [...solenoid(80, 0.4), tone('sawtooth', 100, 0.8, 0.16, { cutoff: 600 })],
  magnetThrow: () => [tone('sawtooth', 100, 0.25, 0.2, { glideTo: 700, cutoff: 1800 })],
  magnetBend: () => [tone('sawtooth', 100, 0.3, 0.14, { cutoff: 700, attack: 0.05 })],
  disc: () => [noise(500, 0.25, 0.5, { glideTo: 1400 })],
  diverter: () => [noise(1200, 0.09, 0.4, { glideTo: 3200 }), ...bell(560, 0.12, 0.2)],
  lightOn: () => arpeggio('triangle', 'E5 A5', 0.07, 0.25, 0.18),
  lightCollected: () => arpeggio('sine', 'D7 G7', 0.04, 0.1, 0.14),
  special: () => [...solenoid(70, 0.8), ...knock('wood', 3)],
  nextPlayer: () => arpeggio('triangle', 'A4 E5 A5', 0.1, 0.3, 0.2),
} satisfies Partial<Record<EventType, Voicer>>;
