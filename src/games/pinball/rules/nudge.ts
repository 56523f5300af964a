// A nudge moves the cabinet, which rings on its legs. It does not push the balls: they keep their
// course while the table moves under them, and only what they touch can change it.
import { itemAt } from '../../../sim/data';
import { TAU, type Point } from '../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { NUDGE_ACTIONS, type PinballInput } from './actions';
import { FIELD } from './table/units';
import type { Tick } from './table/table';
import { report } from './tick';

/** The way that each of `NUDGE_ACTIONS` moves the table. */
const DIRECTIONS: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
const SHOVE = { acceleration: 30, length: ticks(0.025), recovery: ticks(0.15) };
/** In radians a second, and as a share of critical damping. */
const RINGING = 7 * TAU;
const DAMPING = 0.3;
/** By then it has stopped, to the micrometre. */
const RING_OUT = ticks(1);

function springBack(offset: number, speed: number): number {
  return -RINGING * (RINGING * offset + 2 * DAMPING * speed);
}

function pressedNudge({ pressed }: PinballInput): number {
  for (let index = 0; index < NUDGE_ACTIONS.length; index++)
    if (pressed[itemAt(NUDGE_ACTIONS, index)]) return index;
  return -1;
}

export function swayCabinet(tick: Tick, input: PinballInput): void {
  const { state } = tick;
  const { sway } = state;
  const pressed = pressedNudge(input);
  if (pressed >= 0 && state.tick - sway.nudgedAt >= SHOVE.recovery) {
    sway.nudge = pressed;
    sway.nudgedAt = state.tick;
    const x = (FIELD.width * (1 + itemAt(DIRECTIONS, pressed).x)) / 2;
    report(tick, 'nudge', { x, y: 0 }, pressed);
  }
  const since = state.tick - sway.nudgedAt;
  if (since >= RING_OUT) {
    sway.x = sway.y = sway.vx = sway.vy = sway.ax = sway.ay = 0;
    return;
  }
  const way = itemAt(DIRECTIONS, sway.nudge);
  const shove = since < SHOVE.length ? SHOVE.acceleration : 0;
  sway.ax = way.x * shove + springBack(sway.x, sway.vx);
  sway.ay = way.y * shove + springBack(sway.y, sway.vy);
  sway.vx += sway.ax * TICK_SECONDS;
  sway.vy += sway.ay * TICK_SECONDS;
  sway.x += sway.vx * TICK_SECONDS;
  sway.y += sway.vy * TICK_SECONDS;
}
