// A match's sounds, in the voice of the game's others. What rewards a person is in B flat.
import { arpeggio, noise, note, tone, type Cue, type Voice } from '../../../audio/voices';
import { lerp } from '../../../sim/math';
import { HALF_WIDTH } from '../rules/tournament/court';
import type { EventType, MatchEvent } from '../rules/tournament/events';
import { isVersus, type Match } from '../rules/tournament/plan';
import { COMMON_VOICES, crowd, STEREO_WIDTH, varied, whistle } from '../sounds';
import { BALL_SOUNDS } from './ball-sounds';

type Effect = (event: MatchEvent) => Voice[];

/** The referee and the crowd are heard from the middle, whoever the event is about. */
const CENTRED: readonly EventType[] = ['start', 'won', 'lost'];
/** These are no news when a rival makes them, and must not pass for the player's own. */
const FAINT_FROM_RIVALS: readonly EventType[] = ['pickUp', 'fumble'];

function knock(event: MatchEvent, ratio: number, gain: number): Voice[] {
  return BALL_SOUNDS[event.ball ?? 'plain'].knock(varied(ratio, event), gain);
}

function flight({ ball, strength }: MatchEvent): Voice[] {
  return BALL_SOUNDS[ball ?? 'plain'].flight(lerp(0.12, 0.32, strength));
}

function cheer(seconds: number, gain: number, delay = 0.08): Voice[] {
  return crowd([620, 1150, 2500], 1.25, seconds, gain, delay);
}

function groan(seconds: number, gain: number, delay = 0.12): Voice[] {
  return crowd([480, 860], 0.55, seconds, gain, delay);
}

function finalWhistle(): Voice[] {
  return [...whistle(0.13), ...whistle(0.4, 0.22)];
}

/** Those of a volley come in one tick, so they are spread a little. */
function warning({ ball, athlete }: MatchEvent): Voice[] {
  const notes = BALL_SOUNDS[ball ?? 'plain'].warning;
  return arpeggio('square', notes, 0.09, 0.15, 0.1).map((voice) => ({
    ...voice,
    delay: (voice.delay ?? 0) + 0.012 * (athlete ?? 0),
  }));
}

