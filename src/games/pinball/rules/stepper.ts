import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import type { Stepper } from '../../../sim/rules';
import { ignoreEvent } from '../../../sim/run';
import { TICK_SECONDS } from '../../../sim/time';
import type { Action, PinballInput } from './actions';
import { drain } from './drain';
import type { PinballEvent } from './events';
import { powerFlippers } from './flippers';
import { handleHit, resetDropBank } from './hits';
import type { Knob, PinballTuning } from './knobs';
import { swayCabinet } from './nudge';
import { Physics } from './physics/world';
import { updatePlunger } from './plunger';
import { collideOnRamps, rideRamp } from './ramps';
import { rescueIfStuck } from './rescue';
import { catchInSaucer, holdInSaucer } from './saucer';
import type { Ball, PinballState } from './state';
import { tripSwitches, turnSpinner } from './switches';
import type { Tick } from './tick';
import { runVoyage } from './voyage';

/** How fast a ball sinks back to the playfield off the end of a ramp, in m/s. */
const SINK_SPEED = 0.45;

/** One tick of pinball, in order. */
export class PinballStepper implements Stepper<PinballState, PinballEvent, Knob, Action> {
  private readonly physics = new Physics(handleHit);
  private readonly startPoints: Point[] = [];
  /** This tick's events, until the three-ball features have handled them. */
  private readonly pending: PinballEvent[] = [];
  private listener: (event: PinballEvent) => void = ignoreEvent;
  private readonly emit = (event: PinballEvent): void => {
    this.pending.push(event);
    this.listener(event);
  };

  step(
    state: PinballState,
    inputs: readonly PinballInput[],
    tuning: PinballTuning,
    emit: (event: PinballEvent) => void,
  ): void {
    const tick: Tick = { state, tuning, emit: this.emit };
    const { balls, voyage } = state;
    this.listener = emit;
    this.pending.length = 0;
    state.tick++;
    powerFlippers(tick, itemAt(inputs, 0));
    updatePlunger(tick, itemAt(inputs, 0));
    if (voyage) swayCabinet(tick, itemAt(inputs, 0));

    for (let index = 0; index < balls.length; index++) {
      const start = (this.startPoints[index] ??= { x: 0, y: 0 });
      start.x = itemAt(balls, index).x;
      start.y = itemAt(balls, index).y;
    }
    this.physics.move(tick);
    for (let index = 0; index < balls.length; index++) {
      followBall(tick, itemAt(balls, index), itemAt(this.startPoints, index));
    }

    collideOnRamps(tick);
    turnSpinner(tick);
    resetDropBank(tick);
    drain(tick);
    if (voyage) runVoyage(tick, voyage, this.pending);
  }
}

function followBall(tick: Tick, ball: Ball, was: Point): void {
  switch (ball.place) {
    case 'ramp':
      return rideRamp(tick, ball);
    case 'saucer':
      return holdInSaucer(tick, ball);
    case 'playfield':
      ball.height = Math.max(0, ball.height - SINK_SPEED * TICK_SECONDS);
      tripSwitches(tick, ball, was);
      catchInSaucer(tick, ball);
      rescueIfStuck(tick, ball);
  }
}
