// The sparks, rings, dust, scores and shake for each event of a match.
import { Vector3, type Color } from 'three';
import type { CameraRig } from '../../../../../render/camera/camera-rig';
import type { Particles } from '../../../../../render/effects/particles';
import { itemAt } from '../../../../../sim/data';
import { TAU } from '../../../../../sim/math';
import type { EventType, MatchEvent } from '../../../rules/tournament/events';
import { CREAM, CYAN, GOLD, SAFE } from '../../palette';
import { INKS, type Pens } from './pens';
import type { SpriteShape } from './sprites';

/** Sprites that fly apart and shrink. A single one stays where it is. */
interface Scatter {
  shape: SpriteShape;
  ink: Color;
  count: number;
  size: number;
  /** In metres: how far they spread, and how far they rise. */
  spread?: number;
  rise?: number;
  seconds: number;
}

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
  blaze: { colour: '#ff8a20', sparks: 24, ring: 2.4, shake: 0.003, height: 1.5 },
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
    height: 2.6,
    scatters: [{ shape: 'HEART', ink: INKS.life, count: 1, size: 0.6, rise: 1.4, seconds: 1.2 }],
  },
  rivalCatch: { colour: CREAM, ring: 1.8, height: 1.1, scatters: [stars(INKS.white, 5, 1.3)] },
  bounce: { height: -0.3, scatters: dust(6, 0.3, 0.9) },
  wall: { colour: CREAM, sparks: 5, scatters: dust(4, 0.26, 0.6) },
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
    sparks: 20,
    ring: 2,
    shake: 0.004,
    scatters: [impact(INKS.gold, 1.1), stars(INKS.warning, 5, 1.5)],
  },
  knockout: {
    colour: GOLD,
    ring: 3.4,
    shake: 0.008,
    height: 2.6,
    scatters: [stars(INKS.sides[0], 8, 2.4)],
  },
};
/** For these, `strength` sets the size. */
const SCALED: EventType[] = ['step', 'bounce', 'wall', 'clash'];
const SCORE_SIZE = 0.0125;
const MOST_SCATTERS = 32;

export class Effects {
  private readonly scatters = Array.from({ length: MOST_SCATTERS }, () => ({
    scatter: null as Scatter | null,
    at: new Vector3(),
    time: 0,
    scale: 1,
  }));
  private next = 0;
  private readonly at = new Vector3();

  react(event: MatchEvent, time: number, particles: Particles, rig: CameraRig): void {
    const effect = EFFECTS[event.type];
    if (!effect) return;
    const { colour = CREAM, sparks = 0, ring, shake, height = 0, scatters = [] } = effect;
    const scale = SCALED.includes(event.type) ? Math.sqrt(event.strength) : 1;
    const at = this.at.set(event.x, event.y, event.z + height);
    for (const scatter of scatters) {
      const slot = itemAt(this.scatters, this.next++ % MOST_SCATTERS);
      Object.assign(slot, { scatter, time, scale }).at.copy(at);
    }
    const count = Math.round(sparks * scale);
    particles.burst(at, time, {
      colour,
      count,
      speed: 4 + count / 4,
      size: 0.06,
      seconds: 0.3 + count / 80,
    });
    if (event.points > 0) particles.score(at, time, event.points, colour, SCORE_SIZE);
    if (ring) particles.ring(at.setZ(0.05), time, colour, ring, 0.3 + ring / 16);
    if (shake) rig.shake(shake, time);
  }

  draw({ air, top }: Pens, now: number): void {
    for (const { scatter, at, time, scale } of this.scatters) {
      if (!scatter || now < time || now >= time + scatter.seconds) continue;
      const { shape, ink, count, size, spread = 0, rise = 0, seconds } = scatter;
      const share = (now - time) / seconds;
      const flown = 1 - (1 - share) ** 3;
      const swell = Math.min(1, 0.6 + share * 4) * (1 - share ** 2);
      const isDust = shape === 'PUFF';
      const pen = isDust ? air.ink(ink, 1, 0.6 * (1 - share)) : top.ink(ink, 1.4, 1);
      for (let index = 0; index < count; index++) {
        const angle = at.x * 7 + (index * TAU) / count;
        const reach = spread * scale * flown * (1 - 0.25 * (index % 2));
        this.at.set(
          at.x + reach * Math.cos(angle),
          at.y + reach * Math.sin(angle),
          at.z + rise * flown + (isDust ? size : 0),
        );
        pen.put(
          shape,
          this.at,
          size * scale * swell,
          0,
          0,
          shape === 'STAR' ? angle + 4 * share : 0,
        );
      }
    }
  }

  reset(): void {
    for (const slot of this.scatters) slot.scatter = null;
  }
}