const VOICES: Record<EventType, Effect> = {
  ...COMMON_VOICES,
  winded: () =>
    [0, 0.3, 0.6].map((delay) => noise(1300, 0.24, 0.4, { glideTo: 800, attack: 0.06, delay })),
  jump: () => [
    tone('triangle', 190, 0.2, 0.22, { glideTo: 620, attack: 0.02 }),
    tone('sine', 2500, 0.05, 0.07, { glideTo: 3400 }),
  ],
  land: () => [tone('sine', 110, 0.1, 0.3, { glideTo: 55 }), noise(600, 0.09, 0.5)],
  pickUp: (event) => [...knock(event, 1.5, 0.08), ...arpeggio('triangle', '. F5', 0.04, 0.1, 0.16)],
  // Only the grip. The rise of the charge is a hum, which can stop when the ball is let go.
  windUp: () => [tone('sawtooth', note('D5'), 0.16, 0.14, { glideTo: note('Bb5'), cutoff: 2400 })],
  charged: () => [tone('sine', note('Bb6'), 0.22, 0.24), tone('sine', note('F7'), 0.12, 0.1)],
  throw: (event) => [tone('sine', 170, 0.1, 0.14, { glideTo: 70 }), ...flight(event)],
  blaze: (event) => [
    ...flight(event),
    noise(5000, 0.7, 0.7, { glideTo: 400 }),
    tone('sine', 200, 0.3, 0.4, { glideTo: 45 }),
    ...['Bb4', 'F5'].map((name) => tone('sawtooth', note(name), 0.6, 0.13, { cutoff: 4000 })),
  ],
  emptyHanded: () => arpeggio('triangle', 'E3 E3', 0.08, 0.07, 0.25),
  // A reach is only air, a catch is a smack and a chime, and a fumble a sour slide.
  reach: () => [noise(4000, 0.11, 0.45, { glideTo: 8000, attack: 0.008 })],
  fumble: () =>
    [1, 1.06].map((ratio) =>
      tone('sawtooth', 250 * ratio, 0.4, 0.15, { glideTo: 105 * ratio, cutoff: 900 }),
    ),
  catch: (event) => [
    noise(1600, 0.06, 0.9),
    ...knock(event, 1.2, 0.22),
    ...arpeggio('triangle', 'F5 Bb5 F6', 0.05, 0.45, 0.26),
    ...cheer(1.8, 0.45),
  ],
  // It waits for the chime of the catch that won it.
  lifeBack: () => arpeggio('square', '. . . Bb4 D5 F5 Bb5 D6', 0.07, 0.35, 0.12),
  rivalCatch: (event) => [
    noise(1000, 0.06, 0.7),
    ...knock(event, 0.75, 0.15),
    ...arpeggio('sawtooth', '. F4 Db4', 0.11, 0.3, 0.16),
    ...groan(1, 0.35),
  ],
  bounce: (event) => knock(event, 1, lerp(0.05, 0.3, event.strength)),
  wall: (event) => [
    ...knock(event, 0.7, lerp(0.04, 0.2, event.strength)),
    noise(750, 0.14, lerp(0.1, 0.7, event.strength)),
  ],
  clash: (event) => knock(event, 2, lerp(0.06, 0.26, event.strength)),
  serve: () => [noise(500, 0.25, 0.3, { glideTo: 1500, attack: 0.05 }), ...whistle(0.06)],
  hit: (event) => [
    ...knock(event, 0.8, 0.55),
    tone('sine', 130, 0.5, 0.4, { glideTo: 40 }),
    noise(1100, 0.12, 0.8),
    ...[196, 208].map((pitch) => tone('sawtooth', pitch, 0.6, 0.12, { delay: 0.12, cutoff: 1800 })),
    ...groan(1.8, 0.7),
  ],
  strike: (event) => [
    ...knock(event, 1.1, lerp(0.4, 0.6, event.strength)),
    noise(2400, 0.08, 0.8),
    ...cheer(1.2, 0.35),
  ],
  knockout: () => [
    ...[1, 2.4].map((overtone) =>
      tone('sine', note('Bb5') * overtone, 1, 0.24 / overtone, { delay: 0.1 }),
    ),
    ...cheer(2.2, 0.5, 0.15),
  ],
  won: () => [
    ...finalWhistle(),
    ...arpeggio('sawtooth', '. . . . . . F4 Bb4 D5 F5 . D5 F5', 0.11, 0.4, 0.16),
    ...['Bb3', 'F4', 'D5', 'Bb5'].map((name) =>
      tone('sawtooth', note(name), 2, 0.09, { delay: 1.54, cutoff: 2800 }),
    ),
    ...cheer(4, 0.6, 0.3),
  ],
  lost: () => [
    ...whistle(0.7),
    ...arpeggio('sawtooth', '. . . F3 E3 Eb3 D3', 0.28, 0.8, 0.22),
    ...groan(3, 0.6, 0.4),
  ],
};

/** Both people are cheered alike. The rules tell only of Red's knockout, so that is left out. */
const VERSUS_VOICES = { ...VOICES, hit: VOICES.strike, lost: VOICES.won, knockout: () => [] };

export const SOUNDING_EVENTS = Object.keys(VOICES);

export function soundsOf(match: Match): (event: MatchEvent) => Cue {
  const effects = isVersus(match) ? VERSUS_VOICES : VOICES;
  return (event) => {
    const { type, athlete, x } = event;
    const isRival = !isVersus(match) && (athlete ?? 0) > 0;
    return {
      voices: isRival && type === 'windUp' ? warning(event) : effects[type](event),
      pan: CENTRED.includes(type) ? 0 : (x / HALF_WIDTH) * STEREO_WIDTH,
      level: isRival && FAINT_FROM_RIVALS.includes(type) ? 0.35 : 1,
    };
  };
}
