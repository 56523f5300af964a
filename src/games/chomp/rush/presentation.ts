import type { Presentation } from '../../contract/game';
import type { RushEvent } from '../rules/rush/events';
import type { Knob } from '../rules/rush/knobs';
import type { RushBoard } from '../rules/rush/plan';
import type { RushState } from '../rules/rush/state';
import { RushView } from '../view/rush';
import { rushHud } from './hud';
import { soundtrackOf } from './music';
import { soundsOf } from './sounds';

export function presentationFor(board: RushBoard): Presentation<RushState, RushEvent, Knob> {
  return {
    soundtrack: soundtrackOf(board),
    sound: soundsOf(board),
    guide: async () => (await import('./guide')).GUIDE,
    hud: rushHud(board),
    view: (renderer) => RushView.build(renderer, board),
  };
}
