// A flipper's coil heats with every flip and fades when it is hot, so drumming is no way to play.
import { itemAt } from '../../../../sim/data';
import { clamp } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import type { PinballState } from '../state';
import type { Feature } from './feature';

/** So a flipper can keep up two and a half flips a second for ever, or a burst of five. */
const HEAT_PER_FLIP = 0.1;
const COOLING_PER_SECOND = 0.25;
const FADES_FROM = 0.5;
const MOST_STRENGTH_LOST = 0.75;

/** From 0 for a flipper at full strength to 1 for one that is as hot as it gets. */
export function fadeOf({ threeBall }: PinballState, flipper: number): number {
  if (!threeBall) return 0;
  return clamp((itemAt(threeBall.turn.heat, flipper) - FADES_FROM) / (1 - FADES_FROM), 0, 1);
}

export function strengthShare(state: PinballState, flipper: number): number {
  return 1 - MOST_STRENGTH_LOST * fadeOf(state, flipper);
}

export const COILS: Feature = {
  onEvent(_tick, { turn: { heat } }, { type, index }) {
    if (type === 'flipperUp') heat[index] = Math.min(1, itemAt(heat, index) + HEAT_PER_FLIP);
  },
  update(_tick, { turn: { heat } }) {
    for (let index = 0; index < heat.length; index++) {
      heat[index] = Math.max(0, itemAt(heat, index) - COOLING_PER_SECOND * TICK_SECONDS);
    }
  },
};
