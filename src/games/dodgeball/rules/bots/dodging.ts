// A bot gives each move a cost, and takes the lowest.
import { WAYS } from '../../../../sim/compass';
import { clamp, length, type Point } from '../../../../sim/math';
import type { MovingPoint } from '../../../../sim/reaction';
import { HIT_DISTANCE, PLAYER_LIMIT } from '../court';
import type { Observation } from './sight';

/** A run in one of the eight directions for a while, and then standing still. */
export interface Move extends Point {
  sprints: boolean;
  seconds: number;
}

export interface Situation {
  player: Point;
  observation: Observation;
  /** Seconds since the observation. */
  age: number;
  /** How far ahead to think, in seconds. */
  horizon: number;
  speed: (sprints: boolean) => number;
}

export const STAY: Move = { x: 0, y: 0, sprints: false, seconds: 0 };
const HOME: Point = { x: -5, y: 0 };
/** The room that a bot likes to leave, in metres. */
const COMFORT = 0.6;
const COST = { danger: 60, home: 0.1, pickup: 0.5, gap: 3, running: 0.7 };

export function movesOf(durations: readonly number[], sprints: boolean): Move[] {
  return WAYS.flatMap((way) => durations.map((seconds) => ({ ...way, sprints, seconds })));
}

/** For a player who goes straight from `from` to `to` between two times. Sooner is worse. */
function danger(track: MovingPoint, from: Point, to: Point, start: number, end: number): number {
  const x = track.x + track.vx * start - from.x;
  const y = track.y + track.vy * start - from.y;
  const moveX = track.vx * (end - start) - (to.x - from.x);
  const moveY = track.vy * (end - start) - (to.y - from.y);
  const share = clamp(-(x * moveX + y * moveY) / (moveX * moveX + moveY * moveY + 1e-9), 0, 1);
  const crowding = HIT_DISTANCE + COMFORT - length(x + moveX * share, y + moveY * share);
  return crowding > 0 ? (crowding * crowding) / (start + (end - start) * share) : 0;
}

function costOf(move: Move, { player, observation, age, horizon, speed }: Situation): number {
  const run = (speed(move.sprints) * move.seconds) / Math.max(1, length(move.x, move.y));
  const end = { x: player.x + move.x * run, y: player.y + move.y * run };
  if (Math.abs(end.x) > PLAYER_LIMIT.x && move.x * end.x > 0) return Infinity;
  if (Math.abs(end.y) > PLAYER_LIMIT.y && move.y * end.y > 0) return Infinity;

  let cost = COST.running * move.seconds;
  if (observation.gap !== null) cost += COST.gap * Math.abs(end.y - observation.gap);
  const goal = observation.pickup ?? HOME;
  cost += (observation.pickup ? COST.pickup : COST.home) * length(end.x - goal.x, end.y - goal.y);
  const stopsAt = age + move.seconds;
  for (const track of observation.tracks) {
    const running = danger(track, player, end, age, stopsAt);
    cost += COST.danger * Math.max(running, danger(track, end, end, stopsAt, age + horizon));
  }
  return cost;
}

export function bestMove(moves: readonly Move[], situation: Situation): Move {
  let best = STAY;
  let least = costOf(STAY, situation);
  for (const move of moves) {
    const cost = costOf(move, situation);
    if (cost < least) [best, least] = [move, cost];
  }
  return best;
}
