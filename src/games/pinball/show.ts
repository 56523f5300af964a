import { formatScore } from '../../platform/format';
import { ticks } from '../../sim/time';
import type { Hud, Show } from '../game';
import { MUSIC } from './music';
import { REEL } from './reel';
import type { PinballEvent } from './rules/events';
import { isReadyToLaunch, type PinballState } from './rules/state';
import { soundOf } from './sounds';
import { PinballView } from './view';

const CELEBRATION = ticks(3);

function hud(state: PinballState): Hud {
  const text = state.plunger.pull > 0 ? 'Release to launch' : 'Hold to draw the plunger';
  const isCelebrating = !state.outcome && state.tick - state.goalReachedAt < CELEBRATION;
  return {
    figures: [],
    countdown: null,
    lives: { label: 'Balls', left: state.ballsLeft, total: state.ballsPerGame },
    timers: [],
    goal: state.goal,
    banner:
      isCelebrating && state.goal !== null
        ? { title: `${formatScore(state.goal)}!`, detail: 'Goal reached', place: 'top' }
        : null,
    prompt: isReadyToLaunch(state) ? { action: 'plunge', text } : null,
  };
}

export const show: Show<PinballState, PinballEvent> = {
  music: MUSIC,
  sound: soundOf,
  hud,
  reel: REEL,
  view: (stage) => new PinballView(stage),
};
