import type { Presentation } from '../../contract/game';
import type { MatchEvent } from '../rules/tournament/events';
import type { Knob } from '../rules/tournament/knobs';
import { isVersus, VERSUS, type Match } from '../rules/tournament/plan';
import type { MatchState } from '../rules/tournament/state';
import { MatchView } from '../view/tournament';
import { matchHud, versusHud } from './hud';
import { soundtrackOf } from './music';
import { soundsOf } from './sounds';

export function presentationFor(match: Match): Presentation<MatchState, MatchEvent, Knob> {
  return {
    soundtrack: soundtrackOf(match),
    sound: soundsOf(match),
    guide: async () =>
      (await import('./guide'))[isVersus(match) ? 'VERSUS_GUIDE' : 'TOURNAMENT_GUIDE'],
    hud: isVersus(match) ? versusHud : matchHud(match),
    view: (renderer) => MatchView.build(renderer, match),
  };
}

export const versusPresentation = presentationFor(VERSUS);
