// Hunters roam free. They are slow to turn, so gravity and bumpers throw them about.
import { length } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { FIELD, shift, wrappedDistance, wrapX, wrapY } from '../board';
import { paceOf } from './chain';
import { eventAt } from './events';
import { fly, meetObstacles } from './flight';
import { FASTEST } from './obstacles';
import { isDangerous, radiusOf, setPhase, type Ghost, type Play } from './state';

/** Each is away a little longer than the one before, so that they come singly. */
const AWAY = { ticks: ticks(5), stagger: ticks(2) };
export const APPEARING_TICKS = ticks(1.2);
/** It turns solid only this far from the hero. */
const CLEARANCE = 4;
const AGILITY = 1.2;

export function sendAway(ghost: Ghost): void {
  setPhase(ghost, 'away');
  ghost.vx = ghost.vy = 0;
}

/** Hunters have the first ids. One comes back as far from the hero as there is. */
export function comeBack({ state, emit }: Play, ghost: Ghost): void {
  if (state.power > 0 || ghost.age < AWAY.ticks + ghost.id * AWAY.stagger) return;
  ghost.x = wrapX(state.hero.x + FIELD.width / 2);
  ghost.y = wrapY(state.hero.y + FIELD.height / 2);
  setPhase(ghost, 'appearing');
  emit(eventAt('appear', ghost));
}

export function appear({ state }: Play, ghost: Ghost): void {
  if (ghost.age >= APPEARING_TICKS && wrappedDistance(ghost, state.hero) > CLEARANCE)
    setPhase(ghost, 'hunting');
}

/** The other does not give way, so the train is a shield. */
function reboundFrom(ghost: Ghost, other: Ghost, elasticity: number): void {
  const x = wrapX(ghost.x - other.x);
  const y = wrapY(ghost.y - other.y);
  const size = length(x, y);
  const overlap = radiusOf(ghost) + radiusOf(other) - size;
  if (overlap <= 0 || size === 0) return;
  shift(ghost, (x / size) * overlap, (y / size) * overlap);
  const closing = -(ghost.vx * x + ghost.vy * y) / size;
  if (closing <= 0) return;
  const change = closing + Math.min(FASTEST, closing * elasticity);
  ghost.vx += (x / size) * change;
  ghost.vy += (y / size) * change;
}

export function hunt(play: Play, ghost: Ghost): void {
  const { state, tuning } = play;
  fly(play, ghost, state.hero, tuning.hunterSpeed * paceOf(state), AGILITY);
  for (const other of state.ghosts)
    if (other !== ghost && isDangerous(other)) reboundFrom(ghost, other, tuning.elasticity);
  meetObstacles(play, ghost);
}
