// The orb, and the feast that it makes of the train.
import { ticks } from '../../../../sim/time';
import { wrappedDistance } from '../board';
import { FADING_TICKS, WARNING_TICKS } from '../power';
import { addLink } from './chain';
import { addScore } from './clock';
import { eventAt } from './events';
import { fly, meetObstacles } from './flight';
import { dragAt } from './forces';
import { sendAway } from './hunters';
import { MOST_GHOSTS } from './path';
import { HERO_RADIUS, ORB_RADIUS } from './sizes';
import { setPhase, type Ghost, type Play, type RushState } from './state';
import { leaveTrain } from './train';

/** The orb comes when the train is this long, and then waits. */
export const TRAIN_FOR_ORB = 5;
/** Each ghost of a feast is worth this much more than the last. */
const WORTH_STEP = 100;
const TICKS_WON_BACK = ticks(0.25);
/** They are too frightened to do more than edge away, so the train keeps its line. */
const FLEEING = { speed: 1, hunterSpeed: 3.5, within: 4 };

/** What eating so many ghosts on one orb is worth in all. */
export function feastWorth(count: number): number {
  return (WORTH_STEP * count * (count + 1)) / 2;
}

export function isFading({ power }: RushState): boolean {
  return power > 0 && power <= FADING_TICKS;
}

/** On the spot that is furthest from the hero, so that it is never eaten by chance as it comes. */
function placeOrb({ state, board, emit }: Play): void {
  state.orb = board.orbs
    .map(([x, y]) => ({ x, y }))
    .reduce((best, spot) =>
      wrappedDistance(spot, state.hero) > wrappedDistance(best, state.hero) ? spot : best,
    );
  emit(eventAt('orb', state.orb));
}

export function updateOrb(play: Play): void {
  const { state, tuning, emit } = play;
  const { orb } = state;
  if (!orb) return state.power === 0 && state.train >= TRAIN_FOR_ORB ? placeOrb(play) : undefined;
  if (wrappedDistance(state.hero, orb) >= HERO_RADIUS + ORB_RADIUS) return;
  state.orb = null;
  state.power = state.fullPower = ticks(tuning.powerTime);
  state.feast = 0;
  addLink(play, orb);
  for (const ghost of state.ghosts) {
    if (['asleep', 'waking', 'away'].includes(ghost.phase)) continue;
    setPhase(ghost, 'fleeing');
    ghost.vx = ghost.vy = 0;
  }
  emit(eventAt('power', orb, state.train, state.train / MOST_GHOSTS));
}

export function flee(play: Play, ghost: Ghost): void {
  const { hero } = play.state;
  const speed = ghost.isHunter ? FLEEING.hunterSpeed : FLEEING.speed;
  const isNear = wrappedDistance(hero, ghost) < FLEEING.within;
  fly(play, ghost, hero, isNear ? -speed : 0, dragAt(play.board, ghost));
  meetObstacles(play, ghost);
}

export function eat(play: Play, ghost: Ghost): void {
  const { state, emit } = play;
  const points = WORTH_STEP * ++state.feast;
  state.bestFeast = Math.max(state.bestFeast, state.feast);
  state.power = Math.min(state.fullPower, state.power + TICKS_WON_BACK);
  emit(eventAt('eaten', ghost, state.feast, Math.min(1, state.feast / MOST_GHOSTS), points));
  if (ghost.isHunter) sendAway(ghost);
  else leaveTrain(state, ghost);
  addScore(play, points);
  addLink(play, ghost);
}

/** None that is left turns solid near the hero. */
export function updatePower({ state, emit }: Play): void {
  if (state.power === 0) return;
  state.power--;
  if (isFading(state) && state.power % WARNING_TICKS === 0)
    emit(eventAt('fading', state.hero, 0, 1 - state.power / FADING_TICKS));
  if (state.power > 0) return;
  const { hero, feast } = state;
  emit(eventAt('powerOver', hero, feast, Math.min(1, feast / MOST_GHOSTS), feastWorth(feast)));
  for (const ghost of state.ghosts) {
    if (ghost.phase !== 'fleeing') continue;
    setPhase(ghost, ghost.isHunter ? 'appearing' : 'joining');
    ghost.vx = ghost.vy = 0;
  }
}
