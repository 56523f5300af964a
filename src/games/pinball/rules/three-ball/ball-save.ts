// A ball that drains soon after its launch, or early in a multiball, is launched again.
import { ticks } from '../../../../sim/time';
import { NEVER } from '../never';
import { PLUNGER_GATE } from '../table/cabinet';
import { report } from '../tick';
import type { Feature } from './feature';

/** After the lamp goes out, for a ball that was already on its way down. */
const GRACE = ticks(1.5);
const RETURN = ticks(0.5);

export const BALL_SAVE: Feature = {
  onEvent(tick, { turn }, event) {
    const now = tick.state.tick;
    if (event.shot === PLUNGER_GATE && turn.isSaveWaiting) {
      turn.isSaveWaiting = false;
      turn.saveUntil = now + ticks(tick.table.rules.saveSeconds);
    } else if (event.type === 'drain' && now < turn.saveUntil + GRACE) {
      if (!turn.multiball) turn.saveUntil = NEVER;
      turn.owed++;
      turn.serveAt = now + RETURN;
      turn.autoLaunches = true;
      report(tick, 'ballSaved', event);
    }
  },
};
