// The sparks, rings, scores and shake for each event.
import { itemAt } from '../../../sim/data';
import { polar } from '../../../render/modelling/outlines';
import type { CameraRig } from '../../../render/camera/camera-rig';
import type { Particles } from '../../../render/effects/particles';
import type { EventType, PinballEvent } from '../rules/events';
import { THREE_BALL_SCALE } from '../rules/scoring';
import { BALL_RADIUS } from '../rules/table/cabinet';
import { planX, planY } from '../rules/table/units';
import { CENTRE } from './dimensions';
import type { SceneBuilder } from './scene-builder';
import type { Hue } from '../themes/materials';

interface Effect {
  /** By default, the colour of the part that was hit. */
  hue?: Hue;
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
  launch: { hue: 'action', sparks: 18, shake: 0.003 },
  bumper: { sparks: 12, ring: 75, shake: 0.002 },
  slingshot: { sparks: 12, ring: 50, shake: 0.0025 },
  dropTarget: { sparks: 14, shake: 0.002 },
  standup: { sparks: 12, ring: 40, shake: 0.0015 },
  rollover: { sparks: 6, ring: 40 },
  inlane: {},
  outlane: { hue: 'right', ring: 50 },
  groupDone: { hue: 'prize', sparks: 40, ring: 220, shake: 0.005, height: 55 },
  sequenceDone: { hue: 'go', sparks: 40, ring: 220, shake: 0.004, height: 55 },
  counterDone: { hue: 'action', sparks: 40, ring: 220, shake: 0.004, height: 55 },
  orbit: { hue: 'go', sparks: 30, ring: 140 },
  rampMade: { sparks: 45, shake: 0.002, height: 80 },
  saucerCatch: { hue: 'go', sparks: 20, ring: 130, height: 40 },
  saucerEject: { hue: 'go', sparks: 16, shake: 0.003 },
  button: { hue: 'bulb', sparks: 5, ring: 35 },
  captive: { hue: 'prize', sparks: 20, ring: 70, shake: 0.002, height: 36 },
  magnetBend: { ring: 60 },
  magnetCatch: { sparks: 20, ring: 120, shake: 0.002 },
  magnetThrow: { sparks: 30, ring: 80, shake: 0.004 },
  disc: { hue: 'prize', sparks: 10 },
  diverter: { sparks: 6 },
  lightOn: { hue: 'prize', ring: 110 },
  lightCollected: { hue: 'prize', sparks: 10, height: 45 },
  rescue: { hue: 'bulb', ring: 70, shake: 0.005 },
  drain: { hue: 'alarm', sparks: 20, height: 35 },
  ballLost: { hue: 'alarm', ring: 260, shake: 0.007 },
  ballSaved: { hue: 'left', ring: 200 },
  kickback: { hue: 'go', sparks: 30, ring: 110, shake: 0.006 },
  skillShot: { hue: 'prize', sparks: 50, ring: 90, height: 50 },
  combo: { hue: 'rare', sparks: 30, height: 110, isCentred: true },
  missionShot: { hue: 'prize', sparks: 16, ring: 70, height: 60 },
  missionDone: { hue: 'go', sparks: 60, shake: 0.006, height: 150, isCentred: true },
  lock: { hue: 'go', sparks: 40, ring: 200, height: 74 },
  release: { hue: 'left', sparks: 24, height: 60 },
  multiball: { hue: 'left', sparks: 70, ring: 280, shake: 0.009, height: 74 },
  jackpot: { hue: 'prize', sparks: 70, shake: 0.007, height: 150, isCentred: true },
  tilt: { hue: 'alarm', shake: 0.012 },
};
/** A plain knock strikes sparks from this speed up, in m/s. */
const SPARKING_SPEED = 1.4;
const WITH_FIREWORKS: readonly EventType[] = [
  'goal',
  'won',
  'special',
  'superJackpot',
  'wizard',
  'wizardJackpot',
];
/** Half a score's height, as a share of half the window's. */
const SCORE_SIZE = { small: 0.018, big: 0.034 };
/** The element of a projection matrix that grows with the zoom. */
const ZOOM = 5;
const OVER_THE_MIDDLE = { x: 0, y: 560 };
const FIREWORKS = { count: 9, interval: 0.22, hues: ['prize', 'right', 'left'] } as const;

/** Every score in three-ball is at least `THREE_BALL_SCALE`, and none in one-ball is. */
function isBig(points: number): boolean {
  return points >= (points < THREE_BALL_SCALE ? 30 : 50_000);
}

export function showEffect(
  builder: SceneBuilder,
  event: PinballEvent,
  time: number,
  particles: Particles,
  rig: CameraRig,
): void {
  const { palette, table } = builder;
  const { type, points, speed } = event;
  const effect = EFFECTS[type];
  const place = effect?.isCentred ? OVER_THE_MIDDLE : { x: planX(event.x), y: planY(event.y) };
  const at = { ...place, z: effect?.height ?? BALL_RADIUS };
  if (WITH_FIREWORKS.includes(type)) return fireworks(builder, time, particles, rig);
  if (!effect) {
    if (!type.endsWith('Hit') || speed < SPARKING_SPEED) return;
    particles.burst(at, time, {
      colour: palette.bulb,
      count: 5,
      speed: 130 * speed,
      size: 1.6,
      seconds: 0.25,
    });
    return;
  }
  const part = table.parts.find(({ id }) => id === event.shot);
  const hue = effect.hue ?? builder.materials.sparks;
  const colour = part && !hue ? builder.colourOf(part) : palette[hue ?? 'prize'];
  const { sparks = 0, ring, shake } = effect;
  particles.burst(at, time, {
    colour,
    count: sparks,
    speed: 420 + 5 * sparks,
    size: 3.2,
    seconds: 0.35 + sparks / 70,
  });
  const { x, y } = part?.kind === 'bumper' ? part : at;
  if (ring) particles.ring({ x, y, z: 1 }, time, colour, ring, 0.3 + ring / 500);
  if (shake) rig.shake(shake, time);
  const zoom = itemAt(rig.camera.projectionMatrix.elements, ZOOM);
  const size = SCORE_SIZE[isBig(points) ? 'big' : 'small'] / zoom;
  if (points > 0) particles.score(at, time, points, colour, size);
}

function fireworks(
  { palette }: SceneBuilder,
  time: number,
  particles: Particles,
  rig: CameraRig,
): void {
  rig.shake(0.008, time);
  for (let shell = 0; shell < FIREWORKS.count; shell++) {
    const colour = palette[itemAt(FIREWORKS.hues, shell % FIREWORKS.hues.length)];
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
    if (shell === 0) particles.ring({ ...CENTRE, z: 1 }, due, palette.prize, 290, 0.7);
  }
}
