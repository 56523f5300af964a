// Sleeping ghosts, and the train that they join.
import { length, type Point } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { shift, wrappedDistance, wrappedLength, wrapX, wrapY } from '../board';
import { eventAt } from './events';
import { meetObstacles } from './flight';
import { speedOf } from './hero';
import { MOST_GHOSTS, placeInTrain } from './path';
import { GHOST_RADIUS, WAKING_DISTANCE } from './sizes';
import { setPhase, type Ghost, type Play, type RushState } from './state';

/** A new sleeper cannot be woken while it fades in. */
export const SETTLING_TICKS = ticks(0.4);
export const WAKING_TICKS = ticks(0.4);
/** A ghost flies to its place at a multiple of the hero's speed, and turns solid only this far from the hero. */
const JOINING = { speed: 1.7, agility: 9, clearance: 3, ticks: ticks(0.3), reach: 0.25 };

const PLACE: Point = { x: 0, y: 0 };

export function addGhost(state: RushState, { x, y }: Point, isHunter: boolean): Ghost {
  const id = state.nextId++;
  const phase = isHunter ? 'away' : 'asleep';
  const ghost: Ghost = { id, isHunter, x, y, vx: 0, vy: 0, phase, age: 0, place: null };
  state.ghosts.push(ghost);
  return ghost;
}

export function addSleeper(state: RushState, at: Point): void {
  const others = state.ghosts.filter(({ isHunter }) => !isHunter);
  const isTaken = others.some(
    (ghost) => ghost.phase === 'asleep' && wrappedDistance(ghost, at) < 3 * GHOST_RADIUS,
  );
  if (!isTaken && others.length < MOST_GHOSTS) addGhost(state, at, false);
}

export function wakeIfNear({ state, emit }: Play, ghost: Ghost): void {
  const { hero } = state;
  if (hero.stunned > 0 || ghost.age < SETTLING_TICKS) return;
  if (wrappedLength(hero.x - ghost.x, hero.y - ghost.y) > WAKING_DISTANCE) return;
  setPhase(ghost, 'waking');
  ghost.place = state.train++;
  emit(eventAt('wake', ghost, ghost.place, state.train / MOST_GHOSTS));
}

export function wake({ state }: Play, ghost: Ghost): void {
  if (ghost.age >= WAKING_TICKS) setPhase(ghost, state.power > 0 ? 'fleeing' : 'joining');
}

export function join({ state, tuning, emit }: Play, ghost: Ghost): void {
  const place = placeInTrain(state, ghost.place ?? 0, PLACE);
  const x = wrapX(place.x - ghost.x);
  const y = wrapY(place.y - ghost.y);
  const size = length(x, y);
  const isSettled = ghost.age >= JOINING.ticks;
  if (isSettled && size < JOINING.reach) {
    follow(ghost, place);
    if (wrappedDistance(state.hero, ghost) < JOINING.clearance) return;
    setPhase(ghost, 'following');
    return emit(eventAt('join', ghost, ghost.place ?? 0, state.train / MOST_GHOSTS));
  }
  // It turns ever more sharply, so that it cannot circle its place.
  const share = Math.min(1, JOINING.agility * TICK_SECONDS * (ghost.age / JOINING.ticks));
  const scale = (JOINING.speed * speedOf(state, tuning)) / (size || 1);
  ghost.vx += (x * scale - ghost.vx) * share;
  ghost.vy += (y * scale - ghost.vy) * share;
  shift(ghost, ghost.vx * TICK_SECONDS, ghost.vy * TICK_SECONDS);
}

function follow(ghost: Ghost, { x, y }: Point): void {
  ghost.vx = wrapX(x - ghost.x) / TICK_SECONDS;
  ghost.vy = wrapY(y - ghost.y) / TICK_SECONDS;
  ghost.x = x;
  ghost.y = y;
}

export function keepPlace(play: Play, ghost: Ghost): void {
  follow(ghost, placeInTrain(play.state, ghost.place ?? 0, PLACE));
  if (meetObstacles(play, ghost)) setPhase(ghost, 'joining');
}

/** Those behind it move up. */
export function leaveTrain(state: RushState, ghost: Ghost): void {
  const { ghosts } = state;
  ghosts.splice(ghosts.indexOf(ghost), 1);
  state.train--;
  for (const other of ghosts)
    if (other.place !== null && other.place > (ghost.place ?? 0)) other.place--;
}
