// The sparks, rings, air, scores and shake that answer each event.
import { itemAt } from '../../../sim/data';
import { TAU, type Point } from '../../../sim/math';
import type { CameraRig } from '../../../stage/camera-rig';
import { polar } from '../../../stage/outlines';
import type { Particles } from '../../../stage/particles';
import { popDelay } from '../chain';
import type { Moving } from '../rules/blob';
import type { EventType, SpinnerEvent } from '../rules/events';
import { GUN, HUB } from '../rules/tank';
import type { Air } from './air';
import { bubbleColour, BUBBLE_TINTS, GOLD } from './palette';
import { BARREL_LENGTH } from './turret';

interface Splash {
  sparks: number;
  /** The radius of a ring. */
  ring: number;
  beads: number;
}

/** For the events that need no more than a splash in their bubble's colour. */
const SPLASHES: Partial<Record<EventType, Splash>> = {
  bank: { sparks: 6, ring: 1, beads: 3 },
  stick: { sparks: 0, ring: 0.9, beads: 4 },
  fizzle: { sparks: 12, ring: 1.6, beads: 12 },
  burst: { sparks: 7, ring: 1.1, beads: 4 },
  jet: { sparks: 5, ring: 1.3, beads: 8 },
};
const POP: Splash = { sparks: 8, ring: 1.25, beads: 4 };
const FIREWORK: Splash = { sparks: 26, ring: 2.2, beads: 6 };
const FIREWORKS = { count: 12, radius: 6.6, after: 0.3, interval: 0.07 };
const SCORE_SIZE = { pop: 0.017, cut: 0.022 };

function muzzle({ vx, vy }: Moving): Point {
  return polar(GUN, BARREL_LENGTH, Math.atan2(vy, vx));
}

function middleOf(places: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean('x'), y: mean('y') };
}

export class Effects {
  constructor(
    private readonly particles: Particles,
    private readonly air: Air,
    private readonly rig: CameraRig,
  ) {}

  show(event: SpinnerEvent, time: number): void {
    const { type, bubbles, points } = event;
    const colour = bubbleColour(event.colour);
    const splash = SPLASHES[type];
    if (splash) this.splash(event, time, colour, splash);
    if (type === 'fire') this.air.puff(muzzle(itemAt(bubbles, 0)), time, 8, 4);
    if (type === 'pop') this.chain(event, time);
    if (type === 'pop' || type === 'cut') {
      const { x, y } = middleOf(bubbles);
      const ink = type === 'cut' ? GOLD : '#ffffff';
      // A cut's score comes a beat later and lower, so that the two can both be read.
      const late = type === 'cut' ? 1 : 0;
      const at = { x, y: y - 1 - 0.8 * late, z: 1 };
      this.particles.score(at, time + 0.25 * late, points, ink, SCORE_SIZE[type]);
      this.rig.shake(Math.min(0.005, 0.0004 * bubbles.length), time);
    }
    if (type === 'cleared') this.fireworks(time);
    if (type === 'lost') {
      this.splash(event, time, '#ff3030', { sparks: 60, ring: 3, beads: 70 });
      this.rig.shake(0.014, time);
    }
  }

  private splash({ x, y }: Point, time: number, colour: string, splash: Splash): void {
    const { sparks, ring, beads } = splash;
    const at = { x, y, z: 0.5 };
    const speed = 5 + ring * 4;
    this.particles.burst(at, time, { colour, count: sparks, speed, size: 0.07, seconds: 0.55 });
    this.particles.ring(at, time, colour, ring, 0.25 + ring / 14);
    this.air.puff(at, time, beads, speed * 0.7);
  }

  private chain({ bubbles, colour }: SpinnerEvent, time: number): void {
    for (const [place, { x, y, vx, vy }] of bubbles.entries()) {
      const delay = popDelay(place, bubbles.length);
      this.splash(
        { x: x + vx * delay, y: y + vy * delay },
        time + delay,
        bubbleColour(colour),
        POP,
      );
    }
  }

  private fireworks(time: number): void {
    const { count, radius, after, interval } = FIREWORKS;
    for (let shell = 0; shell < count; shell++) {
      const at = polar(HUB, radius, (shell * TAU) / count);
      const colour = bubbleColour(shell % BUBBLE_TINTS.length);
      this.splash(at, time + after + shell * interval, colour, FIREWORK);
    }
  }
}
