// How a ghost that is off the train's path flies, and what it rebounds from.
import { length, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { shift, wrapX, wrapY } from '../board';
import { eventAt } from './events';
import { pullAt } from './forces';
import { FLING } from './hero';
import { FASTEST, rebound } from './obstacles';
import { radiusOf, type Ghost, type Play } from './state';

/** A hunter steers so weakly that at its full weight it would never leave a well. */
const HUNTING_WEIGHT = 0.22;

const PULL: Point = { x: 0, y: 0 };

/** It steers for `speed` toward a place, and `agility` is how quickly, per second. Gravity pulls it. */
export function fly(play: Play, ghost: Ghost, to: Point, speed: number, agility: number): void {
  const { state, tuning, board } = play;
  const x = wrapX(to.x - ghost.x);
  const y = wrapY(to.y - ghost.y);
  const scale = speed / (length(x, y) || 1);
  const weight = ghost.phase === 'hunting' ? HUNTING_WEIGHT : 1;
  const pull = pullAt(board, tuning.gravity * weight, state.tick, ghost, PULL);
  ghost.vx += (pull.x + (x * scale - ghost.vx) * agility) * TICK_SECONDS;
  ghost.vy += (pull.y + (y * scale - ghost.vy) * agility) * TICK_SECONDS;
  shift(ghost, ghost.vx * TICK_SECONDS, ghost.vy * TICK_SECONDS);
}

/** Returns whether it was flung. The train slips through gates, or they would cut it in two. */
export function meetObstacles({ tuning, obstacles, emit }: Play, ghost: Ghost): boolean {
  let isFlung = false;
  for (const obstacle of obstacles) {
    if (obstacle.kind === 'gate' && ghost.phase === 'following') break;
    const speed = rebound(ghost, radiusOf(ghost), obstacle, tuning.elasticity);
    if (speed === null || speed < FLING.least) continue;
    isFlung = true;
    emit(eventAt(obstacle.kind, ghost, obstacle.index, speed / FASTEST / 2));
  }
  return isFlung;
}
