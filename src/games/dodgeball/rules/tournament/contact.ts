// What comes of a ball's touching an athlete: a pick-up, a catch or a hit.
import { itemAt } from '../../../../sim/data';
import { length, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { kill } from './balls';
import { ATHLETE, BALL_RADIUS } from './court';
import { eventAt, eventOf } from './events';
import { KINDS } from './kinds';
import { isVersus } from './plan';
import { POINTS, strikePoints } from './scoring';
import {
  ballOf,
  endangered,
  isIn,
  radiusOf,
  setPhase,
  type Athlete,
  type Ball,
  type Play,
} from './state';

/** Arms reach this much further than the body, in metres. */
export const REACH = 0.4;
const REPLY_TICKS = ticks(0.2);
const REELING_TICKS = ticks(0.45);
const DAZED_TICKS = { rival: ticks(1.8), person: ticks(0.7) };
const PROTECTION_TICKS = { rival: ticks(0.6), person: ticks(1.8) };
/** A ball that has hit someone, or been dropped, cannot be picked up for this long. */
const LOOSE_TICKS = ticks(0.25);
/** Of a ball's speed: what the athlete is knocked back at, and the most that the ball rebounds at. */
const KNOCK = { athlete: 0.18, ball: 0.3, lift: 3 };

export function touches(
  athlete: Point & Pick<Athlete, 'z' | 'size'>,
  ball: Point & { z: number },
  reach = 0,
): boolean {
  const above = ball.z - athlete.z;
  return (
    above > -BALL_RADIUS &&
    above < ATHLETE.height * athlete.size + BALL_RADIUS &&
    length(athlete.x - ball.x, athlete.y - ball.y) < radiusOf(athlete) + BALL_RADIUS + reach
  );
}

function drop({ state }: Play, athlete: Athlete): void {
  const ball = ballOf(state, athlete);
  if (ball) Object.assign(ball, { holder: null, vx: 0, vy: 0, vz: 0, age: 0 });
}

function take(athlete: Athlete, ball: Ball): void {
  kill(ball);
  ball.holder = athlete.id;
}

function catchBall(play: Play, athlete: Athlete, ball: Ball): void {
  const { state, emit } = play;
  const thrower = itemAt(state.athletes, ball.thrower ?? 0);
  if (ball.isSpare) kill(ball);
  else {
    drop(play, athlete);
    take(athlete, ball);
  }
  setPhase(athlete, 'free');
  if (athlete.mind) return emit(eventOf('rivalCatch', athlete, { ball: ball.kind }));

  const points = isVersus(play.match) ? 0 : POINTS.catch;
  state.score += points;
  if (athlete.id === 0) state.catches++;
  emit(eventOf('catch', athlete, { ball: ball.kind, points }));
  if (isIn(thrower)) setPhase(thrower, 'dazed', DAZED_TICKS[thrower.mind ? 'rival' : 'person']);
  if (athlete.lives === athlete.mostLives) return;
  athlete.lives++;
  emit(eventOf('lifeBack', athlete));
}

function rebound(ball: Ball, elasticity: number): void {
  const share = -KNOCK.ball * KINDS[ball.kind].bounce(elasticity);
  kill(ball);
  ball.vx *= share;
  ball.vy *= share;
  ball.vz = KNOCK.lift;
}

function hit(play: Play, athlete: Athlete, ball: Ball): void {
  const { state, tuning, emit } = play;
  const isPlayer = athlete.id === 0;
  const points = athlete.mind ? strikePoints(ball) : 0;
  const strength = Math.min(1, length(ball.vx, ball.vy) / 25);
  const details = { athlete: athlete.id, ball: ball.kind, strength, points };
  emit(eventAt(isPlayer ? 'hit' : 'strike', ball, details));
  state.score += points;
  if (isPlayer) state.livesLost++;
  else state.strikes++;
  drop(play, athlete);
  athlete.shove = { x: ball.vx * KNOCK.athlete, y: ball.vy * KNOCK.athlete };
  athlete.protection = PROTECTION_TICKS[athlete.mind ? 'rival' : 'person'];
  athlete.isSprinting = false;
  setPhase(athlete, --athlete.lives > 0 ? 'reeling' : 'out', REELING_TICKS);
  if (ball.kind !== 'heavy') rebound(ball, tuning.elasticity);
  if (!athlete.mind) return;
  // The team hits back, or a quick player would hardly be thrown at.
  state.pause = Math.min(state.pause, REPLY_TICKS);
  if (isIn(athlete)) return;
  state.score += POINTS.knockout;
  emit(eventOf('knockout', athlete, { points: POINTS.knockout }));
}

function meet(play: Play, athlete: Athlete, ball: Ball): void {
  const { phase } = athlete;
  if (endangered(ball) === athlete.side) {
    if (phase === 'catching' && ball.kind !== 'heavy') catchBall(play, athlete, ball);
    else if (athlete.protection === 0 && touches(athlete, ball)) hit(play, athlete, ball);
    return;
  }
  const isLoose = ball.thrower === null && !ball.isSpare && ball.age > LOOSE_TICKS;
  if (!isLoose || phase === 'reeling' || phase === 'dazed' || ballOf(play.state, athlete)) return;
  take(athlete, ball);
  play.emit(eventOf('pickUp', athlete, { ball: ball.kind }));
}

export function resolveContacts(play: Play): void {
  const { athletes, balls } = play.state;
  for (const athlete of athletes)
    for (let index = 0; index < balls.length; index++) {
      const ball = itemAt(balls, index);
      if (isIn(athlete) && ball.holder === null && touches(athlete, ball, REACH))
        meet(play, athlete, ball);
    }
}
