// The sparks, rings, scores and shake for each event.
import { itemAt } from '../../../sim/data';
import { polar } from '../../../render/modelling/outlines';
import type { CameraRig } from '../../../render/camera/camera-rig';
import type { Particles } from '../../../render/effects/particles';
import type { EventType, PinballEvent } from '../rules/events';
import { BALL_RADIUS, BUMPERS } from '../rules/table/layout';
import { planX, planY } from '../rules/table/units';
import { VOYAGE_SCALE } from '../rules/tick';
import { BUMPER_COLOURS, CYAN, GREEN, ORANGE, PINK, VIOLET, WARM_WHITE, YELLOW } from './palette';
import { MEDALLION } from './playfield';

interface Effect {
  /** One colour, or one for each of the parts. */
  colours: readonly string[];
  sparks?: number;
  /** The radius of a ring across the playfield. */
  ring?: number;
  shake?: number;
  /** How high above the playfield it happens. */
  height?: number;
  /** Over the middle of the table, clear of the shot's own score and of the display. */
  isCentred?: boolean;
}

const EFFECTS: Partial<Record<EventType, Effect>> = {
  launch: { colours: [ORANGE], sparks: 18, shake: 0.003 },
  bumper: { colours: BUMPER_COLOURS, sparks: 12, ring: 75, shake: 0.002 },
  slingshot: { colours: [CYAN, PINK], sparks: 12, ring: 50, shake: 0.0025 },
  dropTarget: { colours: [ORANGE], sparks: 14, shake: 0.002 },
  standup: { colours: [GREEN], sparks: 12, ring: 40, shake: 0.0015 },
  rollover: { colours: [YELLOW], sparks: 6, ring: 40 },
  inlane: { colours: [YELLOW] },
  outlane: { colours: [PINK], ring: 50 },
  dropBankDone: { colours: [ORANGE], sparks: 40, ring: 220, shake: 0.005, height: 55 },
  standupsDone: { colours: [GREEN], sparks: 40, ring: 220, shake: 0.004, height: 55 },
  rolloversDone: { colours: [YELLOW], sparks: 40, ring: 220, shake: 0.004, height: 55 },
  orbit: { colours: [GREEN], sparks: 30, ring: 140 },
  rampMade: { colours: [CYAN, PINK], sparks: 45, shake: 0.002, height: 80 },
  saucerCatch: { colours: [GREEN], sparks: 20, ring: 130, height: 40 },
  saucerEject: { colours: [GREEN], sparks: 16, shake: 0.003 },
  rescue: { colours: [WARM_WHITE], ring: 70, shake: 0.005 },
  drain: { colours: ['#ff3030'], sparks: 20, height: 35 },
  ballLost: { colours: ['#ff3030'], ring: 260, shake: 0.007 },
  ballSaved: { colours: [CYAN], ring: 200 },
  kickback: { colours: [GREEN], sparks: 30, ring: 110, shake: 0.006 },
  skillShot: { colours: [YELLOW], sparks: 50, ring: 90, height: 50 },
  combo: { colours: [VIOLET], sparks: 30, height: 110, isCentred: true },
  missionShot: { colours: [YELLOW], sparks: 16, ring: 70, height: 60 },
  missionDone: { colours: [GREEN], sparks: 60, shake: 0.006, height: 150, isCentred: true },
  lock: { colours: [GREEN], sparks: 40, ring: 200, height: 74 },
  release: { colours: [CYAN], sparks: 24, height: 60 },
  multiball: { colours: [CYAN], sparks: 70, ring: 280, shake: 0.009, height: 74 },
  jackpot: { colours: [YELLOW], sparks: 70, shake: 0.007, height: 150, isCentred: true },
  tilt: { colours: ['#ff3030'], shake: 0.012 },
};
/** A plain knock strikes sparks from this speed up, in m/s. */
const SPARKING_SPEED = 1.4;
const WITH_FIREWORKS: readonly EventType[] = ['goal', 'won', 'superJackpot', 'wizard', 'supernova'];
/** Half a score's height, as a share of half the window's. */
const SCORE_SIZE = { small: 0.018, big: 0.034 };
/** The element of a projection matrix that grows with the zoom. */
const ZOOM = 5;
const CENTRE = { x: 0, y: 560 };
const FIREWORKS = { count: 9, interval: 0.22, colours: [YELLOW, PINK, CYAN] };

/** Every score in three-ball is at least `VOYAGE_SCALE`, and none in one-ball is. */
function isBig(points: number): boolean {
  return points >= (points < VOYAGE_SCALE ? 30 : 50_000);
}

export function showEffect(
  event: PinballEvent,
  time: number,
  particles: Particles,
  rig: CameraRig,
): void {
  const { type, index, points, speed } = event;
  const effect = EFFECTS[type];
  const place = effect?.isCentred ? CENTRE : { x: planX(event.x), y: planY(event.y) };
  const at = { ...place, z: effect?.height ?? BALL_RADIUS };
  if (WITH_FIREWORKS.includes(type)) return fireworks(time, particles, rig);
  if (!effect) {
    if (!type.endsWith('Hit') || speed < SPARKING_SPEED) return;
    particles.burst(at, time, {
      colour: WARM_WHITE,
      count: 5,
      speed: 130 * speed,
      size: 1.6,
      seconds: 0.25,
    });
    return;
  }
  const colour = itemAt(effect.colours, index % effect.colours.length);
  const { sparks = 0, ring, shake } = effect;
  particles.burst(at, time, {
    colour,
    count: sparks,
    speed: 420 + 5 * sparks,
    size: 3.2,
    seconds: 0.35 + sparks / 70,
  });
  const { x, y } = type === 'bumper' ? itemAt(BUMPERS, index) : at;
  if (ring) particles.ring({ x, y, z: 1 }, time, colour, ring, 0.3 + ring / 500);
  if (shake) rig.shake(shake, time);
  const zoom = itemAt(rig.camera.projectionMatrix.elements, ZOOM);
  const size = SCORE_SIZE[isBig(points) ? 'big' : 'small'] / zoom;
  if (points > 0) particles.score(at, time, points, colour, size);
}

function fireworks(time: number, particles: Particles, rig: CameraRig): void {
  rig.shake(0.008, time);
  for (let shell = 0; shell < FIREWORKS.count; shell++) {
    const colour = itemAt(FIREWORKS.colours, shell % FIREWORKS.colours.length);
    const due = time + shell * FIREWORKS.interval;
    // Around the head of the table, where they hide least of the ball.
    const at = polar({ x: 0, y: 680 }, 270, ((shell * 0.618) % 1) * Math.PI);
    particles.burst({ ...at, z: 110 }, due, {
      colour,
      count: 60,
      speed: 620,
      size: 4.4,
      seconds: 1.3,
    });
    if (shell % 3 === 0)
      particles.ring({ x: MEDALLION.x, y: MEDALLION.y, z: 1 }, due, YELLOW, 290, 0.9);
  }
}
