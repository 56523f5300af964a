// What a bot knows of the ball: where it was one reaction time ago, and what follows from that.
import { itemAt } from '../../../../sim/data';
import { collidersNear } from '../physics/broadphase';
import { isInPlungerLane, type Ball, type PinballState } from '../state';
import { FLIPPER } from '../table/layout';
import { BALL_RADIUS_METRES, metres } from '../table/units';

export interface Sighting {
  /** False while there is no ball on the playfield. */
  seen: boolean;
  x: number;
  y: number;
  vx: number;
  vy: number;
  spin: number;
}

const GUESS_STEPS = 30;
/** Below this a ball is lost, in metres. */
export const PAST_SAVING = metres(FLIPPER.pivotY) - 0.035;
const ATTENTION_SECONDS = 0.15;

export function emptySighting(): Sighting {
  return { seen: false, x: 0, y: 0, vx: 0, vy: 0, spin: 0 };
}

/** A ring of sightings, one a tick, just long enough for the delay. */
export function createSightings(delay: number): Sighting[] {
  return Array.from({ length: delay + 1 }, emptySighting);
}

export function sightingAt(sightings: readonly Sighting[], tick: number): Sighting {
  return itemAt(sightings, (tick + sightings.length) % sightings.length);
}

/** How far a ball is from needing a flipper, in metres. One that is past saving never will. */
function distanceToFlip(ball: Ball): number {
  if (ball.y < PAST_SAVING || isInPlungerLane(ball)) return 10;
  return ball.y + ball.vy * ATTENTION_SECONDS;
}

/** A bot watches one ball at a time: the one that will need a flipper soonest. */
export function watch(sightings: readonly Sighting[], state: PinballState): void {
  const sighting = sightingAt(sightings, state.tick);
  sighting.seen = false;
  let least = Infinity;
  for (const ball of state.balls) {
    if (ball.place !== 'playfield' || distanceToFlip(ball) > least) continue;
    least = distanceToFlip(ball);
    sighting.seen = true;
    sighting.x = ball.x;
    sighting.y = ball.y;
    sighting.vx = ball.vx;
    sighting.vy = ball.vy;
    sighting.spin = ball.spin;
  }
}

/**
 * Carries a sighting on for `seconds`. A player knows that a ball falls, and that it follows an
 * inlane round to the flipper, but learns of every bounce only by seeing it.
 */
export function extrapolate(
  from: Sighting,
  seconds: number,
  gravity: number,
  guess: Sighting,
): void {
  Object.assign(guess, from);
  const step = seconds / GUESS_STEPS;
  const clearance = { normalX: 0, normalY: 0, distance: 0 };
  for (let count = 0; count < GUESS_STEPS; count++) {
    guess.vy -= gravity * step;
    guess.x += guess.vx * step;
    guess.y += guess.vy * step;
    for (const { shape, part } of collidersNear(guess)) {
      if (part.kind !== 'inlaneGuide' || !shape.measure(guess, clearance)) continue;
      const { normalX, normalY, distance } = clearance;
      const overlap = BALL_RADIUS_METRES - distance;
      const inward = guess.vx * normalX + guess.vy * normalY;
      if (overlap <= 0 || inward >= 0) continue;
      guess.x += normalX * overlap;
      guess.y += normalY * overlap;
      guess.vx -= normalX * inward;
      guess.vy -= normalY * inward;
    }
  }
}
