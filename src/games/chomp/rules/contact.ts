// Who touches whom, what that scores, and who has won.
import type { Point } from '../../../sim/math';
import { CATCH_DISTANCE, HERO_RADIUS, ORB_RADIUS, wrappedDistance } from './board';
import { eventAt } from './events';
import type { ChompTuning } from './knobs';
import { givePower } from './power';
import { respawn } from './respawn';
import { isDangerous, isOnBoard, type ChompState, type Play } from './state';

export function pointsToWin(tuning: ChompTuning): number {
  return Math.round(tuning.pointsToWin);
}

export function isMatchPoint(
  { score, ghostScore, outcome }: ChompState,
  tuning: ChompTuning,
): boolean {
  return !outcome && Math.max(score, ghostScore) >= pointsToWin(tuning) - 1;
}

/** The goal can be tuned to below both scores, and then the side that leads wins. */
function decide({ state, tuning, emit }: Play): void {
  const { score, ghostScore } = state;
  if (state.outcome || score === ghostScore || Math.max(score, ghostScore) < pointsToWin(tuning))
    return;
  state.outcome = score > ghostScore ? 'won' : 'lost';
  emit(eventAt(state.outcome, state.hero));
}

function award(play: Play, type: 'power' | 'eaten' | 'caught', at: Point): void {
  const { state, tuning, emit } = play;
  const points = type === 'caught' ? ++state.ghostScore : ++state.score;
  emit(eventAt(type, at, Math.min(1, points / pointsToWin(tuning))));
  decide(play);
  if (!state.outcome && points === pointsToWin(tuning) - 1) emit(eventAt('matchPoint', state.hero));
}

/** The orb comes first, so that a dead heat for it goes to the hero. */
export function resolveContacts(play: Play): void {
  const { state } = play;
  const { hero, orb } = state;
  decide(play);
  if (!state.outcome && orb && wrappedDistance(hero, orb) < HERO_RADIUS + ORB_RADIUS) {
    givePower(play);
    award(play, 'power', orb);
  }
  for (const ghost of state.ghosts) {
    if (state.outcome) return;
    if (!isOnBoard(ghost) || wrappedDistance(hero, ghost) >= CATCH_DISTANCE) continue;
    if (state.power > 0) {
      Object.assign(ghost, { phase: 'eaten', phaseLeft: 0, speed: 0 });
      award(play, 'eaten', ghost);
    } else if (isDangerous(ghost) && hero.protection === 0) {
      award(play, 'caught', { ...ghost, x: hero.x, y: hero.y });
      if (!state.outcome) respawn(play);
    }
  }
}
