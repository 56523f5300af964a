import { length } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { HALF_HEIGHT, offset } from './board';
import { eventAt } from './events';
import { levelOf } from './levels';
import { ORB_WAIT_TICKS } from './orb';
import { bringBack } from './respawn';
import { isOnBoard, type ChompState, type Play } from './state';

/** Power warns of its end this many times, this far apart. */
const WARNINGS = 4;
export const WARNING_TICKS = ticks(0.4);
export const FADING_TICKS = WARNINGS * WARNING_TICKS;
/** A ghost that the hero was about to eat does not turn deadly in the same instant. */
const WAKING_TICKS = ticks(0.5);

export function isFading({ power }: ChompState): boolean {
  return power > 0 && power <= FADING_TICKS;
}

export function givePower({ state, tuning }: Play): void {
  state.power = state.fullPower = ticks(tuning.powerTime * levelOf(state).powerTime);
  state.orb = null;
  state.orbWait = ORB_WAIT_TICKS;
  for (const ghost of state.ghosts) {
    const away = offset(state.hero, ghost);
    const size = length(away.x, away.y);
    // It turns round at once, or its turn rate would carry it into the hero.
    if (size > 0) ghost.heading = { x: away.x / size, y: away.y / size };
    Object.assign(ghost, { phase: 'chasing', phaseLeft: 0 });
  }
}

export function updatePower(play: Play): void {
  const { state, emit } = play;
  if (state.power === 0) return;
  state.power = state.ghosts.some(isOnBoard) ? state.power - 1 : 0;
  if (isFading(state) && state.power % WARNING_TICKS === 0) {
    emit(eventAt('fading', state.hero, 1 - state.power / FADING_TICKS));
  }
  if (state.power > 0) return;
  emit(eventAt('powerOver', state.hero));
  for (const ghost of state.ghosts) {
    if (ghost.phase === 'eaten') bringBack(play, ghost, HALF_HEIGHT);
    else if (ghost.phase === 'chasing')
      Object.assign(ghost, { phase: 'waking', phaseLeft: WAKING_TICKS });
  }
}
