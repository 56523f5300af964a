import type { Show } from '../contract/game';
import { GUIDE, rulesCard } from './guide';
import { hud } from './hud';
import { musicOf, tensionOf } from './music';
import { REEL } from './showcase';
import { rollingOf } from './rolling';
import type { PinballEvent } from './rules/events';
import type { PinballState } from './rules/state';
import { soundOf } from './sounds';
import { PinballView } from './view';

export const show: Show<PinballState, PinballEvent> = {
  music: musicOf,
  tension: tensionOf,
  sound: soundOf,
  hum: rollingOf,
  hud,
  reel: REEL,
  card: rulesCard,
  guide: GUIDE,
  view: PinballView.build,
};
