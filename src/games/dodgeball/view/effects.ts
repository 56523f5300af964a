// The sparks, rings, scores and shake for each event.
import type { CameraRig } from '../../../render/camera/camera-rig';
import type { Particles } from '../../../render/effects/particles';
import type { DodgeballEvent, EventType } from '../rules/events';
import { CREAM, GOLD, POWER_COLOURS, RUBBER, WARNING } from './palette';

interface Effect {
  colour: string;
  sparks: number;
  /** The radius of a ring across the floor. */
  ring?: number;
  shake?: number;
  /** Sparks fly from here, and otherwise from a ball's height. */
  height?: number;
  /** How many times longer it all takes. */
  slowness?: number;
}

const EFFECTS: Partial<Record<EventType, Effect>> = {
  squeak: { colour: '#8a7a60', sparks: 3, height: 0.1 },
  sprint: { colour: '#2c8cc0', sparks: 6, ring: 1.2, height: 0.2 },
  throw: { colour: WARNING, sparks: 4 },
  bounce: { colour: '#80705a', sparks: 2, ring: 0.8 },
  clash: { colour: RUBBER, sparks: 5 },
  nearMiss: { colour: GOLD, sparks: 16, ring: 1.8, shake: 0.0015, height: 1 },
  offer: { colour: CREAM, sparks: 8, ring: 2 },
  shoes: { colour: POWER_COLOURS.shoes, sparks: 28, ring: 3 },
  slow: { colour: POWER_COLOURS.slow, sparks: 28, ring: 7 },
  shield: { colour: POWER_COLOURS.shield, sparks: 28, ring: 3 },
  wornOff: { colour: CREAM, sparks: 10, ring: 2.2, height: 0.2 },
  blocked: { colour: POWER_COLOURS.shield, sparks: 55, ring: 4, shake: 0.007, height: 1.1 },
  hit: { colour: '#ffb060', sparks: 28, ring: 3, shake: 0.005, height: 1.1, slowness: 2 },
};
const SCORE_SIZE = 0.0125;

export function showEffect(
  event: DodgeballEvent,
  time: number,
  particles: Particles,
  rig: CameraRig,
): void {
  const effect = EFFECTS[event.type];
  if (!effect) return;
  const { x, y, points } = event;
  const { colour, sparks, ring, shake, height = 0.6, slowness = 1 } = effect;
  const seconds = (0.3 + sparks / 70) * slowness;
  particles.burst({ x, y, z: height }, time, {
    colour,
    count: sparks,
    speed: 5 + sparks / 4,
    size: 0.09,
    seconds,
  });
  if (ring) particles.ring({ x, y, z: 0.05 }, time, colour, ring, (0.3 + ring / 16) * slowness);
  if (shake) rig.shake(shake, time);
  // Behind the ball that has passed, where it hides none that is coming.
  if (points > 0) particles.score({ x: x - 1, y, z: 0.8 }, time, points, colour, SCORE_SIZE);
}
