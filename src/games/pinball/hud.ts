import { formatScore } from '../../platform/format';
import { ticks } from '../../sim/time';
import type { Hud } from '../contract/hud';
import { isCutOut, KICKERS } from './rules/kickers';
import type { PinballTuning } from './rules/knobs';
import { isDrumming } from './rules/parts/flipper';
import { isInPlungerLane, isReadyToLaunch, type PinballState } from './rules/state';
import type { Table } from './rules/table/table';
import type { Objective } from './rules/three-ball/objective';
import { ranksOf } from './rules/three-ball/ranks';
import type { ThreeBall } from './rules/three-ball/state';
import { WARNINGS } from './rules/three-ball/tilt';
import type { Objectives } from './skill-hint';

const CELEBRATION = ticks(3);
const WARNING = ticks(1.5);
const KICKER_NAMES = {
  bumper: 'Bumpers',
  slingshot: 'Slingshots',
  saucer: 'Saucers',
  kickback: 'Kickback',
  magnet: 'Magnets',
  disc: 'Disc',
};

export function hud(objectives: Objectives, state: PinballState, tuning: PinballTuning): Hud {
  const { threeBall, goal } = state;
  const text = state.plunger.pull > 0 ? 'Release to launch' : 'Hold to draw the plunger';
  const isCelebrating = !state.outcome && state.tick - state.goalReachedAt < CELEBRATION;
  const objective = state.outcome ? null : objectives.of(state, tuning);
  const mustPlunge = isReadyToLaunch(state) && !threeBall?.turn.autoLaunches;
  return {
    lives: { label: 'Balls', left: state.ballsLeft, total: state.ballsPerGame },
    goal: goal ?? undefined,
    banner:
      isCelebrating && goal !== null
        ? { title: `${formatScore(goal)}!`, detail: 'Goal reached', place: 'top' }
        : (trouble(state) ?? cutOut(state)),
    prompt: mustPlunge ? { action: 'plunge', text, byTouch: 'Pull down, and let go' } : undefined,
    objective: objective ? objectiveHud(objective) : undefined,
    ...(threeBall && threeBallHud(objectives.table, state, threeBall, objective)),
  };
}

function objectiveHud({ title, call, steps, kind }: Objective): Hud['objective'] {
  const label = kind === 'multiball' ? 'jackpots' : 'made';
  return {
    title,
    text: call,
    steps:
      steps && steps.goal > 1
        ? { label, left: steps.goal - steps.made, total: steps.goal }
        : undefined,
  };
}

function threeBallHud(
  table: Table,
  state: PinballState,
  threeBall: ThreeBall,
  objective: Objective | null,
): Partial<Hud> {
  const title = ranksOf(table)[threeBall.rank];
  const rank = title ? [{ label: 'Rank', value: title }] : [];
  const missions = { label: 'Missions', value: String(threeBall.missions) };
  if (state.outcome) return { figures: table.rules.missions ? [...rank, missions] : [] };
  const mission = objective?.mission;
  const { clock } = mission ?? objective ?? {};
  return {
    figures: mission?.steps
      ? [...rank, { label: mission.title, value: `${mission.steps.made} of ${mission.steps.goal}` }]
      : rank,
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
function trouble(state: PinballState): Hud['banner'] {
  const place = 'call';
  const turn = state.threeBall?.turn;
  if (state.outcome) return undefined;
  if (turn?.isTilted) return { title: 'Tilt', detail: 'This ball is over', place };
  if (turn && state.tick - turn.warnedAt < WARNING)
    return { title: 'Danger', detail: `Tilt warning ${turn.warnings} of ${WARNINGS}`, place };
  if (!turn?.count && isDrumming(state))
    return { title: 'Weak flips', detail: 'Give each flipper a moment', place };
  return undefined;
}
