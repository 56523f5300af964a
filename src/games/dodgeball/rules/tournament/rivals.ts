// How a rival moves: it dodges or catches, fetches a ball, or strolls about its post.
import { itemAt } from '../../../../sim/data';
import { length, type Point } from '../../../../sim/math';
import { between } from '../../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { run } from './athletes';
import { BALL_RADIUS, sideOf } from './court';
import { speedOf } from './flight';
import { habitOf } from './habits';
import {
  ballOf,
  endangered,
  isIn,
  radiusOf,
  setPhase,
  type Athlete,
  type Ball,
  type MatchState,
  type Mind,
  type Play,
} from './state';

/** In m/s. */
const SPEED = { stroll: 2.2, fetch: 5, dodge: 6.5, apart: 3 };
/** It minds a ball that will pass this near, within so many seconds. */
const THREAT = { margin: 0.25, seconds: 0.7 };
const CATCH_TICKS = ticks(0.16);
/** In metres. */
const PERSONAL_SPACE = 2;
const ROAMING = 1.3;

const WAY: Point = { x: 0, y: 0 };

/** Each will be quicker or slower to see the throw that has just left. */
export function alertRivals({ state, match }: Play): void {
  for (const { mind } of state.athletes) {
    if (!mind) continue;
    const seconds = habitOf(mind.habit).reaction * between(state.random, 0.5, 1.5);
    mind.reaction = ticks(seconds / Math.sqrt(match.ferocity));
  }
}

function toward(from: Point, to: Point, speed: number): void {
  const span = length(from.x - to.x, from.y - to.y);
  const scale = span < 0.1 ? 0 : speed / span;
  WAY.x = (to.x - from.x) * scale;
  WAY.y = (to.y - from.y) * scale;
}

/** It supposes that the ball flies straight on, so a curve or a bank fools it. Returns whether it minds this one. */
function reactToBall(rival: Athlete, mind: Mind, ball: Ball): boolean {
  const speed = length(ball.vx, ball.vy);
  if (endangered(ball) !== rival.side || ball.age < mind.reaction || speed === 0) return false;
  const x = rival.x - ball.x;
  const y = rival.y - ball.y;
  const ahead = (x * ball.vx + y * ball.vy) / speed;
  const aside = (y * ball.vx - x * ball.vy) / speed;
  const touching = radiusOf(rival) + BALL_RADIUS;
  if (ahead < 0 || ahead > speed * THREAT.seconds || Math.abs(aside) > touching + THREAT.margin)
    return false;
  if (ball.kind !== 'heavy' && !ball.isBlazing && speedOf(ball) < habitOf(mind.habit).catchSpeed) {
    WAY.x = WAY.y = 0;
    if (ahead - touching < (speed * CATCH_TICKS * TICK_SECONDS) / 2)
      setPhase(rival, 'catching', CATCH_TICKS);
    return true;
  }
  const sign = aside < 0 ? -1 : 1;
  WAY.x = (-sign * ball.vy * SPEED.dodge) / speed;
  WAY.y = (sign * ball.vx * SPEED.dodge) / speed;
  return true;
}

/** The nearest loose ball that no empty-handed team-mate is nearer to. */
function ballToFetch(state: MatchState, rival: Athlete): Ball | null {
  if (ballOf(state, rival)) return null;
  let best: Ball | null = null;
  let least = Infinity;
  for (let index = 0; index < state.balls.length; index++) {
    const ball = itemAt(state.balls, index);
    if (ball.holder !== null || ball.thrower !== null || ball.isSpare || sideOf(ball) === 0)
      continue;
    const span = length(rival.x - ball.x, rival.y - ball.y);
    let isMine = span < least;
    for (const other of state.athletes) {
      if (!other.mind || !isIn(other) || ballOf(state, other)) continue;
      if (length(other.x - ball.x, other.y - ball.y) < span) isMine = false;
    }
    if (!isMine) continue;
    best = ball;
    least = span;
  }
  return best;
}

export function choosePost({ random }: MatchState, mind: Mind): void {
  mind.post.x = habitOf(mind.habit).depth + between(random, -0.8, 0.8);
  mind.post.y = mind.lane + between(random, -1, 1) * ROAMING;
  mind.postTicks = ticks(between(random, 1.2, 3));
}

function chooseWay(state: MatchState, rival: Athlete, mind: Mind): void {
  WAY.x = WAY.y = 0;
  if (rival.phase !== 'free') return;
  const { balls, athletes } = state;
  for (let index = 0; index < balls.length; index++)
    if (reactToBall(rival, mind, itemAt(balls, index))) return;
  if (--mind.postTicks <= 0) choosePost(state, mind);
  const ball = ballToFetch(state, rival);
  const isFar = Math.abs(rival.x - mind.post.x) > 2;
  toward(rival, ball ?? mind.post, ball || isFar ? SPEED.fetch : SPEED.stroll);
  for (let id = 0; id < athletes.length; id++) {
    const other = itemAt(athletes, id);
    if (!other.mind || !isIn(other)) continue;
    const span = length(rival.x - other.x, rival.y - other.y);
    if (span === 0 || span > PERSONAL_SPACE) continue;
    const push = (2 * SPEED.apart * (1 - span / PERSONAL_SPACE)) / span;
    WAY.x += (rival.x - other.x) * push;
    WAY.y += (rival.y - other.y) * push;
  }
}

export function moveRival(play: Play, rival: Athlete, mind: Mind): void {
  chooseWay(play.state, rival, mind);
  run(play, rival, WAY.x, WAY.y);
}
