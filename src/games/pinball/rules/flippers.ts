import { itemAt } from '../../../sim/data';
import { atan2, distance, type Point } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { FLIPPER_ACTIONS, type PinballInput } from './actions';
import { isTilted, type Flipper } from './state';
import { BALL_RADIUS, FLIPPER, SIDES, type Side } from './table/layout';
import { metres, toField } from './table/units';
import { report, type Tick } from './tick';

/** The briefest tap still powers most of a stroke. */
const SHORTEST_PULSE = ticks(0.025);

export const PIVOTS = SIDES.map((side) => toField({ x: side * FLIPPER.pivotX, y: FLIPPER.pivotY }));
/** A ball whose centre is farther than this from the pivot cannot touch the flipper. */
export const FLIPPER_REACH = metres(FLIPPER.length + FLIPPER.tipRadius + BALL_RADIUS);

export function powerFlippers(tick: Tick, input: PinballInput): void {
  const { state } = tick;
  for (let index = 0; index < state.flippers.length; index++) {
    const flipper = itemAt(state.flippers, index);
    const action = itemAt(FLIPPER_ACTIONS, index);
    if (input.pressed[action]) flipper.pressedAt = state.tick;
    const isPressed = input.held[action] || state.tick - flipper.pressedAt < SHORTEST_PULSE;
    const powered = isPressed && !isTilted(state);
    if (powered === flipper.powered) continue;
    flipper.powered = powered;
    report(tick, powered ? 'flipperUp' : 'flipperDown', itemAt(PIVOTS, index), index);
  }
}

/** The direction from pivot to tip, anticlockwise from the x axis. */
export function flipperAngle(flipper: Flipper, side: Side): number {
  return 2 * atan2(flipper.halfSine, flipper.halfCosine) + (side < 0 ? 0 : Math.PI);
}

export function isCradled(flippers: readonly Flipper[], ball: Point): boolean {
  for (let index = 0; index < flippers.length; index++)
    if (itemAt(flippers, index).powered && distance(ball, itemAt(PIVOTS, index)) < FLIPPER_REACH)
      return true;
  return false;
}
