// Rivals notice a player who repeats a run, such as a circle, and aim where it leads.
import { itemAt } from '../../../../sim/data';
import { length, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { playerOf, type MatchState } from './state';

const STEP_SECONDS = 0.1;
const STEP_TICKS = ticks(STEP_SECONDS);
/** In steps: how far back they remember, and how much of a run must be alike. */
const MEMORY = 80;
const ALIKE = 12;
/** In metres, on average. */
const TOLERANCE = 0.7;

export function notePlayer(state: MatchState): void {
  const { tick, history } = state;
  if (tick % STEP_TICKS !== 0) return;
  const { x, y } = playerOf(state);
  history.unshift({ x, y });
  if (history.length > MEMORY) history.pop();
}

/** How unlike the latest run is to the one `lag` steps before, wherever on the court each was. */
function difference(history: readonly Point[], lag: number): number {
  const [now, then] = [itemAt(history, 0), itemAt(history, lag)];
  let sum = 0;
  for (let back = 1; back <= ALIKE; back++) {
    const [late, early] = [itemAt(history, back), itemAt(history, lag + back)];
    sum += length(late.x - now.x - early.x + then.x, late.y - now.y - early.y + then.y);
  }
  return sum / ALIKE;
}

/** If the player is repeating a run, moves `mark` to where that will have led in so many seconds. */
export function aimAtRepeat(state: MatchState, seconds: number, mark: Point): void {
  const { history } = state;
  const steps = Math.round(seconds / STEP_SECONDS);
  let least = TOLERANCE;
  for (let lag = steps; lag + ALIKE < history.length; lag++) {
    const unlike = difference(history, lag);
    if (unlike >= least) continue;
    least = unlike;
    const [from, to] = [itemAt(history, lag), itemAt(history, lag - steps)];
    mark.x = playerOf(state).x + to.x - from.x;
    mark.y = playerOf(state).y + to.y - from.y;
  }
}
