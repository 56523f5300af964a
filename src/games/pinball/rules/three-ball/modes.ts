// One thing at a time: a shot belongs to the multiball or mission that is running, and with neither
// it may start the next.
import { makes } from '../table/shots';
import type { Table } from '../table/table';
import type { Feature } from './feature';
import { beginLock } from './locks';
import { shootInMission, startMission } from './missions';
import { shootInMultiball, startWizardMode } from './multiball';
import type { ThreeBall } from './state';

export interface Offer {
  kind: 'wizard' | 'lock' | 'mission';
  shot: string;
}

/** What can be started, and where. Where two share a shot, it starts the first. */
export function offersOf(
  { rules: { missions, lock } }: Table,
  { finished, locksLit }: ThreeBall,
): Offer[] {
  const offers: Offer[] = [];
  if (missions?.wizard && finished.every(Boolean))
    offers.push({ kind: 'wizard', shot: missions.startAt });
  if (lock && locksLit > 0) offers.push({ kind: 'lock', shot: lock.saucer });
  if (missions) offers.push({ kind: 'mission', shot: missions.startAt });
  return offers;
}

const STARTS = { wizard: startWizardMode, lock: beginLock, mission: startMission };

export const MODES: Feature = {
  onEvent(tick, threeBall, event) {
    const { mission, multiball, isLocking } = threeBall.turn;
    if (!event.shot || isLocking) return;
    if (multiball) return shootInMultiball(tick, multiball, event);
    if (mission) return shootInMission(tick, threeBall, mission, event);
    const offer = offersOf(tick.table, threeBall).find(({ shot }) =>
      makes(tick.table, event, shot),
    );
    // A mission that is its own start would never let go.
    if (offer && event.type !== 'missionDone') STARTS[offer.kind](tick, threeBall, event);
  },
};
