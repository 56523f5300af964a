// Finds the instant that a condition is about, such as a body's peak or its coming to rest.
import { DEGREE, distance, lerp } from '../../sim/math';
import type { Body, GameEvent } from '../../sim/rules';
import { ticks } from '../../sim/time';
import type { When } from './schema';

/** A body before and after a tick. */
export interface Move {
  from: Body;
  to: Body;
  /** Null if it has gone. If it has gone or jumped, `to` is only where it was heading. */
  now: Body | null;
}

/** One tick, as the watchers see it. */
export interface Observation {
  ticks: number;
  events: readonly GameEvent[];
  /** Null before the body appears, and after it has gone. */
  move(body: string): Move | null;
}

/** A body is at rest once it has moved and turned no more than this for this long. */
const REST = { radii: 0.05, angle: 0.2 * DEGREE, ticks: ticks(0.25) };

export function countOf(events: readonly GameEvent[], type: string): number {
  return events.reduce((sum, event) => sum + Number(event.type === type), 0);
}

/** A body at one instant, which may be within a tick. */
export interface Reading {
  body: Body;
  tick: number;
}

function readingAt({ from, to }: Move, tick: number, share: number): Reading {
  const at = (key: 'x' | 'y' | 'vx' | 'vy'): number => lerp(from[key], to[key], share);
  const body = { ...to, x: at('x'), y: at('y'), vx: at('vx'), vy: at('vy') };
  return { body, tick: tick - 1 + share };
}

/** Once a body has stayed still for long enough, it gives where and when it stopped. */
export function restTimer(): (body: Body, tick: number) => Reading | null {
  let stop: Reading | null = null;
  return (body, tick) => {
    const turned = Math.abs((body.angle ?? 0) - (stop?.body.angle ?? 0));
    if (!stop || distance(stop.body, body) > REST.radii * body.radius || turned > REST.angle)
      stop = { body, tick };
    return tick - stop.tick >= REST.ticks ? stop : null;
  };
}

/** The share of a move at which it crosses the line, if it does. */
function crossingShare(when: When & { kind: 'crossing' }, { from, to }: Move): number | null {
  const axis = when.going === 'left' || when.going === 'right' ? 'x' : 'y';
  const way = when.going === 'right' || when.going === 'up' ? 1 : -1;
  const [before, after] = [(from[axis] - when.line) * way, (to[axis] - when.line) * way];
  return before < 0 && after >= 0 ? before / (before - after) : null;
}

/** It gives null until `when` comes. */
export function triggerFor(when: When): (move: Move, observation: Observation) => Reading | null {
  const restOf = restTimer();
  let count = 0;
  return (move, { events, ticks: tick }) => {
    switch (when.kind) {
      case 'time':
        return tick >= ticks(when.seconds) ? readingAt(move, tick, 1) : null;
      case 'rest':
        return restOf(move.to, tick);
      case 'event':
        count += countOf(events, when.event);
        // Before the tick, a body still has the speed with which it arrived.
        return count >= when.nth ? { body: move.from, tick: tick - 0.5 } : null;
      case 'peak': {
        const isPeak = move.from.vy > 0 && move.to.vy <= 0;
        return isPeak && ++count === when.nth ? readingAt(move, tick, 1) : null;
      }
      case 'crossing': {
        const share = crossingShare(when, move);
        return share !== null && ++count === when.nth ? readingAt(move, tick, share) : null;
      }
    }
  };
}
