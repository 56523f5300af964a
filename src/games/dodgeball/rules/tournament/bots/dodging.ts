// Foresees the balls, and scores a run by how near they come.
import { itemAt } from '../../../../../sim/data';
import { length, type Point } from '../../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../../sim/time';
import { onOwnHalf } from '../athletes';
import { touches } from '../contact';
import { advance, copyFlight, emptyFlight, LIVE_SPEED, speedOf } from '../flight';
import type { BallKind } from '../kinds';
import type { MatchTuning } from '../knobs';
import type { Athlete, Flight } from '../state';
import type { Threat } from './sight';

export const STEP_SECONDS = 1 / 40;
const STEP_TICKS = ticks(STEP_SECONDS);
const HORIZON = { reacting: 0.7, planning: 1.1 };
/** A run is tried for this long, and then stops. */
const RUN_SECONDS = 0.4;
/** The room that a bot likes to leave, in metres. */
const COMFORT = 0.5;
const COST = { hit: 100, crowding: 1.5 };

const FLIGHT = emptyFlight();
const RUNNER = { x: 0, y: 0, z: 0, size: 1 };

/** Where a ball will be after each step from now. It is live from step `first`, and before step `end`. */
export interface Path {
  places: Flight[];
  first: number;
  end: number;
}

/** Each forecast is written over the last, so that it leaves no garbage. */
const PATHS: Path[] = [];

export interface Hit {
  seconds: number;
  kind: BallKind;
  z: number;
}

function emptyPath(): Path {
  const steps = ticks(HORIZON.planning) / STEP_TICKS;
  return { places: Array.from({ length: steps }, emptyFlight), first: 0, end: 0 };
}

function trace(threat: Threat, tuning: MatchTuning, now: number, plans: boolean, path: Path): Path {
  const seconds = plans ? HORIZON.planning : HORIZON.reacting;
  const ball = copyFlight(FLIGHT, threat.flight);
  let { tick } = threat;
  path.first = path.end = 0;
  for (let until = now + STEP_TICKS; until <= now + ticks(seconds); until += STEP_TICKS) {
    while (tick < until) {
      const step = Math.min(STEP_TICKS, until - tick);
      tick += step;
      const contact = advance(ball, tuning, step * TICK_SECONDS);
      if ((contact === 'wall' && !plans) || (contact && speedOf(ball) < LIVE_SPEED)) return path;
    }
    if (tick > until) path.first++;
    copyFlight(itemAt(path.places, path.end++), ball);
  }
  return path;
}

/** A bot that does not plan foresees no rebound from a wall. The paths hold until the next call. */
export function predictPaths(
  threats: readonly Threat[],
  tuning: MatchTuning,
  now: number,
  plans: boolean,
): Path[] {
  return threats.map((threat, index) =>
    trace(threat, tuning, now, plans, (PATHS[index] ??= emptyPath())),
  );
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
  const room = Math.max(COMFORT, reach);
  let steps = 0;
  for (const { end } of paths) steps = Math.max(steps, end);
  let cost = 0;
  for (let step = 0; step < steps; step++) {
    const seconds = (step + 1) * STEP_SECONDS;
    if (seconds < player.protection * TICK_SECONDS) continue;
    const run = scale * Math.min(seconds, RUN_SECONDS);
    RUNNER.x = player.x + way.x * run;
    RUNNER.y = player.y + way.y * run;
    onOwnHalf(player, RUNNER, RUNNER);
    RUNNER.z = Math.max(0, player.z + (player.vz - (gravity * seconds) / 2) * seconds);
    for (let index = 0; index < paths.length; index++) {
      const { places, first, end } = itemAt(paths, index);
      if (step < first || step >= end) continue;
      const ball = itemAt(places, step);
      if (!touches(RUNNER, ball, room)) continue;
      if (touches(RUNNER, ball, reach))
        return {
          cost: cost + COST.hit / (1 + seconds),
          hit: { seconds, kind: ball.kind, z: ball.z },
        };
      cost += COST.crowding / length(RUNNER.x - ball.x, RUNNER.y - ball.y);
    }
  }
  return { cost, hit: null };
}
