// The sparks, rings, air, scores and shake for each event.
import { itemAt } from '../../../sim/data';
import { clamp, TAU, type Point } from '../../../sim/math';
import type { CameraRig } from '../../../render/camera/camera-rig';
import { polar } from '../../../render/modelling/outlines';
import type { Particles } from '../../../render/effects/particles';
import { popDelay } from '../chain';
import type { Moving } from '../rules/blob';
import type { EventType, SpinnerEvent } from '../rules/events';
import { GUN, HUB } from '../rules/tank';
import type { Air } from './air';
import { bubbleColour, BUBBLE_TINTS, GOLD } from './palette';
import { BARREL_LENGTH } from './turret';

interface Splash {
  sparks: number;
  beads: number;
  /** Of the sparks. */
  speed: number;
  /** The radius of a ring. */
  ring?: number;
}

/** For the events that need no more than a splash in their bubble's colour. */
const SPLASHES: Partial<Record<EventType, Splash>> = {
  bank: { sparks: 6, beads: 3, speed: 8, ring: 0.9 },
  stick: { sparks: 0, beads: 5, speed: 8 },
  fizzle: { sparks: 12, beads: 12, speed: 10, ring: 1.4 },
  burst: { sparks: 8, beads: 5, speed: 8, ring: 0.8 },
  jet: { sparks: 5, beads: 8, speed: 10 },
};
const POP: Splash = { sparks: 9, beads: 5, speed: 12 };
const FIREWORK: Splash = { sparks: 44, beads: 10, speed: 11 };
const FIREWORKS = { count: 12, radius: 6.6, after: 0.3, interval: 0.07 };
/** Both rise from the hit, a cut's above its pop's, and keep clear of the frame. */
const SCORES = {
  pop: { ink: '#ffffff', size: 0.016, above: -1.4 },
  cut: { ink: GOLD, size: 0.022, above: -0.2 },
};
const SCORE_AREA = { side: 6.3, top: 4.6 };

function muzzle({ vx, vy }: Moving): Point {
  return polar(GUN, BARREL_LENGTH, Math.atan2(vy, vx));
}

export class Effects {
  constructor(
    private readonly particles: Particles,
    private readonly air: Air,
    private readonly rig: CameraRig,
  ) {}

  show(event: SpinnerEvent, time: number): void {
    const { type, bubbles } = event;
    const colour = bubbleColour(event.colour);
    const splash = SPLASHES[type];
    if (splash) this.splash(event, time, colour, splash);
    if (type === 'fire') this.air.puff(muzzle(itemAt(bubbles, 0)), time, 8, 4);
    if (type === 'pop') this.chain(event, time);
    if (type === 'pop' || type === 'cut') this.score(event, type, time);
    if (type === 'cleared') this.fireworks(time);
    if (type === 'lost') {
      this.splash(event, time, '#ff3030', { sparks: 60, beads: 70, speed: 26, ring: 3 });
      this.rig.shake(0.014, time);
    }
  }

  private score(
    { x, y, points, bubbles }: SpinnerEvent,
    type: keyof typeof SCORES,
    time: number,
  ): void {
    const { ink, size, above } = SCORES[type];
    const { side, top } = SCORE_AREA;
    const at = { x: clamp(x, -side, side), y: Math.min(y, top) + above, z: 1 };
    this.particles.score(at, time, points, ink, size);
    this.rig.shake(Math.min(0.005, 0.0004 * bubbles.length), time);
  }

  private splash({ x, y }: Point, time: number, colour: string, splash: Splash): void {
    const { sparks, beads, speed, ring } = splash;
    const at = { x, y, z: 0.5 };
    this.particles.burst(at, time, { colour, count: sparks, speed, size: 0.09, seconds: 0.7 });
    if (ring) this.particles.ring(at, time, colour, ring, 0.25 + ring / 14);
    this.air.puff(at, time, beads, speed * 0.5);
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
