// Misses are counted, and enough of them bring a volley of new bubbles from the edges. In late rounds so does the tide.
import { itemAt } from '../../../sim/data';
import { direction, distance } from '../../../sim/math';
import { between, pick, shuffled, type Random } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import { dealAtRandom } from './dealer';
import { eventAt } from './events';
import type { SpinnerTuning } from './knobs';
import type { Play, SpinnerState, Tide } from './state';
import { HUB, PORTS } from './tank';

/** By round. Later rounds keep the last. */
const SIZES = [0, 2, 4, 6];
const SPEED = 15;
const WARNING_TICKS = ticks(0.4);
const STAGGER_TICKS = ticks(0.09);
/** They aim beside the hub, so that they push; but by less than a bubble, so that none misses. */
const AIM_OFFSET = { min: 0.55, max: 0.95 };
/** Each period is a share of the last, for the rest of the game, so that in the end nobody keeps up. */
const TIDE = { fromRound: 8, first: ticks(20), share: 0.94, shortest: ticks(1), warning: ticks(2) };

export function choosePorts(random: Random, round: number): number[] {
  const size = itemAt(SIZES, Math.min(round, SIZES.length) - 1);
  return shuffled(random, [...PORTS.keys()]).slice(0, size);
}

export function missesAllowed(tuning: SpinnerTuning): number {
  return Math.round(tuning.missesPerVolley);
}

/** How many more misses bring the next volley, or null in a round that has none. */
export function missesLeft({ volleys }: SpinnerState, tuning: SpinnerTuning): number | null {
  return volleys.ports.length === 0 ? null : Math.max(1, missesAllowed(tuning) - volleys.misses);
}

/** Whether the ports should warn of it. */
export function isVolleyDue(state: SpinnerState, tuning: SpinnerTuning): boolean {
  return missesLeft(state, tuning) === 1 || (state.tide?.left ?? Infinity) < TIDE.warning;
}

/** A new round has a whole period before its first. */
export function tideFor({ round, tide }: SpinnerState): Tide | null {
  const period = tide?.period ?? TIDE.first;
  return round < TIDE.fromRound ? null : { period, left: period };
}

export function followTide(play: Play): void {
  const { state } = play;
  if (!state.tide || --state.tide.left > 0) return;
  const period = Math.max(TIDE.shortest, Math.round(state.tide.period * TIDE.share));
  state.tide = { period, left: period };
  sendVolley(play);
}

export function countMiss(play: Play): void {
  const { state, tuning, emit } = play;
  const left = missesLeft(state, tuning);
  if (left === null) return;
  if (left === 1) return sendVolley(play);
  state.volleys.misses++;
  emit(eventAt('countdown', HUB, { strength: 1 / (left - 1) }));
}

function sendVolley({ state, emit }: Play): void {
  const { volleys, random } = state;
  const swirl = pick(random, [-1, 1]);
  for (const [place, index] of volleys.ports.entries()) {
    const port = itemAt(PORTS, index);
    const aside = (swirl * between(random, AIM_OFFSET.min, AIM_OFFSET.max)) / distance(port, HUB);
    const heading = direction(port, { x: -port.y * aside, y: port.x * aside });
    state.flyers.push({
      id: state.nextId++,
      colour: dealAtRandom(state),
      type: 'plain',
      x: port.x,
      y: port.y,
      vx: heading.x * SPEED,
      vy: heading.y * SPEED,
      kind: 'incoming',
      bounces: 0,
      age: -WARNING_TICKS - place * STAGGER_TICKS,
    });
  }
  state.volleys = { misses: 0, ports: choosePorts(random, state.round) };
  emit(eventAt('volley', HUB));
}
