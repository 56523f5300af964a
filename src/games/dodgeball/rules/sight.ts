// What a bot believes about the balls: a look at them, with a person's errors in it.
import { cos, sin, type Point } from '../../../sim/math';
import { normal, seeded } from '../../../sim/random';
import type { Skill } from '../../../sim/skills';
import { BALL_LIMIT, START_X } from './court';
import type { DodgeballState } from './state';

export interface Track extends Point {
  vx: number;
  vy: number;
}

export interface Look {
  tick: number;
  tracks: Track[];
  /** The gap of a volley that has yet to pass the player. */
  gap: number | null;
  pickup: Point | null;
}

/** How many balls a player who does not plan keeps an eye on. */
const WATCHED = 3;
/** A ball this far past the player is forgotten. */
const BEHIND = 1.2;

/** Each ball is misjudged by its own amount, in heading and in time, for as long as it flies. */
function misjudged(track: Track, errorSeed: number, skill: Skill): Track {
  const random = seeded(errorSeed);
  const turn = normal(random, skill.aimError);
  const early = normal(random, skill.timingError);
  const vx = track.vx * cos(turn) - track.vy * sin(turn);
  const vy = track.vx * sin(turn) + track.vy * cos(turn);
  return { x: track.x + vx * early, y: track.y + vy * early, vx, vy };
}

/** A ball's image in the edge that it is heading for, which follows its path after the bounce. */
function rebound({ x, y, vx, vy }: Track): Track {
  return { x, y: 2 * Math.sign(vy) * BALL_LIMIT - y, vx, vy: -vy };
}

export function look(state: DodgeballState, skill: Skill, seed: number): Look {
  const { player, pace, ballSpeed, volley, pickup } = state;
  const vx = -ballSpeed * pace;
  const ahead = state.balls.filter(({ x }) => x > player.x - (skill.plans ? 3 : 1) * BEHIND);
  const seen = (id: number, track: Track): Track =>
    misjudged(track, Math.imul(id + 1, 7919) ^ seed, skill);
  let tracks = ahead.map(({ id, x, y, vy }) => seen(id, { x, y, vx, vy: vy * pace }));
  if (skill.plans) {
    for (const { id, y, slope, wait } of state.throws) {
      const run = ballSpeed * wait;
      tracks.push(seen(id, { x: START_X + run, y: y - slope * run, vx, vy: -vx * slope }));
    }
    tracks = [...tracks, ...tracks.filter(({ vy }) => vy !== 0).map(rebound)];
  } else {
    const span = ({ x, y }: Point): number => Math.abs(x - player.x) + Math.abs(y - player.y);
    tracks = tracks.sort((a, b) => span(a) - span(b)).slice(0, WATCHED);
  }
  const isVolleyComing = [...state.throws, ...ahead].some(({ isInVolley }) => isInVolley);
  return {
    tick: state.tick,
    tracks,
    gap: isVolleyComing ? (volley?.gap ?? null) : null,
    pickup: pickup && { x: pickup.x, y: pickup.y },
  };
}
