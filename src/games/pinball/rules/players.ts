// Players take turns, a ball each. The rules only ever see the game of the one who is up.
import type { PinballState, PlayerGame } from './state';
import type { Tick } from './table/table';
import { MID_FIELD } from './table/units';
import { report } from './tick';

/** By player. */
export function playerScores(state: PinballState): number[] {
  const scores: number[] = [];
  for (const { player, score } of [state, ...state.waiting]) scores[player] = score;
  return scores;
}

function switchToNext(state: PinballState): void {
  const next = state.waiting.shift();
  if (!next) return;
  const fields = Object.keys(next) as (keyof PlayerGame)[];
  const aside = Object.fromEntries(fields.map((field) => [field, state[field]]));
  state.waiting.push({ ...next, ...aside });
  Object.assign(state, next);
}

/** Call when a ball is spent and the game goes on. Whoever has won an extra ball shoots again. */
export function passTurn(tick: Tick): void {
  const { state } = tick;
  if (state.ballsLeft >= state.turnsLeft) return;
  state.turnsLeft--;
  if (state.waiting.length === 0) return;
  // Or its last turns would score for the wrong player.
  for (const spinner of state.spinners) spinner.speed = 0;
  switchToNext(state);
  report(tick, 'nextPlayer', MID_FIELD, state.player);
}

/** Of those who tie, the first to play. */
export function switchToWinner(state: PinballState): void {
  const scores = playerScores(state);
  const winner = scores.indexOf(Math.max(...scores));
  while (state.player !== winner) switchToNext(state);
}
