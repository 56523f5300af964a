// The sparks, rings, air, scores and shake for each event.
import { itemAt } from '../../../sim/data';
import { clamp, TAU, type Point } from '../../../sim/math';
import type { CameraRig } from '../../../render/camera/camera-rig';
import { polar } from '../../../render/modelling/outlines';
import type { Particles } from '../../../render/effects/particles';
import { isBigDrop, popDelay } from '../chain';
import { NO_COLOUR, type Moving } from '../rules/bubbles';
import type { EventType, SpinnerEvent } from '../rules/events';
import { GUN, HUB } from '../rules/tank';
import type { Air } from './air';
import { AMBER, AQUA, bubbleColour, BUBBLE_TINTS, GOLD, PINK } from './palette';
import { BARREL_LENGTH } from './turret';

interface Splash {
  sparks: number;
  beads: number;
  /** Of the sparks. */
  speed: number;
  size?: number;
  /** The radius of a ring. */
  ring?: number;
  /** By default it is the event's. */
  colour?: string;
  shake?: number;
}

const GREY = '#8a8478';
/** At the place of the event. */
const SPLASHES: Partial<Record<EventType, Splash>> = {
  bank: { sparks: 6, beads: 3, speed: 8, ring: 0.9 },
  peg: { sparks: 9, beads: 3, speed: 10, ring: 1.1, colour: AMBER },
  spring: { sparks: 12, beads: 8, speed: 14, ring: 1.4, colour: PINK },
  stick: { sparks: 0, beads: 5, speed: 8 },
  fizzle: { sparks: 12, beads: 12, speed: 10, ring: 1.4 },
  burst: { sparks: 8, beads: 4, speed: 11, size: 0.12, ring: 1.1 },
  jet: { sparks: 5, beads: 8, speed: 10 },
  recolour: { sparks: 22, beads: 0, speed: 9, size: 0.12, ring: 2.4 },
  blast: {
    sparks: 60,
    beads: 30,
    speed: 24,
    size: 0.17,
    ring: 3.6,
    colour: '#ff7a1a',
    shake: 0.012,
  },
  pearl: { sparks: 50, beads: 24, speed: 16, size: 0.13, ring: 3, colour: '#ffd0e8' },
  undo: { sparks: 0, beads: 10, speed: 8, ring: 1.8, colour: AQUA },
  refuse: { sparks: 0, beads: 3, speed: 4, ring: 1.3, colour: GREY },
  outOfShots: { sparks: 0, beads: 16, speed: 8, ring: 2.6, colour: '#ff3030' },
  lost: { sparks: 60, beads: 70, speed: 26, ring: 3, colour: '#ff3030', shake: 0.014 },
};
/** At each of the event's bubbles. */
const EACH: Partial<Record<EventType, Splash>> = {
  pop: { sparks: 12, beads: 5, speed: 15, size: 0.13 },
  thaw: { sparks: 10, beads: 2, speed: 9, size: 0.07, colour: '#b8ecff' },
  free: { sparks: 18, beads: 14, speed: 10, ring: 2, colour: GOLD },
};
/** A long chain shares out this many bubbles' worth of sparks. */
const FULL_CHAIN = 20;
/** A shower of bursts along a wall would flicker, so one that follows another closely is small. */
const SHOWER = { seconds: 0.12, splash: { sparks: 2, beads: 2, speed: 7 } };
const FIREWORK: Splash = { sparks: 30, beads: 10, speed: 11 };
const FIREWORKS = { count: 12, radius: 6.6, after: 0.3, interval: 0.07 };
/** Each rises from the hit in a row of its own, and keeps clear of the frame. */
const SCORES: Partial<Record<EventType, { ink: string; size: number; above: number }>> = {
  pop: { ink: '#ffffff', size: 0.02, above: -1.7 },
  blast: { ink: AMBER, size: 0.02, above: -0.9 },
  cut: { ink: GOLD, size: 0.026, above: -0.1 },
  bankShot: { ink: AQUA, size: 0.02, above: -3 },
  bigDrop: { ink: PINK, size: 0.026, above: 1.9 },
};
const SCORE_AREA = { side: 5.8, top: 4.4 };

