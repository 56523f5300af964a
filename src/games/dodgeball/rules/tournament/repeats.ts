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

/**
 * How many steps ago the player made the run most like the latest, wherever on the court each was.
 * It is `shortest` or more, or null if no run is alike.
 */
function findRepeat(history: readonly Point[], shortest: number): number | null {
  let best: number | null = null;
  let least = TOLERANCE;
  for (let lag = shortest; lag + ALIKE < history.length; lag++) {
    const now = itemAt(history, 0);
    const then = itemAt(history, lag);
    let sum = 0;
    // Most runs are too unlike after a few steps.
    for (let back = 1; back <= ALIKE && sum / ALIKE < least; back++) {
      const late = itemAt(history, back);
      const early = itemAt(history, lag + back);
      sum += length(late.x - now.x - early.x + then.x, late.y - now.y - early.y + then.y);
    }
    if (sum / ALIKE >= least) continue;
    least = sum / ALIKE;
    best = lag;
  }
  return best;
}

/** If the player is repeating a run, moves `mark` to where that will have led in so many seconds. */
export function aimAtRepeat(state: MatchState, seconds: number, mark: Point): void {
  const { history } = state;
  const steps = Math.round(seconds / STEP_SECONDS);
  const lag = findRepeat(history, steps);
  if (lag === null) return;
  const from = itemAt(history, lag);
  const to = itemAt(history, lag - steps);
  mark.x = playerOf(state).x + to.x - from.x;
  mark.y = playerOf(state).y + to.y - from.y;
}
