import { panned, type Cue } from '../../audio/voices';
import { ALIEN_EFFECTS } from './audio/alien-effects';
import { BOSS_EFFECTS } from './audio/boss-effects';
import type { Effect } from './audio/effects';
import { SHIP_EFFECTS } from './audio/ship-effects';
import type { EventType, InvadersEvent } from './rules/events';
import { HALF_WIDTH } from './rules/field';

const STEREO_WIDTH = 0.65;

const EFFECTS: Readonly<Record<EventType, Effect>> = {
  ...SHIP_EFFECTS,
  ...ALIEN_EFFECTS,
  ...BOSS_EFFECTS,
};

export const SOUNDING_EVENTS = Object.keys(EFFECTS);

export function soundOf(event: InvadersEvent): Cue {
  return panned(EFFECTS[event.type](event), event.x / HALF_WIDTH, STEREO_WIDTH);
}
