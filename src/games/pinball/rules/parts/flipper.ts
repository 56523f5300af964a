// A bat on a pivot. `physics/flipper-body.ts` moves it.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { atan2, cos, DEGREE, distance, sin, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import type { PinballInput } from '../actions';
import { NEVER } from '../never';
import { isTilted, type FlipperState, type PinballState } from '../state';
import { BALL_RADIUS } from '../table/cabinet';
import { choice, NAMED, number, PLACE } from '../table/fields';
import type { Flipper, Table, Tick } from '../table/table';
import { metres, toField } from '../table/units';
import { report } from '../tick';
import { defineKind } from './kind';

/** In millimetres. */
export const BAT = { baseRadius: 12, tipRadius: 7 } as const;
/** The briefest tap still powers most of a stroke. */
const SHORTEST_PULSE = ticks(0.025);
/** A flip that comes sooner after the last has only this share of the strength. */
export const RECOVERY_SECONDS = 0.3;
const WEAK_SHARE = 0.4;
/**
 * After so many flips that each came within `seconds` of the last, a flipper needs that long to recover,
 * and is weaker still until it has. So no steady rhythm plays well.
 */
const DRUMMING = { flips: 3, seconds: 0.6, share: 0.25 };
/** How long the HUD says so. */
const DRUMMING_NOTICE = ticks(1);
const HAND = choice('left', 'right');

/** By default, the side of the table that it is on. */
export function sideOf({ side, x = 0 }: { side?: 'left' | 'right'; x?: number }): 'left' | 'right' {
  return side ?? (x > 0 ? 'right' : 'left');
}

export const FLIPPER = defineKind(
  v.strictObject({
    kind: v.literal('flipper'),
    ...NAMED,
    ...PLACE,
    side: v.optional(HAND),
    button: v.optional(HAND),
    length: v.optional(number(30, 90), 68),
    /** In degrees: how far above level it points at rest, and how far it turns. */
    rest: v.optional(number(-180, 180), -30),
    swing: v.optional(number(10, 90), 53.5),
  }),
  (flipper, { flippers }) => {
    const { id, index, length, rest, swing } = flipper;
    const side = sideOf(flipper);
    flippers.push({
      id,
      index,
      pivot: toField(flipper),
      side: side === 'left' ? -1 : 1,
      button: flipper.button ?? side,
      length: metres(length),
      reach: metres(length + BAT.tipRadius + BALL_RADIUS),
      restLift: rest * DEGREE,
      raisedLift: (rest + swing) * DEGREE,
    });
  },
);

export function restingFlipper({ side, restLift }: Flipper): FlipperState {
  const halfTurn = (-side * restLift) / 2;
  return {
    halfSine: sin(halfTurn),
    halfCosine: cos(halfTurn),
    spin: 0,
    powered: false,
    pressedAt: NEVER,
    flippedAt: NEVER,
    quickFlips: 0,
    strength: 1,
  };
}

export function powerFlippers(tick: Tick, input: PinballInput): void {
  const { state, table } = tick;
  for (let index = 0; index < state.flippers.length; index++) {
    const flipper = itemAt(state.flippers, index);
    const { button, pivot } = itemAt(table.flippers, index);
    if (input.pressed[button]) flipper.pressedAt = state.tick;
    const isPressed = input.held[button] || state.tick - flipper.pressedAt < SHORTEST_PULSE;
    const powered = isPressed && !isTilted(state);
    if (powered === flipper.powered) continue;
    flipper.powered = powered;
    report(tick, powered ? 'flipperUp' : 'flipperDown', pivot, index);
    if (!powered) continue;
    const share = flipper.quickFlips >= DRUMMING.flips ? DRUMMING.share : WEAK_SHARE;
    const isQuick = state.tick - flipper.flippedAt < ticks(DRUMMING.seconds);
    flipper.strength = recoveryOf(state, index) > 0 ? share : 1;
    flipper.quickFlips = isQuick ? flipper.quickFlips + 1 : 0;
    flipper.flippedAt = state.tick;
    if (flipper.strength < 1) report(tick, 'weakFlip', pivot, index);
  }
}

/** 1 as a flipper flips, falling to 0 when its next flip will be at full strength. */
export function recoveryOf({ flippers, tick }: PinballState, index: number): number {
  const { flippedAt, quickFlips } = itemAt(flippers, index);
  const seconds = quickFlips >= DRUMMING.flips ? DRUMMING.seconds : RECOVERY_SECONDS;
  return Math.max(0, 1 - (tick - flippedAt) / ticks(seconds));
}

/** The same, but only after a flip that was itself weak. */
export function weaknessOf(state: PinballState, index: number): number {
  return itemAt(state.flippers, index).strength < 1 ? recoveryOf(state, index) : 0;
}

export function isDrumming({ flippers, tick }: PinballState): boolean {
  return flippers.some(
    ({ quickFlips, flippedAt }) =>
      quickFlips > DRUMMING.flips && tick - flippedAt < DRUMMING_NOTICE,
  );
}

/** The direction from pivot to tip, anticlockwise from the x axis. */
export function flipperAngle(
  { flippers }: Pick<PinballState, 'flippers'>,
  { index, side }: Flipper,
): number {
  const { halfSine, halfCosine } = itemAt(flippers, index);
  return 2 * atan2(halfSine, halfCosine) + (side < 0 ? 0 : Math.PI);
}

export function isCradled(table: Table, { flippers }: PinballState, ball: Point): boolean {
  for (const { index, pivot, reach } of table.flippers)
    if (itemAt(flippers, index).powered && distance(ball, pivot) < reach) return true;
  return false;
}
