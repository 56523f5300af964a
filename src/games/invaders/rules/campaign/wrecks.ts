// A wreck falls by gravity and bounces by elasticity. Coming down on an alien, it smashes it.
import { itemAt } from '../../../../sim/data';
import { length } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { bounce } from '../bounce';
import { BUNKER_BOTTOM, chipBunker, sweepBunkers } from '../bunkers';
import { strikeCity } from '../city';
import { eventAt } from '../events';
import { FIELD, HALF_WIDTH, SHIP } from '../field';
import { KINDS, SPECIES } from '../kinds';
import { remove, type Moving } from '../state';
import { placeAt } from '../sweeps';
import { earn } from './chain';
import { isHeavy, LONGEST_COMBO, smash } from './kills';
import { isSolid } from './raiders';
import type { Play, Raider, Wreck } from './state';
import { TOLLS } from './tolls';

/** It has burnt away by then, which is how one ends without gravity. */
export const WRECK_TICKS = ticks(9);
/** A bounce that leaves any slower is only a touch: it is not heard, and scores nothing. */
const LEAST_REBOUND = 1.5;
/** For each step of its combo. */
const BOUNCE_POINTS = 25;
const DAMAGE = 3;
/** From the wreck's middle to that of what it touches. */
const WAY = { x: 0, y: 0 };

export function kindIndex({ kind }: Wreck): number {
  return kind ? KINDS.indexOf(kind) : -1;
}

function rebound(play: Play, wreck: Wreck, normalX: number, normalY: number, off?: Moving): void {
  const { elasticity } = play.tuning;
  if (bounce(wreck, normalX, normalY, elasticity, off) * elasticity < LEAST_REBOUND) return;
  const at = { x: wreck.x - normalX * wreck.radius, y: wreck.y - normalY * wreck.radius };
  // Lower down, a ship could rattle it against a wall for points.
  const counts = wreck.y > BUNKER_BOTTOM && wreck.combo < LONGEST_COMBO;
  const points = counts ? earn(play.state, BOUNCE_POINTS * ++wreck.combo) : 0;
  play.emit(eventAt('bounce', at, { index: kindIndex(wreck), points }));
}

/** How far they overlap, if they do. It then sets `WAY`. */
function overlapOf(wreck: Wreck, other: Moving, radius: number): number {
  const reach = wreck.radius + radius;
  const x = other.x - wreck.x;
  const y = other.y - wreck.y;
  if (Math.abs(x) >= reach || Math.abs(y) >= reach) return 0;
  const apart = length(x, y);
  WAY.x = apart > 0 ? x / apart : 0;
  WAY.y = apart > 0 ? y / apart : -1;
  return reach - apart;
}

function glanceOff(play: Play, wreck: Wreck, other: Moving, overlap: number): void {
  wreck.x -= WAY.x * overlap;
  wreck.y -= WAY.y * overlap;
  rebound(play, wreck, -WAY.x, -WAY.y, other);
}

function meetAlien(play: Play, wreck: Wreck, alien: Raider): void {
  const overlap = overlapOf(wreck, alien, SPECIES[alien.kind].radius);
  if (overlap <= 0 || !isSolid(alien)) return;
  const closing = (wreck.vx - alien.vx) * WAY.x + (wreck.vy - alien.vy) * WAY.y;
  if (closing <= 0) return;
  if (wreck.vy >= 0 || WAY.y >= 0) return glanceOff(play, wreck, alien, overlap);
  alien.health -= DAMAGE * wreck.health;
  if (alien.health > 0) {
    play.emit(eventAt('dent', alien));
    return glanceOff(play, wreck, alien, overlap);
  }
  smash(play, alien, wreck, WAY, closing);
  // A heavy one ploughs on.
  if (!isHeavy(wreck)) bounce(wreck, -WAY.x, -WAY.y, play.tuning.elasticity, alien);
}

function keepInField(play: Play, wreck: Wreck): void {
  const side = Math.sign(wreck.x);
  if (Math.abs(wreck.x) > HALF_WIDTH - wreck.radius) {
    wreck.x = side * (HALF_WIDTH - wreck.radius);
    rebound(play, wreck, -side, 0);
  }
  if (wreck.y > FIELD.height) {
    wreck.y = FIELD.height;
    rebound(play, wreck, 0, -1);
  }
}

/** Returns whether it is gone. */
function moveWreck(play: Play, wreck: Wreck): boolean {
  const { state, tuning, emit } = play;
  wreck.vy -= tuning.gravity * TICK_SECONDS;
  wreck.x += wreck.vx * TICK_SECONDS;
  wreck.y += wreck.vy * TICK_SECONDS;
  const atBunker = sweepBunkers(state, wreck);
  if (atBunker <= 1) {
    chipBunker(play, placeAt(wreck, atBunker), wreck.radius * 0.8);
    return true;
  }
  for (let index = state.aliens.length - 1; index >= 0; index--)
    meetAlien(play, wreck, itemAt(state.aliens, index));
  // It cannot hurt a ship, which can bat it back up.
  for (const ship of state.ships) {
    const overlap = overlapOf(wreck, ship, SHIP.radius);
    if (overlap > 0) glanceOff(play, wreck, ship, overlap);
  }
  keepInField(play, wreck);
  if (wreck.y > 0) return ++wreck.age >= WRECK_TICKS;
  const amount = strikeCity(state, wreck.x, TOLLS.wreck * wreck.health);
  emit(eventAt('crash', wreck, { index: kindIndex(wreck), amount }));
  return true;
}

export function moveWrecks(play: Play): void {
  const { wrecks } = play.state;
  // Backward, so that those made in this tick wait for the next.
  for (let index = wrecks.length - 1; index >= 0; index--) {
    const wreck = itemAt(wrecks, index);
    if (moveWreck(play, wreck)) remove(wrecks, wreck);
  }
}
