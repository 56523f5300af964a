import { wayOf } from '../../../sim/compass';
import { itemAt } from '../../../sim/data';
import type { Input } from '../../../sim/input';
import { length, type Point } from '../../../sim/math';
import { shoveOf, slowShove } from '../../../sim/shove';
import { TICK_SECONDS } from '../../../sim/time';
import { GHOST_RADIUS, offset, ORB_RADIUS, shift, wrapX, wrapY } from './board';
import { updatePhase, signalBurst } from './bursts';
import { eventAt } from './events';
import { emptyFlight, flightOf, fly, goalOf } from './flight';
import { driftSpeed } from './gravity';
import type { Action } from './hero';
import { keepClear } from './respawn';
import { isOnBoard, type Ghost, type Play } from './state';

/** In m/s, so that an elasticity above 1 does not run away. */
const FASTEST_REBOUND = 30;

/** Scratch space, so that a tick leaves no garbage. */
const FLIGHT = emptyFlight();
const ON_BOARD: Ghost[] = [];

/** Moves `body` by `share` of its overlap with `other`, and `other` by the rest. */
function separate(body: Point, other: Point, distance: number, share: number): void {
  const x = wrapX(body.x - other.x);
  const y = wrapY(body.y - other.y);
  const size = length(x, y);
  if (size >= distance || size === 0) return;
  const overlap = (distance - size) / size;
  shift(body, x * overlap * share, y * overlap * share);
  shift(other, x * overlap * (share - 1), y * overlap * (share - 1));
}

/** Gives two ghosts that are closing a shove apart, of which `share` is the first one's. */
function rebound(ghost: Ghost, other: Ghost, elasticity: number, share: number): void {
  const { x, y } = offset(other, ghost);
  const size = length(x, y);
  if (size >= 2 * GHOST_RADIUS || size === 0) return;
  const outward = ({ heading, speed, shove }: Ghost): number =>
    ((heading.x * speed + (shove?.x ?? 0)) * x + (heading.y * speed + (shove?.y ?? 0)) * y) / size;
  const closing = outward(other) - outward(ghost);
  if (closing <= 0) return;
  const change = (closing + Math.min(FASTEST_REBOUND, closing * elasticity)) / size;
  const push = (body: Ghost, scale: number): void => {
    body.shove = { x: shoveOf(body).x + x * scale, y: shoveOf(body).y + y * scale };
  };
  push(ghost, change * share);
  push(other, change * (share - 1));
}

/** A burst keeps to the lane that it has shown, and shoves other ghosts aside. */
function shareOfShove(ghost: Ghost, other: Ghost): number {
  return ghost.phase === 'bursting' ? 0 : other.phase === 'bursting' ? 1 : 0.5;
}

/** A ghost has one speed, so only a stick's direction counts. */
function headingOf(input: Input<Action>): Point {
  const { x, y } = wayOf(input);
  const tilt = Math.min(1, length(x, y)) || 1;
  return { x: x / tilt, y: y / tilt };
}

/** `input` is the second player's. */
export function moveGhosts(play: Play, input: Input<Action>): void {
  const { state, tuning, emit } = play;
  const flight = flightOf(state, tuning, TICK_SECONDS, FLIGHT);
  const isFrightened = state.power > 0;
  let count = 0;
  for (const ghost of state.ghosts) if (isOnBoard(ghost)) ON_BOARD[count++] = ghost;
  signalBurst(play, input.held.burst || input.pressed.burst);
  for (let index = 0; index < count; index++) {
    const ghost = itemAt(ON_BOARD, index);
    keepClear(play, ghost);
    updatePhase(play, ghost);
    const goal =
      ghost.mind === 'person' ? headingOf(input) : goalOf(ghost, state, isFrightened, flight);
    if (fly(ghost, goal, isFrightened, flight, driftSpeed(state, 'ghost')))
      emit(eventAt('cross', ghost));
    slowShove(ghost);
    if (ghost.shove) shift(ghost, ghost.shove.x * TICK_SECONDS, ghost.shove.y * TICK_SECONDS);
    for (let earlier = 0; earlier < index; earlier++) {
      const other = itemAt(ON_BOARD, earlier);
      const share = shareOfShove(ghost, other);
      if (tuning.elasticity > 0) rebound(ghost, other, tuning.elasticity, share);
      separate(ghost, other, 2 * GHOST_RADIUS, share);
    }
    if (state.orb) separate(ghost, state.orb, GHOST_RADIUS + ORB_RADIUS, 1);
  }
}
