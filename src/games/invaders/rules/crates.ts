// Ammo runs out, but never for good: a ship that is dry always has a supply drop on its way.
import { itemAt } from '../../../sim/data';
import { clamp, type Point } from '../../../sim/math';
import { uniform } from '../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { eventAt } from './events';
import { CRATE_RADIUS, SHIP } from './field';
import { remove, type Play } from './state';
import { sweepCircle } from './sweeps';

const ROUNDS = { usual: 15, big: 25 };
/** A crate starts at the slowest speed. Under its parachute, its top speed grows with gravity. */
const SINK = { slowest: 2.5, perRootGravity: 1.2 };
export const WAIT_TICKS = ticks(4);
/** A supply drop comes down beside the ship, toward the middle, so that running dry costs a trip. */
const SUPPLY = { height: 9, aside: 4 };
/** The ship's wings gather a crate, though only its body can be hit. */
const GATHER_REACH = SHIP.radius + CRATE_RADIUS + 0.5;

function dropCrate({ state }: Play, { x, y }: Point, isSupply: boolean): void {
  const rounds = state.gear.hasBigCrates ? ROUNDS.big : ROUNDS.usual;
  state.crates.push({
    id: state.nextId++,
    x: clamp(x, -SHIP.limit, SHIP.limit),
    y: Math.max(y, SHIP.y),
    vx: 0,
    vy: -SINK.slowest,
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
  const { ship } = state;
  if (state.ammo === 0 && !state.crates.some(({ isSupply }) => isSupply)) {
    const at = { x: ship.x + (ship.x > 0 ? -SUPPLY.aside : SUPPLY.aside), y: SUPPLY.height };
    dropCrate(play, at, true);
    emit(eventAt('supply', at));
  }
  const fastest = SINK.slowest + SINK.perRootGravity * Math.sqrt(tuning.gravity);
  for (let index = state.crates.length - 1; index >= 0; index--) {
    const crate = itemAt(state.crates, index);
    const isDown = crate.y <= SHIP.y;
    crate.vy = isDown ? 0 : Math.max(-fastest, crate.vy - tuning.gravity * TICK_SECONDS);
    crate.y = Math.max(SHIP.y, crate.y + crate.vy * TICK_SECONDS);
    if (sweepCircle(crate, ship, GATHER_REACH) <= 1) {
      state.ammo += crate.rounds;
      emit(eventAt('collect', crate, { amount: crate.rounds }));
      remove(state.crates, crate);
    } else if (isDown && --crate.left === 0) {
      remove(state.crates, crate);
    }
  }
}
