// Four kills of one colour in a row drop a capsule, which holds that colour's weapon.
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import { SHIP } from '../field';
import { GUNS } from '../guns';
import { COLOURS, type Colour } from '../kinds';
import { GATHER_REACH, sinkPickup, SLOWEST_SINK, WAIT_TICKS } from '../pickups';
import { remove, type Gun } from '../state';
import { sweepCircle } from '../sweeps';
import { announceBonus } from './chain';
import type { Capsule, Play } from './state';
import { levelOf } from './upgrades';

export const STREAK = 4;
export const WEAPONS: Readonly<Record<Colour, Gun>> = {
  pink: 'spread',
  green: 'ricochet',
  orange: 'piercing',
  violet: 'rapid',
};
const POINTS = 400;
const SECONDS = { usual: 8, big: 12 };

/** A streak waits while the last one's weapon is falling or in use. */
export function noteColour(play: Play, colour: Colour, at: Point): void {
  const { state, emit } = play;
  const { streak } = state;
  if (state.weapon || state.capsules.length > 0) return;
  streak.count = streak.colour === colour ? streak.count + 1 : 1;
  streak.colour = colour;
  if (streak.count < STREAK) return;
  streak.count = 0;
  state.capsules.push({
    id: state.nextId++,
    x: clamp(at.x, -SHIP.limit, SHIP.limit),
    y: Math.max(at.y, SHIP.y),
    vx: 0,
    vy: -SLOWEST_SINK,
    colour,
    left: WAIT_TICKS,
  });
  announceBonus(play, 'colours', at, POINTS);
  emit(eventAt('capsule', at, { index: COLOURS.indexOf(colour) }));
}

function arm({ state, emit }: Play, capsule: Capsule): void {
  const seconds = state.gear.hasBigCrates ? SECONDS.big : SECONDS.usual;
  const left = ticks(seconds * (1 + levelOf(state, 'battery') / 2));
  const gun = WEAPONS[capsule.colour];
  state.weapon = { gun, left, ticks: left };
  emit(eventAt('weapon', capsule, { index: GUNS.indexOf(gun) }));
}

export function moveCapsules(play: Play): void {
  const { state, tuning } = play;
  for (let index = state.capsules.length - 1; index >= 0; index--) {
    const capsule = itemAt(state.capsules, index);
    const hasExpired = sinkPickup(capsule, tuning.gravity);
    const isTaken = state.ships.some((ship) => sweepCircle(capsule, ship, GATHER_REACH) <= 1);
    if (isTaken) arm(play, capsule);
    if (isTaken || hasExpired) remove(state.capsules, capsule);
  }
}
