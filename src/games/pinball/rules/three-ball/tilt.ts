// Each nudge swings a plumb bob. Two touches of its ring are warnings, and the third is a tilt.
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { NEVER } from '../never';
import type { Tick } from '../table/table';
import { report } from '../tick';
import type { Feature } from './feature';
import { endMission } from './missions';
import type { ThreeBall } from './state';

export const WARNINGS = 2;
/** A bob at rest takes two nudges without touching, and needs about two seconds to shed each. */
const SWING_PER_NUDGE = 0.48;
const CALMING_PER_SECOND = 0.22;
const WIDEST_SWING = 1.2;
/** A warning gives the player this long to stop. */
const WARNING_GAP = ticks(0.6);

/** Every ball that is in play is sent to the drain, those of a multiball's lock included. */
function tilt(tick: Tick, threeBall: ThreeBall): void {
  const { turn } = threeBall;
  endMission(threeBall);
  turn.skillShot = null;
  turn.isLocking = turn.isSaveWaiting = false;
  turn.saveUntil = turn.combo.until = NEVER;
  turn.kickbacksLit.fill(false);
  turn.owed = 0;
  turn.isTilted = turn.autoLaunches = true;
  for (const { saucer } of tick.state.balls) saucer.ejectAt = tick.state.tick;
}

export const TILT: Feature = {
  onEvent(tick, threeBall, event) {
    const { turn } = threeBall;
    const now = tick.state.tick;
    if (event.type !== 'nudge' || turn.count) return;
    turn.swing = Math.min(WIDEST_SWING, turn.swing + SWING_PER_NUDGE);
    if (turn.swing < 1 || now - turn.warnedAt < WARNING_GAP) return;
    turn.warnedAt = now;
    if (turn.warnings < WARNINGS) return report(tick, 'tiltWarning', event, turn.warnings++);
    tilt(tick, threeBall);
    report(tick, 'tilt', event);
  },
  update(_tick, { turn }) {
    turn.swing = Math.max(0, turn.swing - CALMING_PER_SECOND * TICK_SECONDS);
  },
};
