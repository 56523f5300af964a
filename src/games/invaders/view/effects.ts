// The sparks, rings, scores and shake for each event.
import { itemAt } from '../../../sim/data';
import type { CameraRig } from '../../../render/camera/camera-rig';
import type { Particles } from '../../../render/effects/particles';
import type { EventType, InvadersEvent } from '../rules/events';
import { ALIEN_COLOURS, AMBER, FLAME, FRIENDLY } from './palette';

interface Effect {
  /** Without one it takes the colour of the alien that it is about. */
  colour?: string;
  sparks: number;
  ring?: number;
  shake?: number;
}

const EFFECTS: Partial<Record<EventType, Effect>> = {
  kill: { sparks: 14, ring: 1.7, shake: 0.001 },
  sortie: { sparks: 0, ring: 1.8 },
  intercept: { colour: FRIENDLY, sparks: 14, ring: 1.1 },
  chip: { colour: '#3090ff', sparks: 9 },
  cityHit: { colour: FLAME, sparks: 30, shake: 0.004 },
  landing: { colour: FLAME, sparks: 80, ring: 6, shake: 0.014 },
  shipHit: { colour: FRIENDLY, sparks: 70, ring: 4, shake: 0.016 },
  supply: { colour: FRIENDLY, sparks: 10, ring: 3 },
  collect: { colour: AMBER, sparks: 16, ring: 2 },
  dent: { colour: AMBER, sparks: 18, shake: 0.002 },
  deflect: { colour: '#b050ff', sparks: 8 },
  beam: { colour: FLAME, sparks: 0, shake: 0.008 },
  flagshipDown: { colour: AMBER, sparks: 90, ring: 11, shake: 0.016 },
};
const SCORE_SIZE = { alien: 0.007, other: 0.012 };

export function showEffect(
  event: InvadersEvent,
  time: number,
  particles: Particles,
  rig: CameraRig,
): void {
  const effect = EFFECTS[event.type];
  if (!effect) return;
  const { type, x, y, index, points, amount } = event;
  const { sparks, ring, shake } = effect;
  const colour = effect.colour ?? itemAt(ALIEN_COLOURS, index);
  const at = { x, y, z: 0.5 };
  particles.burst(at, time, {
    colour,
    count: sparks,
    speed: 7 + sparks / 5,
    size: 0.07,
    seconds: 0.35 + sparks / 90,
  });
  if (ring) particles.ring(at, time, colour, ring, 0.25 + ring / 16);
  if (shake) rig.shake(shake, time);
  if (points > 0)
    particles.score(
      at,
      time,
      points,
      '#ffffff',
      type === 'kill' ? SCORE_SIZE.alien : SCORE_SIZE.other,
    );
  if (type === 'collect') particles.score(at, time, amount, AMBER, SCORE_SIZE.other);
}
