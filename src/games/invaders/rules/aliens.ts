// Aliens in and out of formation. A moth dives at the ship, a scarab strafes, and a jelly drifts
// against the march and sinks.
import { itemAt } from '../../../sim/data';
import { clamp, length } from '../../../sim/math';
import { between, pick } from '../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { dropBomb, LOWEST_BOMBER } from './bombs';
import { grindBunkers } from './bunkers';
import { destroyDistrict } from './city';
import { ferocityOf } from './difficulties';
import { eventAt } from './events';
import { ALIEN_LIMIT, ALIEN_RADIUS, SHIP } from './field';
import { hitShip, touchesShip } from './ship';
import { KINDS, remove, type Alien, type Kind, type Play, type Role } from './state';

/** An alien shakes in its place for this long before it leaves. */
export const REARING_TICKS = ticks(0.5);
const SORTIES: Record<Kind, Role> = { moth: 'diving', scarab: 'strafing', jelly: 'drifting' };
/** It steers at the ship until it is down to `blind`, and pulls up at the ship's height. */
const DIVE = { swing: 7, fall: 10, steering: 20, fastest: 9, blind: 5 };
const STRAFE = { height: 8, speed: 8, bombEvery: ticks(0.45), bombs: 2, run: ticks(1.1) };
/** Any alien falls straight from `plunge`: lower, it would sweep the ship's lane below the gun. */
const DRIFT = { speed: 4.2, sink: 1, plunge: 4.5 };
const RETURN_SPEED = 13;

function take(alien: Alien, role: Role): void {
  alien.role = role;
  alien.age = 0;
}

function toward(from: number, to: number, rate: number): number {
  return from + clamp(to - from, -rate * TICK_SECONDS, rate * TICK_SECONDS);
}

function keepPlace({ state: { fleet } }: Play, alien: Alien): void {
  alien.vx = (fleet.x + alien.slot.x - alien.x) / TICK_SECONDS;
  alien.vy = (fleet.y + alien.slot.y - alien.y) / TICK_SECONDS;
}

const BEHAVIOURS: Record<Role, (play: Play, alien: Alien) => void> = {
  marching(play, alien) {
    keepPlace(play, alien);
    if (alien.y < DRIFT.plunge) take(alien, 'drifting');
  },

  rearing(play, alien) {
    keepPlace(play, alien);
    if (alien.age < REARING_TICKS) return;
    const { fleet, ship } = play.state;
    alien.side = alien.kind === 'jelly' ? -fleet.heading : ship.x < alien.x ? -1 : 1;
    take(alien, SORTIES[alien.kind]);
  },

  diving({ state: { ship } }, alien) {
    // It swings wide first, which shows where it is coming from.
    if (alien.age === 1) Object.assign(alien, { vx: -alien.side * DIVE.swing, vy: 0 });
    const wanted = clamp((ship.x - alien.x) * 3, -DIVE.fastest, DIVE.fastest);
    if (alien.y > DIVE.blind) alien.vx = toward(alien.vx, wanted, DIVE.steering);
    alien.vy = toward(alien.vy, -DIVE.fall, DIVE.fall * 1.5);
    if (alien.y <= SHIP.y) take(alien, 'returning');
  },

  strafing(play, alien) {
    const above = alien.y - STRAFE.height;
    if (Math.abs(alien.x) >= ALIEN_LIMIT) alien.side = -Math.sign(alien.x);
    alien.vx = toward(alien.vx, alien.side * STRAFE.speed, 25);
    alien.vy = toward(alien.vy, clamp(-above * 5, -STRAFE.speed, 0), 30);
    // Its run is timed from when it is low enough.
    if (above > 1) alien.age = 0;
    const isDue = alien.age > 0 && alien.age % STRAFE.bombEvery === 0;
    const isArmed = alien.age <= STRAFE.bombs * STRAFE.bombEvery && play.tuning.bombRate > 0;
    if (isDue && isArmed && alien.y > LOWEST_BOMBER) dropBomb(play, alien, alien.vx / 4);
    if (alien.age >= STRAFE.run) take(alien, 'returning');
  },

  drifting(_, alien) {
    if (Math.abs(alien.x) >= ALIEN_LIMIT) alien.side = -Math.sign(alien.x);
    const plunges = alien.y < DRIFT.plunge;
    alien.vx = plunges ? 0 : alien.side * DRIFT.speed;
    alien.vy = plunges ? -DRIFT.speed : -DRIFT.sink;
  },

  returning(play, alien) {
    const { vx, vy } = alien;
    keepPlace(play, alien);
    // It gains speed, so that it catches up with any march.
    const reach = RETURN_SPEED * (1 + alien.age * TICK_SECONDS * 0.3);
    const needed = length(alien.vx, alien.vy);
    if (needed <= reach * 4) return take(alien, 'marching');
    alien.vx = toward(vx, (alien.vx / needed) * reach, reach * 8);
    alien.vy = toward(vy, (alien.vy / needed) * reach, reach * 20);
  },
};

export function launchSortie({ state, tuning, emit }: Play): void {
  const { fleet, aliens, random } = state;
  fleet.sortieCharge += (tuning.diveRate / 60) * ferocityOf(state) * TICK_SECONDS;
  if (fleet.sortieCharge < 1) return;
  fleet.sortieCharge = between(random, -0.3, 0.3);
  const ready = aliens.filter(({ role }) => role === 'marching');
  if (ready.length === 0) return;
  const alien = pick(random, ready);
  take(alien, 'rearing');
  emit(eventAt('sortie', alien, { index: KINDS.indexOf(alien.kind) }));
}

export function moveAliens(play: Play): void {
  const { state, emit } = play;
  // Backward, because one may be removed.
  for (let place = state.aliens.length - 1; place >= 0; place--) {
    const alien = itemAt(state.aliens, place);
    alien.age++;
    BEHAVIOURS[alien.role](play, alien);
    alien.x = clamp(alien.x + alien.vx * TICK_SECONDS, -ALIEN_LIMIT, ALIEN_LIMIT);
    alien.y += alien.vy * TICK_SECONDS;
    grindBunkers(play, alien);
    const index = KINDS.indexOf(alien.kind);
    const hasLanded = alien.y <= ALIEN_RADIUS;
    // A dive that has missed is over, whatever it brushes on its way home.
    const rams = alien.role !== 'returning' && touchesShip(state, alien, ALIEN_RADIUS);
    if (!hasLanded && !rams) continue;
    remove(state.aliens, alien);
    if (hasLanded)
      emit(eventAt('landing', alien, { index, amount: destroyDistrict(state, alien.x) }));
    else hitShip(play, alien);
  }
}
