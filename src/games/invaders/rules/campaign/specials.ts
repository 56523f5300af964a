// What a mirror, a carrier and a sniper do, each on a cycle of its own.
import { ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import { SHIP } from '../field';
import { SPECIES } from '../kinds';
import { nearestShip } from '../ship';
import { aimRay, leadOf } from './rays';
import { newRaider } from './squads';
import type { Play, Raider } from './state';

/** A mirror's shield is up for the first part of its cycle, and down for the rest. */
export const MIRROR_TICKS = { shielded: ticks(2), cycle: ticks(3.6) };
export const LAUNCH_TICKS = ticks(3.5);
const SNIPE_TICKS = ticks(2.8);

export function hasShieldUp({ kind, cycle }: Raider): boolean {
  return kind === 'mirror' && cycle < MIRROR_TICKS.shielded;
}

/** It is born at its parent's underside, heading for `side`. */
export function addMite({ state }: Play, parent: Raider, side: number): void {
  const y = parent.y - SPECIES[parent.kind].radius + SPECIES.mite.radius;
  const mite = newRaider(state, 'mite', { x: parent.x + side * SPECIES.mite.radius, y });
  mite.side = side;
  state.aliens.push(mite);
}

/** Call in every tick. */
export function useSpecial(play: Play, alien: Raider): void {
  const { kind, role } = alien;
  if (kind === 'mirror') alien.cycle = (alien.cycle + 1) % MIRROR_TICKS.cycle;
  if (alien.presence < 1) return;
  if (kind === 'carrier' && role === 'marching' && ++alien.cycle >= LAUNCH_TICKS) {
    alien.cycle = 0;
    addMite(play, alien, alien.x > 0 ? -1 : 1);
    play.emit(eventAt('launch', alien));
  } else if (kind === 'sniper' && role !== 'drifting' && ++alien.cycle >= SNIPE_TICKS) {
    alien.cycle = 0;
    const here = nearestShip(play.state, alien).x;
    const ahead = leadOf(play.state, alien);
    aimRay(play, 'snipe', alien, here);
    if (Math.abs(ahead - here) > SHIP.radius) aimRay(play, 'snipe', alien, ahead);
  }
}
