import { keepWhere } from '../../../../sim/data';
import type { Input } from '../../../../sim/input';
import { TICK_SECONDS } from '../../../../sim/time';
import { sweepBunkers } from '../bunkers';
import { eventAt } from '../events';
import { ALIEN_RADIUS, SHOT_RADIUS } from '../field';
import { DESIGNS, fireRound, noseOf, pullTrigger } from '../guns';
import { KINDS } from '../kinds';
import type { Action } from '../ship';
import * as shots from '../shots';
import { remove, type Alien, type Bomb, type Bullet } from '../state';
import { placeAt } from '../sweeps';
import { maybeDropCrate } from './crates';
import { isVulnerable, strikeFlagship, sweepFlagship } from './flagship';
import type { Play } from './state';
import { solidAliens } from './waves';

const ALIEN_POINTS = 100;
const MET_ALIEN = shots.noShotHit<Alien>();
const MET_BOMB = shots.noShotHit<Bomb>();

export function fireGun(play: Play, input: Input<Action>): void {
  const { state, tuning, emit } = play;
  const [ship] = state.ships;
  const { gun } = state.gear;
  if (!pullTrigger(ship, input, tuning.fireRate * DESIGNS[gun].rate)) return;
  if (state.ammo === 0) return emit(eventAt('empty', noseOf(ship)));
  state.ammo--;
  fireRound(play, ship, gun);
}

function killAlien(play: Play, alien: Alien): void {
  const { state, emit } = play;
  remove(state.aliens, alien);
  state.score += ALIEN_POINTS;
  emit(eventAt('kill', alien, { index: KINDS.indexOf(alien.kind), points: ALIEN_POINTS }));
  maybeDropCrate(play, alien);
}

function alienReach(): number {
  return ALIEN_RADIUS + SHOT_RADIUS;
}

/** Returns whether it met anything. */
function strikeFirst(play: Play, shot: Bullet): boolean {
  const { state } = play;
  const alien = shots.findFirstHit(shot, solidAliens(state), alienReach, MET_ALIEN);
  const bomb = shots.findFirstHit(shot, state.bombs, shots.bombReach, MET_BOMB);
  const atBunker = sweepBunkers(state, shot);
  const share = Math.min(alien.share, bomb.share, atBunker, sweepFlagship(state, shot));
  if (share > 1) return false;

  if (share === atBunker) {
    shots.strikeBunker(play, shot, share);
  } else if (alien.target && share === alien.share) {
    shots.countHit(play, shot);
    killAlien(play, alien.target);
    shot.force--;
  } else if (bomb.target && share === bomb.share) {
    shots.intercept(play, shot, bomb.target);
  } else {
    const at = placeAt(shot, share);
    if (isVulnerable(state, at)) shots.countHit(play, shot);
    strikeFlagship(play, at);
    shot.force = 0;
  }
  return true;
}

export function moveShots(play: Play): void {
  const { state } = play;
  if (state.shots.length === 0) return;
  for (const shot of state.shots) {
    shot.x += shot.vx * TICK_SECONDS;
    shot.y += shot.vy * TICK_SECONDS;
    while (shot.force > 0 && strikeFirst(play, shot));
  }
  keepWhere(state.shots, shots.isFlying);
}
