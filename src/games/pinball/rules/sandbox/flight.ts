// A ball's exact path through one tick: a parabola from each bounce to the next. The solver's Euler
// steps and early contacts are each out by up to a step, which is far more than 1% of a short drop.
import { clamp, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { SPIN_KEPT, STEP_SECONDS, STEPS_PER_TICK } from '../physics/limits';
import type { Clearance } from '../physics/shapes';
import type { Surface, Surfaces } from '../physics/surfaces';
import type { Ball } from '../state';
import type { Solid, Table } from '../table/table';
import { BALL_RADIUS_METRES } from '../table/units';

/** Rounding error must not make a hit of a ball that slides along a wall. In metres. */
const ALLOWED_OVERLAP = 1e-12;
/** Each halves the doubt about when the ball hit. */
const BISECTIONS = 36;
const MOST_BOUNCES = 8;
/** For a solid sphere: the share of its slip that a full grip takes from its speed, and from its rim's. */
const GRIP = { speed: 2 / 7, rim: 5 / 7 };

type Motion = Pick<Ball, 'x' | 'y' | 'vx' | 'vy' | 'spin'>;

interface Touch extends Clearance {
  solid: Solid;
}

export interface Flight {
  end: Motion;
  /** Where the ball is after each of the tick's steps. */
  track: Point[];
  /** `speed` is how fast it came at the surface. */
  hits: { at: Point; solid: Solid; speed: number }[];
}

function after({ x, y, vx, vy, spin }: Motion, seconds: number, gravity: number): Motion {
  const fallen = (gravity * seconds * seconds) / 2;
  return {
    x: x + vx * seconds,
    y: y + vy * seconds - fallen,
    vx,
    vy: vy - gravity * seconds,
    spin,
  };
}

/** The surface that a ball at this place is deepest in, if any. */
export function touchAt(table: Table, at: Point): Touch | null {
  const clearance = { normalX: 0, normalY: 0, distance: 0 };
  let touch: Touch | null = null;
  let least = BALL_RADIUS_METRES - ALLOWED_OVERLAP;
  for (const { shape, solid } of table.colliders.near(at)) {
    if (!shape.measure(at, clearance) || clearance.distance >= least) continue;
    least = clearance.distance;
    touch = { ...clearance, solid };
  }
  return touch;
}

function rebound(motion: Motion, touch: Touch, approach: number, surface: Surface): Motion {
  const { normalX, normalY } = touch;
  const push = (1 + surface.restitution) * approach;
  const slip = motion.vy * normalX - motion.vx * normalY - motion.spin * BALL_RADIUS_METRES;
  const drag = clamp(GRIP.speed * slip, -surface.friction * push, surface.friction * push);
  return {
    ...motion,
    vx: motion.vx + push * normalX + drag * normalY,
    vy: motion.vy + push * normalY - drag * normalX,
    spin: motion.spin + (drag * GRIP.rim) / GRIP.speed / BALL_RADIUS_METRES,
  };
}

/** Null for a ball that rests, rolls or hops for less than a tick, which needs the solver. */
export function fly(table: Table, surfaces: Surfaces, gravity: number, ball: Ball): Flight | null {
  let motion: Motion = { ...ball, spin: ball.spin * SPIN_KEPT };
  const track: Flight['track'] = [];
  const hits: Flight['hits'] = [];
  for (let left = STEP_SECONDS; track.length < STEPS_PER_TICK;) {
    const next = after(motion, left, gravity);
    let touch = touchAt(table, next);
    if (!touch) {
      track.push((motion = next));
      left = STEP_SECONDS;
      continue;
    }
    let [clear, late] = [0, left];
    for (let round = 0; round < BISECTIONS; round++) {
      const middle = (clear + late) / 2;
      const found = touchAt(table, after(motion, middle, gravity));
      if (found) [late, touch] = [middle, found];
      else clear = middle;
    }
    motion = after(motion, clear, gravity);
    left -= clear;
    const surface = surfaces[touch.solid.surface];
    const speed = -(motion.vx * touch.normalX + motion.vy * touch.normalY);
    const slowestHop = (Math.max(0, gravity * touch.normalY) * TICK_SECONDS) / 2;
    if (surface.restitution * speed <= slowestHop || hits.length === MOST_BOUNCES) return null;
    hits.push({ at: motion, solid: touch.solid, speed });
    motion = rebound(motion, touch, speed, surface);
  }
  return { end: motion, track, hits };
}
