// A shot belongs to the multiball and the mission that are running, and with neither it may start one.
// Only a lock that `stacks` can be taken during a mission.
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

/** Whether the next lock would start a multiball that can be stacked on a mission. */
export function isStackLit({ rules: { lock } }: Table, { locks, locksLit }: ThreeBall): boolean {
  return lock?.stacks === true && locksLit > 0 && locks === lock.multiball.balls - 1;
}

/** What can be started, and where. Where two share a shot, it starts the first. */
export function offersOf(table: Table, threeBall: ThreeBall): Offer[] {
  const { missions, lock } = table.rules;
  const offers: Offer[] = [];
  if (lock && threeBall.locksLit > 0) offers.push({ kind: 'lock', shot: lock.saucer });
  if (missions) offers.push({ kind: 'mission', shot: missions.startAt });
  // No mission starts in a multiball, so to stack them it has to come first.
  if (isStackLit(table, threeBall)) offers.reverse();
  if (missions?.wizard && threeBall.finished.every(Boolean))
    offers.unshift({ kind: 'wizard', shot: missions.startAt });
  return offers;
}

const STARTS = { wizard: startWizardMode, lock: beginLock, mission: startMission };

export const MODES: Feature = {
  onEvent(tick, threeBall, event) {
    const { mission, multiball, isLocking } = threeBall.turn;
    if (!event.shot || isLocking) return;
    if (multiball) shootInMultiball(tick, multiball, event);
    if (mission) shootInMission(tick, threeBall, mission, event);
    if (multiball || (mission && !tick.table.rules.lock?.stacks)) return;
    const offer = offersOf(tick.table, threeBall).find(
      ({ kind, shot }) => (!mission || kind === 'lock') && makes(tick.table, event, shot),
    );
    // A mission that is its own start would never let go.
    if (offer && event.type !== 'missionDone') STARTS[offer.kind](tick, threeBall, event);
  },
};
