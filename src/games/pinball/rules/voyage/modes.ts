// One thing at a time: a shot belongs to the multiball or mission that is running, and with neither
// the saucer starts the next.
import type { Feature } from './feature';
import { beginLock } from './locks';
import { shootInMission, startMission } from './mission-control';
import { shootInMultiball, startSupernova } from './multiball';
import { shotOf } from './shots';
import type { Voyage } from './state';

export function saucerOffer({ finished, locksLit }: Voyage): 'wizard' | 'lock' | 'mission' {
  if (finished.every(Boolean)) return 'wizard';
  return locksLit > 0 ? 'lock' : 'mission';
}

const STARTS = { wizard: startSupernova, lock: beginLock, mission: startMission };

export const MODES: Feature = {
  onEvent(tick, voyage, event) {
    const { mission, multiball } = voyage.turn;
    const shot = shotOf(event);
    if (!shot) return;
    if (multiball) shootInMultiball(tick, multiball, shot, event);
    else if (mission) shootInMission(tick, voyage, mission, shot, event);
    else if (shot === 'saucer') STARTS[saucerOffer(voyage)](tick, voyage);
  },
};
