// The order of play: a wave, the flagship's crossing, the next wave, and at last the fight with it.
import { itemAt } from '../../../../sim/data';
import { lerp } from '../../../../sim/math';
import { pick } from '../../../../sim/random';
import { ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import { CLASSIC_KINDS } from '../kinds';
import type { Alien } from '../state';
import { difficultyOf } from './difficulties';
import { summonFlagship } from './flagship';
import { formation } from './formations';
import type { ClassicState, Play } from './state';

export const WARP_TICKS = ticks(1.6);
const TOP_ROW = 19.4;

export function spawnWave(state: ClassicState): void {
  const {
    waves,
    aliens: [fewest, most],
  } = difficultyOf(state);
  const size = Math.round(lerp(fewest, most, state.wave++ / (waves - 1)));
  const slots = formation(state.wave, size);
  const heights = [...new Set(slots.map(({ y }) => y))];
  const heading = pick(state.random, [-1, 1]);
  state.fleet = {
    x: 0,
    y: TOP_ROW,
    heading,
    dropLeft: 0,
    marched: 0,
    size,
    bombCharge: 0.5,
    sortieCharge: 0.3,
  };
  state.aliens = slots.map((slot) => ({
    id: state.nextId++,
    kind: itemAt(
      CLASSIC_KINDS,
      Math.floor(((heights.indexOf(slot.y) + 0.5) / heights.length) * CLASSIC_KINDS.length),
    ),
    x: slot.x,
    y: TOP_ROW + slot.y,
    vx: 0,
    vy: 0,
    slot,
    role: 'marching',
    age: 0,
    side: 1,
  }));
  state.warpLeft = WARP_TICKS;
}

/** A wave cannot be hit until it has warped in. */
export function solidAliens({ aliens, warpLeft }: ClassicState): readonly Alien[] {
  return warpLeft > 0 ? [] : aliens;
}

export function isLastWave(state: ClassicState): boolean {
  return state.wave === difficultyOf(state).waves;
}

/** Call in every tick. `hadFlagship` is whether there was one as the tick began. */
export function advanceBattle(play: Play, hadFlagship: boolean): void {
  const { state, emit } = play;
  if (state.aliens.length > 0 || state.flagship) return;
  if (!hadFlagship) {
    emit(eventAt('cleared', state.ships[0]));
    summonFlagship(play, isLastWave(state));
  } else if (!isLastWave(state)) {
    spawnWave(state);
  }
}
