import { switchToWinner, passTurn } from './players';
import { serveBall, type Ball } from './state';
import { DRAIN_Y } from './table/cabinet';
import { toField } from './table/units';
import type { Tick } from './table/table';
import { report } from './tick';

export const DRAIN_POINT = toField({ x: 0, y: DRAIN_Y });

function hasDrained(ball: Ball): boolean {
  return ball.y < DRAIN_POINT.y;
}

/** Takes drained balls away. In `one-ball` that ends the player's game. */
export function drain(tick: Tick): void {
  const { state } = tick;
  if (!state.balls.some(hasDrained)) return;
  for (const ball of state.balls.filter(hasDrained)) report(tick, 'drain', ball);
  state.balls = state.balls.filter((ball) => !hasDrained(ball));
  if (state.threeBall || state.balls.length > 0) return;
  report(tick, 'ballLost', DRAIN_POINT);
  spendBall(tick);
  if (state.outcome) return;
  passTurn(tick);
  report(tick, 'serve', serveBall(state));
}

/** Counts one of the player's balls as played, and ends the game after the last player's last. */
export function spendBall(tick: Tick): void {
  const { state } = tick;
  if (--state.ballsLeft > 0 || state.waiting.some(({ ballsLeft }) => ballsLeft > 0)) return;
  switchToWinner(state);
  state.outcome = state.goal !== null && state.score >= state.goal ? 'won' : 'lost';
  report(tick, state.outcome, DRAIN_POINT);
}
