// Winding up and letting go, for people and rivals alike.
import { itemAt } from '../../../../sim/data';
import { distance } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { onOwnHalf } from './athletes';
import { addBall, FASTEST } from './balls';
import { eventOf } from './events';
import { flightSeconds, planThrow } from './launch';
import { aimAtRepeat } from './repeats';
import { setPhase, type Aim, type Athlete, type Ball, type Play } from './state';

const FOLLOW_THROUGH_TICKS = ticks(0.3);

export function windUp({ emit }: Play, athlete: Athlete, ball: Ball, duration: number): Aim {
  setPhase(athlete, 'winding', duration);
  athlete.aim = { x: 0, y: 0, target: 0, style: 'straight', speed: 1, count: 1 };
  emit(eventOf('windUp', athlete, { ball: ball.kind }));
  return athlete.aim;
}

/** Puts the mark where the target will be, by `lead` of its run until the ball comes. It is thrown in `delay` seconds. */
export function track(play: Play, athlete: Athlete, aim: Aim, lead: number, delay: number): void {
  const target = itemAt(play.state.athletes, aim.target);
  const flight = flightSeconds(aim, distance(athlete, target), play.tuning.gravity);
  aim.x = target.x + target.vx * lead * (delay + flight);
  aim.y = target.y + target.vy * lead * (delay + flight);
  if (athlete.mind) aimAtRepeat(play.state, delay + flight, aim);
  onOwnHalf(target, aim, aim);
}

export function release(play: Play, athlete: Athlete, aim: Aim, held: Ball): void {
  const { state, tuning, emit } = play;
  for (let index = 0; index < aim.count; index++) {
    const ball = index === 0 ? held : addBall(state, held.kind, true);
    planThrow(athlete, aim, held.kind, index, tuning, ball);
    Object.assign(ball, { holder: null, thrower: athlete.id, bounces: 0, age: 0 });
  }
  setPhase(athlete, 'throwing', FOLLOW_THROUGH_TICKS);
  const strength = Math.min(1, (2 * aim.speed) / FASTEST);
  emit(eventOf(held.isBlazing ? 'blaze' : 'throw', athlete, { ball: held.kind, strength }));
}
