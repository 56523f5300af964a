import { formatScore, formatTime } from '../../../platform/format';
import { medalName } from '../../../save/medals';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import type { Figure, Hud } from '../../contract/hud';
import { CHAIN_TICKS, levelOf } from '../rules/rush/chain';
import { COUNTDOWN_SECONDS, medalFor } from '../rules/rush/clock';
import { PENALTY_SECONDS } from '../rules/rush/contact';
import { feastWorth, isFading, TRAIN_FOR_ORB } from '../rules/rush/feast';
import type { RushTuning } from '../rules/rush/knobs';
import type { RushBoard } from '../rules/rush/plan';
import type { RushState } from '../rules/rush/state';
import { GOLD, SIDE_PORTAL, WARNING } from '../view/palette';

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
  const level = levelOf(state);
  const medal = medalFor(board, score);
  const next = board.medals[medal];
  return [
    { label: 'Time', value: formatTime(seconds), isUrgent: seconds <= COUNTDOWN_SECONDS },
    { label: 'Chain', value: `×${level}`, isUrgent: level > 1 && chain.left < CHAIN_TICKS / 2 },
    next
      ? { label: medalName(medal + 1), value: formatScore(next) }
      : { label: 'Medal', value: medalName(medal) },
  ];
}

function timers(state: RushState, tuning: RushTuning): Hud['timers'] {
  const { hero, power, fullPower } = state;
  const charge = 1 - Math.min(1, hero.cooldown / ticks(tuning.dashCooldown));
  const dash = { label: charge < 1 ? 'Dash' : 'Dash ready', share: charge, colour: SIDE_PORTAL };
  if (power === 0) return [dash];
  const [label, colour] = isFading(state) ? ['Running out', WARNING] : ['Power', GOLD];
  return [dash, { label, share: power / fullPower, colour }];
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
  const steps = { label: 'Ghosts', left: train, total: TRAIN_FOR_ORB };
  return { title: 'Wake ghosts', text: 'Pass close by.', steps };
}

export function rushHud(board: RushBoard): (state: RushState, tuning: RushTuning) => Hud {
  return (state, tuning) => {
    if (state.outcome) {
      const verdict = state.outcome === 'won' ? 'Time!' : 'Out of time';
      return { verdict, figures: figures(state, board) };
    }
    const detail = `−${PENALTY_SECONDS} seconds, and the chain`;
    return {
      figures: figures(state, board),
      timers: timers(state, tuning),
      objective: objective(state, board),
      banner:
        state.hero.protection > ticks(0.8) ? { title: 'Caught', detail, place: 'call' } : undefined,
    };
  };
}
