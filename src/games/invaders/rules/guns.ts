import type { Input } from '../../../sim/input';
import { length } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { eventAt } from './events';
import { SHIP } from './field';
import type { Action } from './ship';
import type { Gun, Play } from './state';

interface Design {
  /** Where each shot starts, beside the nose, and how far it goes sideways for each metre up. */
  barrels: readonly { offset: number; slope: number }[];
  force: number;
  /** Multiplies the fire rate. */
  rate: number;
}

const STRAIGHT = { offset: 0, slope: 0 };
const DESIGNS: Record<Gun, Design> = {
  single: { barrels: [STRAIGHT], force: 1, rate: 1 },
  twin: { barrels: [-0.4, 0.4].map((offset) => ({ offset, slope: 0 })), force: 1, rate: 0.9 },
  piercing: { barrels: [STRAIGHT], force: 3, rate: 0.8 },
  spread: {
    barrels: [-0.17, 0, 0.17].map((slope) => ({ offset: slope, slope })),
    force: 1,
    rate: 0.65,
  },
};
/** A press that comes this near the end of a reload is kept until the gun is ready. */
const KEPT_TICKS = ticks(0.15);

/** Any gun uses one round for each pull of the trigger. */
export function fireGun({ state, tuning, emit }: Play, { held, pressed }: Input<Action>): void {
  const { ship } = state;
  ship.reload = Math.max(0, ship.reload - 1);
  ship.isTriggered ||= pressed.fire && ship.reload <= KEPT_TICKS;
  if (ship.reload > 0 || !(held.fire || ship.isTriggered)) return;
  const { barrels, force, rate } = DESIGNS[state.gear.gun];
  const nose = { x: ship.x, y: ship.y + SHIP.nose };
  ship.isTriggered = false;
  ship.reload = ticks(1 / (tuning.fireRate * rate));
  if (state.ammo === 0) return emit(eventAt('empty', nose));

  state.ammo--;
  const round = state.fired++;
  for (const { offset, slope } of barrels) {
    const vy = tuning.shotSpeed / length(slope, 1);
    state.shots.push({
      id: state.nextId++,
      x: nose.x + offset,
      y: nose.y,
      vx: vy * slope,
      vy,
      round,
      isCounted: false,
      force,
    });
  }
  emit(eventAt('fire', nose));
}