function muzzle({ vx, vy }: Moving): Point {
  return polar(GUN, BARREL_LENGTH, Math.atan2(vy, vx));
}

function inkOf(colour: number): string {
  return colour === NO_COLOUR ? GREY : bubbleColour(colour);
}

export class Effects {
  private burstAt = -Infinity;

  constructor(
    private readonly particles: Particles,
    private readonly air: Air,
    private readonly rig: CameraRig,
  ) {}

  show(event: SpinnerEvent, time: number): void {
    const { type, bubbles } = event;
    const isShower = type === 'burst' && Math.abs(time - this.burstAt) < SHOWER.seconds;
    if (type === 'burst' && !isShower) this.burstAt = time;
    const splash = isShower ? SHOWER.splash : SPLASHES[type];
    if (splash) this.splash(event, time, inkOf(event.colour), splash);
    this.chain(event, time);
    this.score(event, time);
    if (type === 'fire') this.air.puff(muzzle(itemAt(bubbles, 0)), time, 8, 4);
    if (type === 'pop')
      this.shockWave(event, time, inkOf(event.colour), 1.6 + 0.6 * Math.sqrt(bubbles.length));
    if (isBigDrop(event)) this.bigDrop(event, time);
    if (type === 'cleared' || type === 'solved') this.fireworks(time);
  }

  private score(event: SpinnerEvent, time: number): void {
    const { type, x, y, points, bubbles } = event;
    const style = SCORES[type];
    if (!style) return;
    const { side, top } = SCORE_AREA;
    const at = { x: clamp(x, -side, side), y: Math.min(y, top) + style.above, z: 1 };
    this.particles.score(at, time, points, style.ink, style.size * (isBigDrop(event) ? 1.5 : 1));
    this.rig.shake(Math.min(0.005, 0.0004 * bubbles.length), time);
  }

  private splash({ x, y }: Point, time: number, usual: string, splash: Splash): void {
    const { sparks, beads, speed, size = 0.09, ring, colour = usual, shake } = splash;
    const at = { x, y, z: y < GUN.y ? 0.5 : 1.4 };
    this.particles.burst(at, time, { colour, count: sparks, speed, size, seconds: 0.7 });
    if (ring) this.shockWave(at, time, colour, ring);
    if (shake) this.rig.shake(shake, time);
    this.air.puff(at, time, beads, speed * 0.5);
  }

  private shockWave({ x, y }: Point, time: number, colour: string, radius: number): void {
    this.particles.ring(
      { x, y, z: y < GUN.y ? 0.5 : 1.4 },
      time,
      colour,
      radius,
      0.25 + radius / 14,
    );
  }

  private chain({ type, bubbles, colour }: SpinnerEvent, time: number): void {
    const each = EACH[type];
    if (!each) return;
    const share = Math.min(1, FULL_CHAIN / bubbles.length);
    const splash = { ...each, sparks: each.sparks * share, beads: each.beads * share };
    for (const [place, { x, y, vx, vy }] of bubbles.entries()) {
      const delay = type === 'pop' ? popDelay(place, bubbles.length) : 0;
      this.splash({ x: x + vx * delay, y: y + vy * delay }, time + delay, inkOf(colour), splash);
    }
  }

  /** Gold runs out from the cut through all that is falling. */
  private bigDrop({ x, y, bubbles }: SpinnerEvent, time: number): void {
    const sparks = Math.min(5, 120 / bubbles.length);
    for (const bubble of bubbles) {
      const delay = Math.hypot(bubble.x - x, bubble.y - y) / 40;
      this.splash(bubble, time + delay, GOLD, { sparks, beads: 2, speed: 7 });
    }
    this.rig.shake(0.012, time);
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
