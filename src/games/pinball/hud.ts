import { formatScore } from '../../platform/format';
import { itemAt } from '../../sim/data';
import { ticks } from '../../sim/time';
import type { Hud } from '../contract/hud';
import { isCutOut, KICKERS } from './rules/kickers';
import type { PinballTuning } from './rules/knobs';
import { isInPlungerLane, isReadyToLaunch, type PinballState } from './rules/state';
import { fadeOf } from './rules/voyage/coils';
import { RANK_TITLES } from './rules/voyage/ranks';
import type { Voyage } from './rules/voyage/state';
import { WARNINGS } from './rules/voyage/tilt';
import { hintedObjective } from './skill-hint';

const CELEBRATION = ticks(3);
const WARNING = ticks(1.5);
/** A flipper that has faded this far is worth a word. */
const HOT = 0.4;
const KICKER_NAMES = { bumper: 'Bumpers', slingshot: 'Slingshots' };

export function hud(state: PinballState, tuning: PinballTuning): Hud {
  const { voyage, goal } = state;
  const text = state.plunger.pull > 0 ? 'Release to launch' : 'Hold to draw the plunger';
  const isCelebrating = !state.outcome && state.tick - state.goalReachedAt < CELEBRATION;
  const mustPlunge = isReadyToLaunch(state) && !voyage?.turn.autoLaunches;
  return {
    lives: { label: 'Balls', left: state.ballsLeft, total: state.ballsPerGame },
    goal: goal ?? undefined,
    banner:
      isCelebrating && goal !== null
        ? { title: `${formatScore(goal)}!`, detail: 'Goal reached', place: 'top' }
        : cutOut(state),
    prompt: mustPlunge ? { action: 'plunge', text, byTouch: 'Pull down, and let go' } : undefined,
    ...(voyage && voyageHud(state, voyage, tuning)),
  };
}

function voyageHud(state: PinballState, voyage: Voyage, tuning: PinballTuning): Partial<Hud> {
  const rank = { label: 'Rank', value: itemAt(RANK_TITLES, voyage.rank) };
  const missions = { label: 'Missions', value: String(voyage.missions) };
  if (state.outcome) return { figures: [rank, missions] };
  const objective = hintedObjective(state, tuning);
  const { steps, clock, kind } = objective ?? {};
  const label = kind === 'multiball' ? 'jackpots' : 'made';
  return {
    figures: [rank],
    banner: trouble(state, voyage) ?? cutOut(state),
    objective: objective
      ? {
          title: objective.title,
          text: objective.call,
          steps:
            steps && steps.goal > 1
              ? { label, left: steps.goal - steps.made, total: steps.goal }
              : undefined,
        }
      : undefined,
    timers: clock
      ? [
          {
            label: `${Math.ceil(clock.left)} seconds`,
            share: clock.left / clock.total,
            colour: '#22d3ff',
          },
        ]
      : [],
  };
}

function cutOut(state: PinballState): Hud['banner'] {
  const kicker = KICKERS.find((each) => isCutOut(state, each));
  if (!kicker || state.balls.every(isInPlungerLane)) return undefined;
  return { title: `${KICKER_NAMES[kicker]} off`, detail: 'Until your next shot', place: 'call' };
}

/** What explains dead or weak flippers goes where the player is looking. */
function trouble(state: PinballState, { turn }: Voyage): Hud['banner'] {
  const place = 'call';
  if (turn.isTilted) return { title: 'Tilt', detail: 'This ball is over', place };
  if (state.tick - turn.warnedAt < WARNING)
    return { title: 'Danger', detail: `Tilt warning ${turn.warnings} of ${WARNINGS}`, place };
  if (!turn.count && Math.max(fadeOf(state, 0), fadeOf(state, 1)) > HOT)
    return { title: 'Hot coil', detail: 'Flip less to cool it', place };
  return undefined;
}
