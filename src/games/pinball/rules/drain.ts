import { ticks } from '../../../sim/time';
import { serveBall, type Ball } from './state';
import { DRAIN_Y } from './table/layout';
import { metres } from './table/units';
import { report, type Tick } from './tick';

const SERVE_DELAY = ticks(1.2);

function hasDrained(ball: Ball): boolean {
  return ball.y < metres(DRAIN_Y);
}

/** Takes drained balls away, and then serves the next one or ends the game. */
export function drainAndServe(tick: Tick): void {
  const { state } = tick;
  if (state.balls.length === 0) {
    if (state.tick - state.drainedAt >= SERVE_DELAY) report(tick, 'serve', serveBall(state));
    return;
  }
  const drained = state.balls.find(hasDrained);
  if (!drained) return;
  state.balls = state.balls.filter((ball) => !hasDrained(ball));
  report(tick, 'drain', drained);
  if (state.balls.length > 0) return;
  state.drainedAt = state.tick;
  state.ballsLeft--;
  if (state.ballsLeft > 0) return;
  state.outcome = state.goal !== null && state.score >= state.goal ? 'won' : 'lost';
  report(tick, state.outcome, drained);
}
