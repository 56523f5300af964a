// The sparks, rings, waves and shake for each event.
import { itemAt } from '../../../sim/data';
import type { CameraRig } from '../../../render/camera/camera-rig';
import type { Particles } from '../../../render/effects/particles';
import { HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import type { ChompEvent, EventType } from '../rules/events';
import type { Floor } from './floor';
import { GHOST_COLOURS, GHOSTS_COLOUR, GOLD, HERO_COLOUR, WARNING } from './palette';

interface Effect {
  /** Without one it takes the colour of the ghost that it is about, or else the hero's. */
  colour?: string;
  sparks: number;
  /** The radius of a ring across the floor. */
  ring?: number;
  shake?: number;
  /** The colour of a wave through the tiles. */
  wave?: string;
  /** The colour of a rising "+1". */
  point?: string;
}

const EFFECTS: Partial<Record<EventType, Effect>> = {
  chomp: { sparks: 2 },
  cross: { sparks: 9 },
  signal: { colour: WARNING, sparks: 10, ring: 2 },
  burst: { sparks: 16, ring: 1.6, shake: 0.0015 },
  dodge: { colour: '#ffffff', sparks: 10, ring: 1.8 },
  orb: { colour: GOLD, sparks: 20, ring: 3.5 },
  orbLeft: { colour: GOLD, sparks: 14 },
  power: { colour: GOLD, sparks: 30, ring: 5, shake: 0.005, wave: GOLD, point: GOLD },
  eaten: { sparks: 30, ring: 3.5, shake: 0.007, wave: '#b08040', point: GOLD },
  caught: {
    colour: HERO_COLOUR,
    sparks: 70,
    ring: 4,
    shake: 0.012,
    wave: GHOSTS_COLOUR,
    point: GHOSTS_COLOUR,
  },
  respawn: { sparks: 12, ring: 3 },
  won: { colour: GOLD, sparks: 160, ring: 9, wave: GOLD },
  lost: { colour: GHOSTS_COLOUR, sparks: 60, ring: 7 },
};
const SCORE_SIZE = 0.012;

export function showEffect(
  event: ChompEvent,
  time: number,
  particles: Particles,
  floor: Floor,
  rig: CameraRig,
): void {
  const effect = EFFECTS[event.type];
  if (!effect) return;
  const { x, y, look } = event;
  const { sparks, ring, shake, wave, point } = effect;
  const colour = effect.colour ?? (look === null ? HERO_COLOUR : itemAt(GHOST_COLOURS, look));
  const burst = {
    colour,
    count: sparks,
    speed: 5 + sparks / 5,
    size: 0.085,
    seconds: 0.35 + sparks / 90,
  };
  particles.burst({ x, y, z: 1 }, time, burst);
  if (event.type === 'cross') {
    const isSide = HALF_WIDTH - Math.abs(x) < HALF_HEIGHT - Math.abs(y);
    particles.burst({ x: isSide ? -x : x, y: isSide ? y : -y, z: 1 }, time, burst);
  }
  if (ring) particles.ring({ x, y, z: 0.05 }, time, colour, ring, 0.3 + ring / 16);
  if (shake) rig.shake(shake, time);
  if (wave) floor.wave.send(event, wave, time);
  if (point) particles.score({ x, y, z: 1 }, time, 1, point, SCORE_SIZE);
}
