// What a boss does once it has charged. Each attack is a few beats, a fixed time apart.
import { itemAt } from '../../../../sim/data';
import { between, pick } from '../../../../sim/random';
import { ticks } from '../../../../sim/time';
import { aimedThrow, dropBomb, throwTo } from '../bombs';
import { FIELD, SHIP } from '../field';
import { nearestShip } from '../ship';
import { partsInPlay } from './boss-damage';
import { BOSSES, type AttackName } from './bosses';
import { addWreck } from './kills';
import { CROSSINGS } from './paths';
import { aimRay, leadOf } from './rays';
import { addSquad } from './squads';
import type { Boss, Part, Play } from './state';

interface Attack {
  beats: number;
  /** Ticks from one to the next. */
  gap: number;
  /** The parts in play take turns to be `from`. */
  strike(play: Play, boss: Boss, from: Part, beat: number): void;
}

const CURTAIN = { bombs: 8, spacing: 3.4 };
const SWEEP = { rays: 6, spacing: 3.6 };
const LIGHTNING_SPACING = 5;

export const ATTACKS: Readonly<Record<AttackName, Attack>> = {
  fan: {
    beats: 2,
    gap: ticks(0.5),
    strike(play, _, from) {
      const aim = aimedThrow(play, from);
      for (const spread of [-2.2, 0, 2.2]) dropBomb(play, from, aim + spread);
    },
  },
  volley: {
    beats: 5,
    gap: ticks(0.28),
    strike: (play, _, from) => dropBomb(play, from, aimedThrow(play, from)),
  },
  /** It is thrown out to land evenly across the city. */
  curtain: {
    beats: CURTAIN.bombs,
    gap: ticks(0.1),
    strike(play, _, from, beat) {
      const x = (beat - (CURTAIN.bombs - 1) / 2) * CURTAIN.spacing;
      dropBomb(play, from, throwTo(play, from, x));
    },
  },
  beam: {
    beats: 1,
    gap: ticks(1.8),
    strike: (play, _, from) => aimRay(play, 'beam', from, nearestShip(play.state, from).x),
  },
  snipe: {
    beats: 3,
    gap: ticks(0.7),
    strike: (play, _, from) => aimRay(play, 'snipe', from, leadOf(play.state, from)),
  },
  /** Rays walk in from one wall, and stop short of the other. */
  sweep: {
    beats: SWEEP.rays,
    gap: ticks(0.35),
    strike(play, { attacks }, from, beat) {
      const side = attacks % 4 < 2 ? 1 : -1;
      aimRay(play, 'snipe', from, side * (SHIP.limit - 1 - beat * SWEEP.spacing));
    },
  },
  lightning: {
    beats: 2,
    gap: ticks(1.2),
    strike(play, _, from) {
      for (const step of [-1, 0, 1]) {
        const x = nearestShip(play.state, from).x + step * LIGHTNING_SPACING;
        if (Math.abs(x) <= SHIP.limit) aimRay(play, 'lightning', { x, y: FIELD.height }, x);
      }
    },
  },
  boulders: {
    beats: 3,
    gap: ticks(0.4),
    strike({ state }, _, from) {
      const boulder = addWreck(state, null, from);
      boulder.vx = pick(state.random, [-1, 1]) * between(state.random, 3, 8);
      boulder.vy = -1;
    },
  },
  escort: {
    beats: 1,
    gap: ticks(1),
    strike({ state }, boss) {
      const path = itemAt(CROSSINGS, boss.attacks % 2);
      const aliens = BOSSES[boss.design].escorts;
      const plan = { shape: 'four', aliens, path, move: 'pass', x: 0, drop: 0, delay: 0 } as const;
      addSquad(state, { ...plan, isFlipped: false }, pick(state.random, [-1, 1]));
    },
  },
};

/** Call in every tick of an attack. Returns whether it is over. */
export function pressAttack(play: Play, boss: Boss): boolean {
  const { beats, gap, strike } = ATTACKS[boss.attack];
  const beat = (boss.age - 1) / gap;
  if (beat >= beats) return true;
  if (!Number.isInteger(beat)) return false;
  const parts = partsInPlay(boss);
  strike(play, boss, itemAt(parts, (boss.attacks + beat) % parts.length), beat);
  return false;
}
