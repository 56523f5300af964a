import { tone } from '../../src/audio/voices';
import type { Presentation } from '../../src/games/contract/game';
import type { DotEvent, DotState } from './rules';
import { DotView } from './view';

export const presentation: Presentation<DotState, DotEvent, 'gravity'> = {
  view: DotView.build,
  sound: () => ({ voices: [tone('sine', 880, 0.1, 0.3)], pan: 0, level: 1 }),
};

/** Every course looks the same. A game whose stages differ builds its view from the file. */
export const presentationFor = (): typeof presentation => presentation;
