// Puts the balls that are owed on the plunger, and notices when none is left in play.
import { ticks } from '../../../../sim/time';
import { DRAIN_POINT, spendBall } from '../drain';
import { turnOffLights } from '../lights';
import { passTurn } from '../players';
import { autoLaunch } from '../plunger';
import { isInPlungerLane, isReadyToLaunch, serveBall } from '../state';
import type { Tick } from '../table/table';
import { report } from '../tick';
import type { Feature } from './feature';
import { ballsInPlay } from './multiball';
import { freshTurn } from './start';
import type { ThreeBall } from './state';

/** Between a ball's end and its bonus, and from a serve to the table's own launch. */
const BEFORE_BONUS = ticks(0.9);
const SETTLING = ticks(0.4);

export function nextBall(tick: Tick, threeBall: ThreeBall): void {
  spendBall(tick);
  if (tick.state.outcome) return;
  turnOffLights(tick);
  threeBall.turn = freshTurn(tick.table, threeBall.deals);
  passTurn(tick);
  (tick.state.threeBall as ThreeBall).turn.owed = 1;
}

export const TROUGH: Feature = {
  update(tick, threeBall) {
    const { state } = tick;
    const { turn } = threeBall;
    if (!turn.count && ballsInPlay(state, threeBall) === 0) {
      turn.count = { line: -1, until: state.tick + BEFORE_BONUS };
      report(tick, 'ballLost', DRAIN_POINT);
    }
    if (state.tick < turn.serveAt) return;
    if (turn.owed > 0 && !state.balls.some(isInPlungerLane)) {
      turn.owed--;
      turn.serveAt = state.tick + SETTLING;
      report(tick, 'serve', serveBall(state));
    } else if (turn.autoLaunches && isReadyToLaunch(state)) {
      turn.serveAt = state.tick + SETTLING;
      autoLaunch(tick);
    }
  },
};
