// A coil at the foot of the left outlane. It fires once, and I-O-N lights it again.
import { length } from '../../../../sim/math';
import { KICKBACK_COIL } from '../table/layout';
import { metres, toField } from '../table/units';
import { report } from '../tick';
import type { Feature } from './feature';

const COIL = toField(KICKBACK_COIL);
/** The kick would lift a ball this many metres at any gravity, which lands it on the right flipper. */
const LIFT = 0.22;

export const KICKBACK: Feature = {
  onEvent(tick, { turn }, event) {
    if (event.type !== 'standupsDone' || turn.isKickbackLit) return;
    turn.isKickbackLit = true;
    report(tick, 'kickbackLit', COIL);
  },
  update(tick, { turn }) {
    if (!turn.isKickbackLit) return;
    for (const ball of tick.state.balls) {
      if (ball.vy >= 0 || length(ball.x - COIL.x, ball.y - COIL.y) > metres(KICKBACK_COIL.radius))
        continue;
      ball.x = COIL.x;
      ball.vx = ball.spin = 0;
      ball.vy = Math.sqrt(2 * tick.tuning.gravity * LIFT);
      turn.isKickbackLit = false;
      return report(tick, 'kickback', ball, 0, ball.vy);
    }
  },
};
