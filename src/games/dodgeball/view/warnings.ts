// The signs on the floor that tell of what is about to be thrown.
import { Color } from 'three';
import { clamp } from '../../../sim/math';
import { BALL_RADIUS, START_X } from '../rules/court';
import type { Throw } from '../rules/state';
import { SIGNAL_SECONDS } from '../rules/throws';
import { CALL_SECONDS, gapAhead, HALF_GAP } from '../rules/volleys';
import type { Decals } from './decals';
import { SAFE, WARNING } from './palette';
import type { Moment } from './scene-builder';

const WARNING_LENGTH = { throw: 4.2, volley: 5.5 };
const INKS = { warning: new Color(WARNING), safe: new Color(SAFE) };

/** From just above 0 when a throw is signalled to 1 as it leaves. */
export function chargeOf({ wait, isInVolley }: Throw): number {
  return clamp(1 - wait / (isInVolley ? CALL_SECONDS : SIGNAL_SECONDS), 0.05, 1);
}

/** An arrow along each coming throw's first metres, and a lane through a volley's gap. */
export function drawWarnings(decals: Decals, { state }: Moment): void {
  const { throws, player, outcome } = state;
  if (outcome) return;
  const gap = gapAhead(state, player.x);
  if (gap !== null) {
    const halfWidth = HALF_GAP - BALL_RADIUS;
    decals.ink(INKS.safe, 1.6, 0.75).strip('LANE', -START_X, gap, 0, 2 * START_X, halfWidth);
  }
  for (const each of throws) {
    const charge = chargeOf(each);
    const length = WARNING_LENGTH[each.isInVolley ? 'volley' : 'throw'] * (0.55 + 0.45 * charge);
    const heading = Math.atan2(each.slope, -1);
    decals.ink(INKS.warning, 1 + 0.5 * charge, 0.8 + 0.2 * charge);
    decals.strip('ARROWS', START_X - 0.2, each.y, heading, length, BALL_RADIUS * 0.85);
  }
}
