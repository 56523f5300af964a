import type { Hud, Show } from '../game';
import { MUSIC } from './music';
import type { PinballEvent } from './rules/events';
import { isReadyToLaunch, type PinballState } from './rules/state';
import { soundOf } from './sounds';
import { PinballView } from './view';

function hud(state: PinballState): Hud {
  const text = state.plunger.pull > 0 ? 'Release to launch' : 'Hold to draw the plunger';
  return {
    lives: { label: 'Balls', left: state.ballsLeft, total: state.ballsPerGame },
    goal: state.goal,
    prompt: isReadyToLaunch(state) ? { action: 'plunge', text } : null,
  };
}

export const show: Show<PinballState, PinballEvent> = {
  music: MUSIC,
  sound: soundOf,
  hud,
  view: (stage) => new PinballView(stage),
};
