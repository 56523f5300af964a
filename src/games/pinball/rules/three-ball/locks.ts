// Shots light locks. At a lit lock the saucer keeps the ball, and the last lock starts multiball.
import { ticks } from '../../../../sim/time';
import { heldBall, holdLonger } from '../parts/saucer';
import { madeAmong } from '../table/shots';
import type { Tick } from '../table/table';
import { pay, report } from '../tick';
import type { Feature } from './feature';
import { lockOf, startMultiball } from './multiball';
import { pickSkillShot } from './start';
import type { ThreeBall } from './state';

/** From the catch until the ball has gone. */
export const LOCKING = ticks(1.3);
const NEXT_BALL = ticks(0.8);

export function beginLock(tick: Tick, { turn }: ThreeBall): void {
  turn.isLocking = true;
  holdLonger(tick, 2 * LOCKING);
}

export const LOCKS: Feature = {
  onEvent(tick, threeBall, event) {
    const lock = event.shot ? lockOf(tick.table) : null;
    if (!lock || threeBall.turn.multiball || !madeAmong(tick.table, event, lock.rule.litBy)) return;
    if (threeBall.locks + threeBall.locksLit === lock.rule.multiball.balls) return;
    // Each multiball makes a lock cost one shot more.
    if (++threeBall.lockShots <= threeBall.multiballs) return;
    threeBall.lockShots = 0;
    report(tick, 'lockLit', event, threeBall.locks + threeBall.locksLit++);
  },
  update(tick, threeBall) {
    const { state, table } = tick;
    const { turn } = threeBall;
    const lock = turn.isLocking && lockOf(table);
    const ball = lock && heldBall(state, lock.saucer);
    if (!ball || state.tick - ball.movedAt < LOCKING) return;
    state.balls.splice(state.balls.indexOf(ball), 1);
    turn.isLocking = false;
    threeBall.locksLit--;
    pay(tick, 'lock', lock.saucer, lock.rule.score, threeBall.locks++);
    if (threeBall.locks === lock.rule.multiball.balls) return startMultiball(tick, threeBall, lock);
    turn.owed++;
    turn.serveAt = state.tick + NEXT_BALL;
    turn.autoLaunches = false;
    turn.skillShot = pickSkillShot(table, state.random);
  },
};
