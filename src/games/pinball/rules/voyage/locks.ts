// Ramps light locks. At a lit lock the flying saucer takes the ball, and the third starts multiball.
import { ticks } from '../../../../sim/time';
import { heldBall, SAUCER_CENTRE } from '../saucer';
import { pay, report, type Tick } from '../tick';
import type { Feature } from './feature';
import { LOCKS_NEEDED, startLunar } from './multiball';
import { pickSkillLane, type Voyage } from './state';

export const ABDUCTION = ticks(1.3);
const NEXT_BALL = ticks(0.8);
const LOCK_POINTS = 50_000;

/** Each multiball makes a lock cost one ramp more. */
function rampsToLightLock({ multiballs, ramps }: Voyage): number {
  return multiballs + 1 - ramps;
}

export function beginLock({ state }: Tick, { turn }: Voyage): void {
  turn.isLocking = true;
  state.ejectAt = state.tick + 2 * ABDUCTION;
}

export const LOCKS: Feature = {
  onEvent(tick, voyage, event) {
    if (event.type !== 'rampMade' || voyage.turn.multiball) return;
    if (voyage.locks + voyage.locksLit === LOCKS_NEEDED) return;
    voyage.ramps++;
    if (rampsToLightLock(voyage) > 0) return;
    voyage.ramps = 0;
    report(tick, 'lockLit', event, voyage.locks + voyage.locksLit++);
  },
  update(tick, voyage) {
    const { state } = tick;
    const { turn } = voyage;
    const ball = turn.isLocking && heldBall(state);
    if (!ball || state.tick - ball.movedAt < ABDUCTION) return;
    state.balls.splice(state.balls.indexOf(ball), 1);
    turn.isLocking = false;
    voyage.locksLit--;
    pay(tick, 'lock', SAUCER_CENTRE, LOCK_POINTS, voyage.locks++);
    if (voyage.locks === LOCKS_NEEDED) return startLunar(tick, voyage);
    turn.owed++;
    turn.serveAt = state.tick + NEXT_BALL;
    turn.autoLaunches = false;
    turn.skillLane = pickSkillLane(state.random);
  },
};
