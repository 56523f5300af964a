// The board fills the window, so this is little. The chain is on the scoreboard, and the dash and power on the hero.
import { formatScore, formatTime } from '../../../platform/format';
import { medalName } from '../../../save/medals';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import type { Figure, Hud } from '../../contract/hud';
import { COUNTDOWN_SECONDS, medalFor } from '../rules/rush/clock';
import { PENALTY_SECONDS } from '../rules/rush/contact';
import { feastWorth, TRAIN_FOR_ORB } from '../rules/rush/feast';
import type { RushBoard } from '../rules/rush/plan';
import type { RushState } from '../rules/rush/state';

const OPENING_TICKS = ticks(8);

function figures(state: RushState, board: RushBoard): Figure[] {
  const { outcome, chain, score } = state;
  if (outcome)
    return [
      { label: 'Best chain', value: `×${chain.best}` },
      { label: 'Best feast', value: String(state.bestFeast) },
      { label: 'Fruit', value: String(state.fruits) },
      { label: 'Caught', value: String(state.catches) },
    ];
  const seconds = Math.ceil(state.clock * TICK_SECONDS);
  const medal = medalFor(board, score);
  const next = board.medals[medal];
  return [
    { label: 'Time', value: formatTime(seconds), isUrgent: seconds <= COUNTDOWN_SECONDS },
    next
      ? { label: medalName(medal + 1), value: formatScore(next) }
      : { label: 'Medal', value: medalName(medal) },
  ];
}

/** The first feast is taught step by step. */
function objective(state: RushState, { summary }: RushBoard): Hud['objective'] {
  const { tick, train, power, orb, bestFeast } = state;
  if (tick < OPENING_TICKS) return { title: 'This board', text: summary };
  if (bestFeast > 0) return undefined;
  if (power > 0) return { title: 'Feast', text: 'Turn, and eat your train.' };
  if (orb) {
    const text = `Or eat the orb, for ${formatScore(feastWorth(train))}.`;
    return { title: 'Grow your train', text };
  }
  const steps = { label: 'Ghosts', left: TRAIN_FOR_ORB - train, total: TRAIN_FOR_ORB };
  return { title: 'Wake ghosts', text: 'Pass close by.', steps };
}

export function rushHud(board: RushBoard): (state: RushState) => Hud {
  return (state) => {
    if (state.outcome) {
      const verdict = state.outcome === 'won' ? 'Time!' : 'No medal';
      return { verdict, figures: figures(state, board) };
    }
    const detail = `−${PENALTY_SECONDS} seconds, and the chain`;
    return {
      figures: figures(state, board),
      objective: objective(state, board),
      banner:
        state.hero.protection > ticks(0.8) ? { title: 'Caught', detail, place: 'call' } : undefined,
    };
  };
}
