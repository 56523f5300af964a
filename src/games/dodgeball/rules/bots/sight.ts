// What a bot observes of the balls, with a person's errors added.
import type { Point } from '../../../../sim/math';
import { misjudged, type MovingPoint } from '../../../../sim/reaction';
import type { Skill } from '../../../../sim/skills';
import { BALL_LIMIT, START_X } from '../court';
import { velocityAlong, type DodgeballState } from '../state';
import { gapAhead } from '../volleys';

export interface Observation {
  tick: number;
  tracks: MovingPoint[];
  /** The gap of a volley that has yet to pass the player. */
  gap: number | null;
  pickup: Point | null;
}

/** How many balls a player who does not plan keeps an eye on. */
const WATCHED = 3;
/** A ball this far past the player is forgotten. */
const BEHIND = 1.2;

/** A ball's image in the edge that it is heading for, which follows its path after the bounce. */
function rebound({ x, y, vx, vy }: MovingPoint): MovingPoint {
  return { x, y: 2 * Math.sign(vy) * BALL_LIMIT - y, vx, vy: -vy };
}

export function observe(state: DodgeballState, skill: Skill, seed: number): Observation {
  const { player, pace, ballSpeed, pickup } = state;
  const vx = -ballSpeed * pace;
  const forgottenX = player.x - (skill.plans ? 3 : 1) * BEHIND;
  const ahead = state.balls.filter(({ x }) => x > forgottenX);
  // Each ball is misjudged by its own amount, for as long as it flies.
  const seen = (id: number, track: MovingPoint): MovingPoint =>
    misjudged(track, Math.imul(id + 1, 7919) ^ seed, skill);
  let tracks = ahead.map((ball) =>
    seen(ball.id, {
      x: ball.x,
      y: ball.y,
      vx: velocityAlong(state, ball) * pace,
      vy: ball.vy * pace,
    }),
  );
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
  return {
    tick: state.tick,
    tracks,
    gap: gapAhead(state, forgottenX),
    pickup: pickup && { x: pickup.x, y: pickup.y },
  };
}
