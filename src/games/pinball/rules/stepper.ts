import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import type { Stepper } from '../../../sim/rules';
import { ignoreEvent } from '../../../sim/run';
import { TICK_SECONDS } from '../../../sim/time';
import type { Action, PinballInput } from './actions';
import { drain } from './drain';
import type { PinballEvent } from './events';
import { handleHit } from './hits';
import type { Knob, PinballTuning } from './knobs';
import { swayCabinet } from './nudge';
import { rollCaptives } from './parts/captive';
import { turnDiscs } from './parts/disc';
import { swingDiverters } from './parts/diverter';
import { raiseBanks } from './parts/drop-target';
import { powerFlippers } from './parts/flipper';
import { powerMagnets } from './parts/magnet';
import { collideOnRamps, rideRamp } from './parts/ramp';
import { holdInSaucer } from './parts/saucer';
import { turnSpinners } from './parts/spinner';
import { Physics } from './physics/world';
import { updatePlunger } from './plunger';
import { rescueIfStuck } from './rescue';
import type { Ball, PinballState } from './state';
import type { Table, Tick } from './table/table';
import { runThreeBall } from './three-ball';

/** How fast a ball sinks back to the playfield off the end of a ramp, in m/s. */
const SINK_SPEED = 0.45;

/** One tick of pinball, in order. */
export class PinballStepper implements Stepper<PinballState, PinballEvent, Knob, Action> {
  private readonly physics: Physics;
  private readonly startPoints: Point[] = [];
  /** This tick's events, until the three-ball features have handled them. */
  private readonly pending: PinballEvent[] = [];
  private listener: (event: PinballEvent) => void = ignoreEvent;
  private readonly emit = (event: PinballEvent): void => {
    this.pending.push(event);
    this.listener(event);
  };

  constructor(private readonly table: Table) {
    this.physics = new Physics(table, handleHit);
  }

  step(
    state: PinballState,
    inputs: readonly PinballInput[],
    tuning: PinballTuning,
    emit: (event: PinballEvent) => void,
  ): void {
    const tick: Tick = { state, tuning, table: this.table, emit: this.emit };
    const { balls, threeBall } = state;
    this.listener = emit;
    this.pending.length = 0;
    state.tick++;
    powerFlippers(tick, itemAt(inputs, 0));
    updatePlunger(tick, itemAt(inputs, 0));
    if (threeBall) swayCabinet(tick, itemAt(inputs, 0));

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
    rollCaptives(tick);
    turnSpinners(tick);
    raiseBanks(tick);
    powerMagnets(tick);
    turnDiscs(tick);
    swingDiverters(tick);
    drain(tick);
    if (threeBall) runThreeBall(tick, threeBall, this.pending);
  }
}

function followBall(tick: Tick, ball: Ball, was: Point): void {
  switch (ball.place) {
    case 'ramp':
      rideRamp(tick, ball);
      return rescueIfStuck(tick, ball);
    case 'saucer':
      return holdInSaucer(tick, ball);
    case 'playfield':
      ball.height = Math.max(0, ball.height - SINK_SPEED * TICK_SECONDS);
      for (const sensor of tick.table.sensors.near(ball))
        if (ball.place === 'playfield') sensor.sense(tick, ball, was);
      rescueIfStuck(tick, ball);
  }
}
