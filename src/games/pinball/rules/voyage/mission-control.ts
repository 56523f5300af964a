// Starts, times, judges and ends whichever mission is running.
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { heldBall, SAUCER_CENTRE } from '../saucer';
import { pay, report, type Tick } from '../tick';
import type { Feature } from './feature';
import { MISSIONS } from './missions';
import type { Progress } from './missions/mission';
import type { Shot } from './shots';
import type { Attempt, Voyage } from './state';

/** The saucer holds the ball this long, so that the player can read what to do. */
const BRIEFING = ticks(2.6);
/** A shot that was lit when the ball set out still counts when it arrives. */
const GRACE_SECONDS = 1.2;
/** Each finished mission pays this much more than the last. */
const MISSION_POINTS = 250_000;

export function progressOf({ made, last, ticks: clock }: Attempt, secondsAgo = 0): Progress {
  return { made, last, seconds: Math.max(0, clock * TICK_SECONDS - secondsAgo) };
}

export function startMission(tick: Tick, voyage: Voyage): void {
  const index = voyage.nextMission;
  voyage.turn.mission = { index, ticks: 0, made: 0, last: null };
  tick.state.ejectAt = tick.state.tick + BRIEFING;
  report(tick, 'missionStart', SAUCER_CENTRE, index);
}

export function shootInMission(
  tick: Tick,
  voyage: Voyage,
  attempt: Attempt,
  shot: Shot,
  at: Point,
): void {
  const { index } = attempt;
  const mission = itemAt(MISSIONS, index);
  const wasLit = (ago: number): boolean => mission.lit(progressOf(attempt, ago)).includes(shot);
  if (!wasLit(0) && !wasLit(GRACE_SECONDS)) return;
  pay(tick, 'missionShot', at, mission.worth(progressOf(attempt)), attempt.made);
  attempt.last = shot;
  if (++attempt.made < mission.goal) return;
  voyage.finished[index] = true;
  endMission(voyage);
  pay(tick, 'missionDone', at, MISSION_POINTS * ++voyage.missions, index);
}

/** Finished or not, the next offer is a different mission, while there is one. */
export function endMission(voyage: Voyage): void {
  const { finished, turn } = voyage;
  if (!turn.mission) return;
  const later = finished.indexOf(false, turn.mission.index + 1);
  voyage.nextMission = later < 0 ? Math.max(0, finished.indexOf(false)) : later;
  turn.mission = null;
}

export const MISSION_CONTROL: Feature = {
  onEvent(_tick, voyage, { type }) {
    if (type === 'ballLost') endMission(voyage);
  },
  update(tick, voyage) {
    const { mission } = voyage.turn;
    if (!mission || heldBall(tick.state)) return;
    if (++mission.ticks < ticks(itemAt(MISSIONS, mission.index).seconds)) return;
    endMission(voyage);
    report(tick, 'missionFailed', SAUCER_CENTRE, mission.index);
  },
};
