// Ammo runs out, but never for good: a ship that is dry always has a supply drop on its way.
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';
import { uniform } from '../../../../sim/random';
import { eventAt } from '../events';
import { SHIP } from '../field';
import { GATHER_REACH, sinkPickup, SLOWEST_SINK, WAIT_TICKS } from '../pickups';
import { remove } from '../state';
import { sweepCircle } from '../sweeps';
import type { Play } from './state';

const ROUNDS = { usual: 15, big: 25 };
/** A supply drop comes down beside the ship, toward the middle, so that running dry costs a trip. */
const SUPPLY = { height: 9, aside: 4 };

function dropCrate({ state }: Play, { x, y }: Point, isSupply: boolean): void {
  const rounds = state.gear.hasBigCrates ? ROUNDS.big : ROUNDS.usual;
  state.crates.push({
    id: state.nextId++,
    x: clamp(x, -SHIP.limit, SHIP.limit),
    y: Math.max(y, SHIP.y),
    vx: 0,
    vy: -SLOWEST_SINK,
    rounds,
    isSupply,
    left: WAIT_TICKS,
  });
}

export function maybeDropCrate(play: Play, at: Point): void {
  if (uniform(play.state.random) * 100 < play.tuning.crateRate) dropCrate(play, at, false);
}

export function moveCrates(play: Play): void {
  const { state, tuning, emit } = play;
  const [ship] = state.ships;
  if (state.ammo === 0 && !state.crates.some(({ isSupply }) => isSupply)) {
    const at = { x: ship.x + (ship.x > 0 ? -SUPPLY.aside : SUPPLY.aside), y: SUPPLY.height };
    dropCrate(play, at, true);
    emit(eventAt('supply', at));
  }
  for (let index = state.crates.length - 1; index >= 0; index--) {
    const crate = itemAt(state.crates, index);
    const hasExpired = sinkPickup(crate, tuning.gravity);
    if (sweepCircle(crate, ship, GATHER_REACH) <= 1) {
      state.ammo += crate.rounds;
      emit(eventAt('collect', crate, { amount: crate.rounds }));
      remove(state.crates, crate);
    } else if (hasExpired) {
      remove(state.crates, crate);
    }
  }
}
