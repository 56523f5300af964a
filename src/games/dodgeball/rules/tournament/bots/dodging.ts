// Foresees the balls, and scores a run by how near they come.
import { distance, length, type Point } from '../../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../../sim/time';
import { onOwnHalf } from '../athletes';
import { touches } from '../contact';
import { advance, LIVE_SPEED, speedOf } from '../flight';
import type { BallKind } from '../kinds';
import type { MatchTuning } from '../knobs';
import type { Athlete } from '../state';
import type { Threat } from './sight';

export const STEP_SECONDS = 1 / 40;
const STEP_TICKS = ticks(STEP_SECONDS);
const HORIZON = { reacting: 0.7, planning: 1.1 };
/** A run is tried for this long, and then stops. */
const RUN_SECONDS = 0.4;
/** The room that a bot likes to leave, in metres. */
const COMFORT = 0.5;
const COST = { hit: 100, crowding: 1.5 };

/** Where a ball will be after each step from now, while it is live. */
export interface Path {
  kind: BallKind;
  places: (null | (Point & { z: number }))[];
}

export interface Hit {
  seconds: number;
  kind: BallKind;
  z: number;
}

/** A bot that does not plan foresees no rebound from a wall. */
export function foresee(threat: Threat, tuning: MatchTuning, now: number, plans: boolean): Path {
  const seconds = plans ? HORIZON.planning : HORIZON.reacting;
  const ball = { ...threat };
  const places: Path['places'] = [];
  for (let until = now + STEP_TICKS; until <= now + ticks(seconds); until += STEP_TICKS) {
    while (ball.tick < until) {
      const step = Math.min(STEP_TICKS, until - ball.tick);
      ball.tick += step;
      const contact = advance(ball, tuning, step * TICK_SECONDS);
      if ((contact === 'wall' && !plans) || (contact && speedOf(ball) < LIVE_SPEED))
        return { kind: ball.kind, places };
    }
    places.push(ball.tick > until ? null : { x: ball.x, y: ball.y, z: ball.z });
  }
  return { kind: ball.kind, places };
}

/** The cost of a run that ends at `end`, and the first hit on the way, with arms that have this `reach`. */
export function tryRun(
  player: Athlete,
  way: Point,
  speed: number,
  paths: readonly Path[],
  gravity: number,
  reach = 0,
): { cost: number; hit: Hit | null } {
  const scale = speed / (length(way.x, way.y) || 1);
  const at = { x: 0, y: 0, z: 0, size: 1 };
  const steps = Math.max(0, ...paths.map(({ places }) => places.length));
  let cost = 0;
  for (let step = 0; step < steps; step++) {
    const seconds = (step + 1) * STEP_SECONDS;
    if (seconds < player.protection * TICK_SECONDS) continue;
    const run = scale * Math.min(seconds, RUN_SECONDS);
    onOwnHalf(player, { x: player.x + way.x * run, y: player.y + way.y * run }, at);
    at.z = Math.max(0, player.z + (player.vz - (gravity * seconds) / 2) * seconds);
    for (const { kind, places } of paths) {
      const ball = places[step];
      if (!ball || !touches(at, ball, Math.max(COMFORT, reach))) continue;
      if (touches(at, ball, reach))
        return { cost: cost + COST.hit / (1 + seconds), hit: { seconds, kind, z: ball.z } };
      cost += COST.crowding / distance(at, ball);
    }
  }
  return { cost, hit: null };
}
