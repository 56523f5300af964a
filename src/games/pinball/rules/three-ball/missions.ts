// Starts, times, judges and ends whichever mission is running.
import { itemAt } from '../../../../sim/data';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import type { PinballEvent } from '../events';
import { heldBall, holdLonger } from '../parts/saucer';
import { advanceRules } from '../scoring';
import { isInPlungerLane, type PinballState } from '../state';
import type { Mission } from '../table/modes-schema';
import { madeAmong } from '../table/shots';
import type { Table, Tick } from '../table/table';
import { MID_FIELD } from '../table/units';
import { pay, report } from '../tick';
import type { Feature } from './feature';
import type { Attempt, ThreeBall } from './state';

/** A saucer holds the ball this long, so that the player can read what to do. */
const BRIEFING = ticks(2.6);
/** A shot that was lit when the ball set out still counts when it arrives. */
const GRACE_SECONDS = 1.2;
/** A roving shot stays this long at each place, and jumps this many on when it is caught. */
const ROVING = { seconds: 4, escape: 2 };

export function missionAt({ rules }: Table, index: number): Mission {
  return itemAt(rules.missions?.list ?? [], index);
}

export function litInMission(
  { shots, order }: Mission,
  attempt: Attempt,
  secondsAgo = 0,
): readonly string[] {
  const { made, last } = attempt;
  const seconds = Math.max(0, attempt.ticks * TICK_SECONDS - secondsAgo);
  switch (order) {
    case 'any':
      return shots;
    case 'listed':
      return [itemAt(shots, made % shots.length)];
    case 'alternating':
      return shots.length > 1 ? shots.filter((shot) => shot !== last) : shots;
    case 'roving': {
      const place = Math.floor(seconds / ROVING.seconds) + ROVING.escape * made;
      return [itemAt(shots, place % shots.length)];
    }
  }
}

/** What its next lit shot pays. A value falls ten times a second. */
export function worthInMission({ score, rise, fallPerSecond }: Mission, attempt: Attempt): number {
  const tenths = Math.floor(10 * (attempt.ticks * TICK_SECONDS));
  return Math.max(0, score + rise * attempt.made - Math.round((fallPerSecond * tenths) / 10));
}

export function startMission(tick: Tick, threeBall: ThreeBall, event: PinballEvent): void {
  const index = threeBall.nextMission;
  threeBall.turn.mission = { index, startedAt: tick.state.tick, ticks: 0, made: 0, last: null };
  holdLonger(tick, BRIEFING);
  report(tick, 'missionStart', event, index);
}

export function shootInMission(
  tick: Tick,
  threeBall: ThreeBall,
  attempt: Attempt,
  event: PinballEvent,
): void {
  const { table } = tick;
  const { index } = attempt;
  const mission = missionAt(table, index);
  const shot =
    madeAmong(table, event, litInMission(mission, attempt)) ??
    madeAmong(table, event, litInMission(mission, attempt, GRACE_SECONDS));
  // What starts a mission cannot also finish it, or rules could start and finish it for ever.
  if (!shot || attempt.startedAt === tick.state.tick) return;
  pay(tick, 'missionShot', event, worthInMission(mission, attempt), attempt.made);
  attempt.last = shot;
  if (++attempt.made < mission.goal) return;
  threeBall.finished[index] = true;
  endMission(threeBall);
  const points = (table.rules.missions?.score ?? 0) * ++threeBall.missions;
  pay(tick, 'missionDone', event, points, index, 0, mission.id);
  if (mission.id) advanceRules(tick, mission.id, event);
}

/** Finished or not, the next offer is a different mission, while there is one. */
export function endMission(threeBall: ThreeBall): void {
  const { finished, turn } = threeBall;
  if (!turn.mission) return;
  const later = finished.indexOf(false, turn.mission.index + 1);
  threeBall.nextMission = later < 0 ? Math.max(0, finished.indexOf(false)) : later;
  turn.mission = null;
}

/** The clock stops while a saucer holds a ball, and from a lock until a ball is back in play. */
function isPaused(state: PinballState, { turn }: ThreeBall): boolean {
  if (turn.multiball) return state.balls.every(({ place }) => place === 'saucer');
  const awaitsPlunge = !turn.autoLaunches && state.balls.every(isInPlungerLane);
  return awaitsPlunge || heldBall(state) !== undefined;
}

export const MISSIONS: Feature = {
  onEvent(_tick, threeBall, { type }) {
    if (type === 'ballLost') endMission(threeBall);
  },
  update(tick, threeBall) {
    const { mission } = threeBall.turn;
    if (!mission || isPaused(tick.state, threeBall)) return;
    if (++mission.ticks < ticks(missionAt(tick.table, mission.index).seconds)) return;
    endMission(threeBall);
    report(tick, 'missionFailed', MID_FIELD, mission.index);
  },
};
