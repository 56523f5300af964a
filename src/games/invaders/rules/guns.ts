import type { Input } from '../../../sim/input';
import { length, type Point } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { eventAt } from './events';
import { SHIP } from './field';
import type { Action } from './ship';
import type { BattlePlay, Gun, Ship } from './state';

/** Where a shot starts, beside the nose, and how far it goes sideways for each metre up. */
interface Barrel {
  offset: number;
  slope: number;
}

interface Design {
  barrels: readonly Barrel[];
  force: number;
  /** Multiplies the fire rate. */
  rate: number;
}

const STRAIGHT = { offset: 0, slope: 0 };
export const WING_BARRELS = [-1, 1].map((side) => ({ offset: side * 0.6, slope: side * 1.3 }));
export const DESIGNS: Readonly<Record<Gun, Design>> = {
  single: { barrels: [STRAIGHT], force: 1, rate: 1 },
  twin: { barrels: [-0.4, 0.4].map((offset) => ({ offset, slope: 0 })), force: 1, rate: 0.9 },
  piercing: { barrels: [STRAIGHT], force: 3, rate: 0.8 },
  spread: {
    barrels: [-0.17, 0, 0.17].map((slope) => ({ offset: slope, slope })),
    force: 1,
    rate: 0.65,
  },
  ricochet: { barrels: [STRAIGHT, ...WING_BARRELS], force: 1, rate: 1 },
  rapid: { barrels: [STRAIGHT], force: 1, rate: 2.2 },
};
export const GUNS = Object.keys(DESIGNS) as Gun[];
/** A press that comes this near the end of a reload is kept until the gun is ready. */
const KEPT_TICKS = ticks(0.15);

export function noseOf({ x, y }: Ship): Point {
  return { x, y: y + SHIP.nose };
}

/** Call in every tick. Returns whether the gun goes off, and if so starts its reload. */
export function pullTrigger(
  ship: Ship,
  { held, pressed }: Input<Action>,
  perSecond: number,
): boolean {
  ship.reload = Math.max(0, ship.reload - 1);
  ship.isTriggered ||= pressed.fire && ship.reload <= KEPT_TICKS;
  if (ship.reload > 0 || !(held.fire || ship.isTriggered)) return false;
  ship.isTriggered = false;
  ship.reload = ticks(1 / perSecond);
  return true;
}

/** Adds shots to the latest round. */
export function addShots(
  { state, tuning }: BattlePlay,
  ship: Ship,
  gun: Gun,
  barrels: readonly Barrel[],
  force: number,
): void {
  for (const { offset, slope } of barrels) {
    const vy = tuning.shotSpeed / length(slope, 1);
    state.shots.push({
      id: state.nextId++,
      x: ship.x + offset,
      y: ship.y + SHIP.nose,
      vx: vy * slope,
      vy,
      gun,
      round: state.fired - 1,
      isCounted: false,
      force,
      banks: 0,
    });
  }
}

/** Any gun uses one round for each pull of the trigger. */
export function fireRound(play: BattlePlay, ship: Ship, gun: Gun, extraForce = 0): void {
  const { barrels, force } = DESIGNS[gun];
  play.state.fired++;
  addShots(play, ship, gun, barrels, force + extraForce);
  play.emit(eventAt('fire', noseOf(ship), { index: GUNS.indexOf(gun) }));
}
