import { formatScore } from '../../platform/format';
import { ticks } from '../../sim/time';
import type { Hud } from '../contract/hud';
import { AMBER, GOLD } from './colours';
import { GOAL_WORDS } from './goal-words';
import type { SpinnerTuning } from './rules/knobs';
import { goalsLeft, medalWithin } from './rules/puzzle/goals';
import { ENDING_TICKS, puzzleOf } from './rules/puzzle/mode';
import type { PuzzleFile } from './rules/puzzle/schema';
import { isSlowed } from './rules/puzzle/slow-motion';
import { isInFlourish } from './rules/rounds';
import type { SpinnerState } from './rules/state';
import { missesAllowed, missesLeft } from './rules/volleys';

const BONUS_TICKS = ticks(2.5);
const BONUS_NAMES = { bankShot: 'Bank shot', bigDrop: 'Big drop' };

export function classicHud(state: SpinnerState, tuning: SpinnerTuning): Hud {
  const { round, tide } = state;
  const left = missesLeft(state, tuning);
  const detail = `${round} points a bubble${tide ? ', and the tide brings volleys' : ''}`;
  return {
    figures: [{ label: 'Round', value: String(round) }],
    countdown:
      left === null ? undefined : { label: 'Misses to volley', left, total: missesAllowed(tuning) },
    timers: tide ? [{ label: 'Tide', share: tide.left / tide.period, colour: AMBER }] : undefined,
    banner: isInFlourish(state) ? { title: `Round ${round}`, detail, place: 'bottom' } : undefined,
  };
}

/** The best medal that the shot in the water, or else the next, could still earn, and what it takes. */
function nextMedal(file: PuzzleFile, state: SpinnerState): string {
  const puzzle = puzzleOf(state);
  const isCounted = puzzle.ending !== null || state.flyers.length > 0;
  const medal = medalWithin(file, puzzle.shots + Number(!isCounted), puzzle);
  if (medal === 3) return `Gold within ${file.par}`;
  if (medal === 2) return `Silver within ${file.silver}`;
  return puzzle.undos > 0 ? 'Bronze, after an undo' : 'Bronze for finishing';
}

function bannerOf(file: PuzzleFile, state: SpinnerState): Hud['banner'] {
  const { ending, shots } = puzzleOf(state);
  if (!ending || state.outcome) return undefined;
  if (ending.outcome === 'lost') return { title: 'Out of shots', detail: '', place: 'middle' };
  // It waits for the slow motion, which it would hide.
  if (isSlowed(state)) return undefined;
  const detail = shots === 1 ? 'In one shot' : `In ${shots} shots`;
  // A pearl is on its way to the floor.
  const place = file.goal === 'pearl' ? 'top' : 'bottom';
  return { title: shots < file.par ? 'Under par' : 'Solved', detail, place };
}

/** The bonuses are named beside the tank, where they hide nothing that is being aimed at. */
function timersOf(state: SpinnerState): Hud['timers'] {
  const { bonus, ending } = puzzleOf(state);
  if (state.outcome || !bonus) return undefined;
  if (ending?.outcome === 'lost') {
    const share = (ending.at - state.tick) / ENDING_TICKS.lost;
    return [{ label: 'Time to undo', share, colour: AMBER }];
  }
  const share = 1 - (state.tick - bonus.tick) / BONUS_TICKS;
  return (share > 0 ? bonus.parts : []).map(({ type, points }) => {
    return { label: `${BONUS_NAMES[type]} +${formatScore(points)}`, share, colour: GOLD };
  });
}

export function puzzleHud(file: PuzzleFile, state: SpinnerState): Hud {
  const { shots, ending } = puzzleOf(state);
  const shotsLeft = file.shots - shots;
  const isLosing = ending?.outcome === 'lost' && !state.outcome;
  const left = goalsLeft(file.goal, state.blobs);
  const count = file.goal === 'clear' || left < 2 ? '' : ` · ${left} to go`;
  return {
    verdict: state.outcome ? { won: 'Solved', lost: 'Out of shots' }[state.outcome] : undefined,
    figures: [
      { label: 'Fired', value: `${shots} · par ${file.par}` },
      { label: 'Shots left', value: String(shotsLeft), isUrgent: shotsLeft <= 2 && !ending },
    ],
    objective: { title: GOAL_WORDS[file.goal] + count, text: nextMedal(file, state) },
    timers: timersOf(state),
    banner: bannerOf(file, state),
    prompt: isLosing
      ? { action: 'undo', text: 'takes the shot back', byTouch: 'Undo takes the shot back' }
      : undefined,
  };
}
