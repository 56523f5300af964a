// The sparks, rings, dust, scores and shake for each event of a match.
import { Vector3, type Color } from 'three';
import type { CameraRig } from '../../../../../render/camera/camera-rig';
import type { Particles } from '../../../../../render/effects/particles';
import type { EventType, MatchEvent } from '../../../rules/tournament/events';
import { CREAM, CYAN, GOLD, SAFE } from '../../palette';
import { INKS } from './pens';
import type { Scatter, Scatters } from './scatters';

interface Effect {
  colour?: string;
  sparks?: number;
  /** The radius of a ring across the floor. */
  ring?: number;
  shake?: number;
  /** Metres above the event's own place. */
  height?: number;
  scatters?: Scatter[];
}

function dust(count: number, size: number, spread: number): Scatter[] {
  return [
    { shape: 'PUFF', ink: INKS.dust, count, size: size * 1.5, spread, rise: 0.2, seconds: 0.4 },
  ];
}

function stars(ink: Color, count: number, spread: number): Scatter {
  return { shape: 'STAR', ink, count, size: 0.3, spread, rise: 0.5, seconds: 0.55 };
}

function impact(ink: Color, size: number): Scatter {
  return { shape: 'BURST', ink, count: 1, size, seconds: 0.22 };
}

const EFFECTS: Partial<Record<EventType, Effect>> = {
  step: { scatters: dust(2, 0.15, 0.2) },
  sprint: { colour: CYAN, ring: 1.2, scatters: dust(5, 0.26, 0.7) },
  jump: { scatters: dust(6, 0.2, 0.7) },
  land: { scatters: dust(8, 0.24, 1) },
  pickUp: { colour: CREAM, ring: 1 },
  charged: { colour: GOLD, sparks: 8, height: 1.5 },
  throw: { scatters: dust(4, 0.22, 0.6) },
  blaze: { colour: '#ff8a20', sparks: 8, shake: 0.003, height: 1.5 },
  emptyHanded: { height: 1, scatters: dust(4, 0.2, 0.9) },
  catch: {
    colour: SAFE,
    sparks: 18,
    ring: 2.6,
    shake: 0.003,
    height: 1.1,
    scatters: [stars(INKS.safe, 7, 1.7)],
  },
  lifeBack: {
    height: 3.9,
    scatters: [{ shape: 'HEART', ink: INKS.life, count: 1, size: 0.6, rise: 1, seconds: 1.2 }],
  },
  rivalCatch: { colour: CREAM, ring: 1.8, height: 1.1, scatters: [stars(INKS.white, 5, 1.3)] },
  bounce: { height: -0.3, scatters: dust(3, 0.2, 0.7) },
  wall: { colour: CREAM, sparks: 2 },
  clash: { colour: GOLD, sparks: 10, scatters: [impact(INKS.warning, 0.8)] },
  serve: { colour: SAFE, sparks: 6, ring: 1.4, scatters: dust(6, 0.24, 0.8) },
  hit: {
    colour: '#ff6a40',
    sparks: 24,
    ring: 2.6,
    shake: 0.009,
    scatters: [impact(INKS.sides[1], 1.2), stars(INKS.warning, 6, 1.8)],
  },
  strike: {
    colour: GOLD,
    sparks: 6,
    ring: 2,
    shake: 0.004,
    scatters: [impact(INKS.gold, 0.8), stars(INKS.warning, 3, 1.5)],
  },
  knockout: {
    colour: GOLD,
    ring: 3.4,
    shake: 0.008,
    height: 1.4,
    scatters: [stars(INKS.sides[0], 8, 2.4)],
  },
};
/** For these, `strength` sets the size. */
const SCALED: EventType[] = ['step', 'bounce', 'wall', 'clash'];
const SCORE_SIZE = 0.0095;
/** Scores rise from at least this height, clear of faces. */
const SCORE_HEIGHT = 2.6;
const AT = new Vector3();

export function showEffect(
  event: MatchEvent,
  time: number,
  scatters: Scatters,
  particles: Particles,
  rig: CameraRig,
): void {
  const effect = EFFECTS[event.type];
  if (!effect) return;
  const { colour = CREAM, sparks = 0, ring, shake, height = 0 } = effect;
  const scale = SCALED.includes(event.type) ? Math.sqrt(event.strength) : 1;
  const count = Math.round(sparks * scale);
  AT.set(event.x, event.y, event.z + height);
  for (const scatter of effect.scatters ?? []) scatters.add(scatter, AT, time, scale);
  particles.burst(AT, time, {
    colour,
    count,
    speed: 4 + count / 4,
    size: 0.06,
    seconds: 0.3 + count / 80,
  });
  // A knockout's comes with a strike's, and goes above it.
  AT.z = Math.max(AT.z, SCORE_HEIGHT) + Number(event.type === 'knockout');
  if (event.points > 0) particles.score(AT, time, event.points, colour, SCORE_SIZE);
  if (ring) particles.ring(AT.setZ(0.05), time, colour, ring, 0.3 + ring / 16);
  if (shake) rig.shake(shake, time);
}
