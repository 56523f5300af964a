import type { Presentation } from '../contract/game';
import { GUIDE } from './guide';
import { hud } from './hud';
import { musicOf, tensionOf } from './music';
import { SHOWCASE } from './showcase';
import { rollingOf } from './rolling';
import type { PinballEvent } from './rules/events';
import type { Knob } from './rules/knobs';
import type { PinballState } from './rules/state';
import { rulesCard } from './rules-card';
import { soundOf } from './sounds';
import { PinballView } from './view';

export const presentation: Presentation<PinballState, PinballEvent, Knob> = {
  soundtrack(speaker, state) {
    speaker.keepPlaying(musicOf(state), tensionOf(state));
    speaker.keepHumming(rollingOf(state));
  },
  sound: soundOf,
  hud,
  showcase: SHOWCASE,
  widgets: { aside: rulesCard },
  guide: GUIDE,
  view: PinballView.build,
};
