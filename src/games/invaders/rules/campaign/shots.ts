// What the ships fire, and what a shot does to each thing that it meets.
import { itemAt } from '../../../../sim/data';
import type { Input } from '../../../../sim/input';
import { direction, distance } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { sweepBunkers } from '../bunkers';
import { eventAt } from '../events';
import { HALF_WIDTH, SHOT_RADIUS } from '../field';
import { addShots, DESIGNS, fireRound, pullTrigger, WING_BARRELS } from '../guns';
import { SPECIES } from '../kinds';
import type { Action } from '../ship';
import * as shots from '../shots';
import { remove, type Bomb, type Bullet, type Ship } from '../state';
import { placeAt } from '../sweeps';
import { strikeBoss, sweepBoss } from './boss-damage';
import { earn, noteMiss, renewChain } from './chain';
import { HOT_TICKS, shootDown } from './kills';
import { isSolid } from './raiders';
import { hasShieldUp } from './specials';
import type { Play, Raider, Wreck } from './state';
import { hasTargets } from './targets';
import { levelOf } from './upgrades';
import { kindIndex } from './wrecks';

const POINTS = { wreck: 20, bomb: 20 };
/** A mirror turns back only a shot that comes from below: one whose slope is under this. */
const SHIELDED_SLOPE = 0.4;
const REFLECTED_SPEED = 9;
const MOST_BANKS = 4;
/** Wing guns fire with every fifth round at their first level, and one sooner at each after. */
const WING_ROUNDS = 6;
const MET_ALIEN = shots.noShotHit<Raider>();
const MET_WRECK = shots.noShotHit<Wreck>();
const MET_BOMB = shots.noShotHit<Bomb>();

export function fireGun(play: Play, ship: Ship, input: Input<Action>): void {
  const { state, tuning } = play;
  const gun = state.weapon?.gun ?? state.gear.gun;
  // A weapon is never slower than the basic gun.
  const rate = state.weapon ? Math.max(1, DESIGNS[gun].rate) : DESIGNS[gun].rate;
  const faster = 1 + 0.15 * levelOf(state, 'trigger');
  if (!pullTrigger(ship, input, tuning.fireRate * rate * faster)) return;
  fireRound(play, ship, gun, levelOf(state, 'pierce'));
  const wings = levelOf(state, 'wings');
  if (wings > 0 && state.fired % (WING_ROUNDS - wings) === 0)
    addShots(play, ship, 'ricochet', WING_BARRELS, 1);
}

function alienReach(alien: Raider): number {
  return isSolid(alien) ? SPECIES[alien.kind].radius + SHOT_RADIUS : 0;
}

export function wreckReach({ age, radius }: Wreck): number {
  return age < HOT_TICKS ? 0 : radius + shots.LEEWAY;
}

function strikeAlien(play: Play, shot: Bullet, alien: Raider, share: number): void {
  const { state, emit } = play;
  const at = placeAt(shot, share);
  if (hasShieldUp(alien) && Math.abs(shot.vx) < SHIELDED_SLOPE * shot.vy) {
    state.bombs.push({ id: state.nextId++, ...at, vx: 0, vy: -REFLECTED_SPEED });
    emit(eventAt('reflect', at));
    shot.force = 0;
    return;
  }
  shots.countHit(play, shot);
  const damage = Math.min(shot.force, alien.health);
  shot.force -= damage;
  alien.health -= damage;
  renewChain(state);
  if (alien.health > 0) return emit(eventAt('dent', at));
  shootDown(play, alien, shot, distance(at, alien) > 0 ? direction(at, alien) : { x: 0, y: 1 });
}

function strikeWreck(play: Play, shot: Bullet, wreck: Wreck): void {
  const { state, emit } = play;
  shots.countHit(play, shot);
  const damage = Math.min(shot.force, wreck.health);
  shot.force -= damage;
  wreck.health -= damage;
  renewChain(state);
  if (wreck.health > 0) return emit(eventAt('dent', wreck));
  remove(state.wrecks, wreck);
  emit(eventAt('wreckShot', wreck, { index: kindIndex(wreck), points: earn(state, POINTS.wreck) }));
}

/** Returns whether it met anything. */
function strikeFirst(play: Play, shot: Bullet): boolean {
  const { state } = play;
  const alien = shots.findFirstHit(shot, state.aliens, alienReach, MET_ALIEN);
  const wreck = shots.findFirstHit(shot, state.wrecks, wreckReach, MET_WRECK);
  const bomb = shots.findFirstHit(shot, state.bombs, shots.bombReach, MET_BOMB);
  const atBunker = sweepBunkers(state, shot);
  const boss = sweepBoss(state, shot);
  const share = Math.min(alien.share, wreck.share, bomb.share, atBunker, boss.share);
  if (share > 1) return false;

  if (share === atBunker) shots.strikeBunker(play, shot, share);
  else if (alien.target && share === alien.share) strikeAlien(play, shot, alien.target, share);
  else if (wreck.target && share === wreck.share) strikeWreck(play, shot, wreck.target);
  else if (bomb.target && share === bomb.share) {
    shots.intercept(play, shot, bomb.target);
    earn(state, POINTS.bomb);
    renewChain(state);
  } else strikeBoss(play, shot, boss);
  return true;
}

/** It keeps its upward speed, and `elasticity` of its sideways speed. */
function bank({ tuning, emit }: Play, shot: Bullet): void {
  const wall = Math.sign(shot.x) * (HALF_WIDTH - SHOT_RADIUS);
  if (Math.abs(shot.x) <= Math.abs(wall) || shot.banks === MOST_BANKS) return;
  shot.x = wall - (shot.x - wall) * tuning.elasticity;
  shot.vx *= -tuning.elasticity;
  shot.banks++;
  emit(eventAt('bank', { x: wall, y: shot.y }));
}

export function moveShots(play: Play): void {
  const { state } = play;
  for (const shot of state.shots) {
    shot.x += shot.vx * TICK_SECONDS;
    shot.y += shot.vy * TICK_SECONDS;
    while (shot.force > 0 && strikeFirst(play, shot));
    if (shot.gun === 'ricochet' && shot.force > 0) bank(play, shot);
  }
  for (let index = state.shots.length - 1; index >= 0; index--) {
    const shot = itemAt(state.shots, index);
    if (shots.isFlying(shot)) continue;
    remove(state.shots, shot);
    // A weapon is there to be sprayed, so its misses are free.
    if (shot.isCounted || state.weapon || !hasTargets(state)) continue;
    if (!state.shots.some(({ round }) => round === shot.round)) noteMiss(play, shot);
  }
}
