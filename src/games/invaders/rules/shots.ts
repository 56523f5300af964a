// A shot meets whatever lies first along its path, however far it goes in a tick.
import { keepWhere } from '../../../sim/data';
import { TICK_SECONDS } from '../../../sim/time';
import { chipBunker, sweepBunkers } from './bunkers';
import { maybeDropCrate } from './crates';
import { eventAt } from './events';
import { ALIEN_RADIUS, BOMB_RADIUS, FIELD, HALF_WIDTH, SHOT_RADIUS } from './field';
import { isVulnerable, strikeFlagship, sweepFlagship } from './flagship';
import { KINDS, remove, type Alien, type Moving, type Play, type Bullet } from './state';
import { placeAt, sweepCircle } from './sweeps';
import { solidAliens } from './waves';

const ALIEN_POINTS = 100;
const CRATER = 0.42;
/** A shot destroys a bomb from a little farther than their radii, to make that easier. */
export const INTERCEPT_REACH = BOMB_RADIUS + SHOT_RADIUS + 0.1;

interface Meeting<Target> {
  target: Target | null;
  share: number;
}

/** Scratch space, so that a tick leaves no garbage. */
const MET_ALIEN: Meeting<Alien> = { target: null, share: Infinity };
const MET_BOMB: Meeting<Moving> = { target: null, share: Infinity };

function countHit({ state, emit }: Play, shot: Bullet): void {
  if (shot.isCounted) return;
  for (const each of state.shots) each.isCounted ||= each.round === shot.round;
  state.hits++;
  emit(eventAt('onTarget', shot));
}

function killAlien(play: Play, alien: Alien): void {
  const { state, emit } = play;
  remove(state.aliens, alien);
  state.score += ALIEN_POINTS;
  emit(eventAt('kill', alien, { index: KINDS.indexOf(alien.kind), points: ALIEN_POINTS }));
  maybeDropCrate(play, alien);
}

function first<Target extends Moving>(
  shot: Bullet,
  targets: readonly Target[],
  reach: number,
  met: Meeting<Target>,
): Meeting<Target> {
  met.target = null;
  met.share = Infinity;
  for (const each of targets) {
    if (Math.abs(each.y - shot.y) > 2 * (reach + Math.abs(each.vy - shot.vy) * TICK_SECONDS))
      continue;
    const when = sweepCircle(shot, each, reach);
    if (when >= met.share) continue;
    met.target = each;
    met.share = when;
  }
  return met;
}

/** Returns whether it met anything. */
function strikeFirst(play: Play, shot: Bullet): boolean {
  const { state, emit } = play;
  const alien = first(shot, solidAliens(state), ALIEN_RADIUS + SHOT_RADIUS, MET_ALIEN);
  const bomb = first(shot, state.bombs, INTERCEPT_REACH, MET_BOMB);
  const atBunker = sweepBunkers(state, shot);
  const share = Math.min(alien.share, bomb.share, atBunker, sweepFlagship(state, shot));
  if (share > 1) return false;

  if (share === atBunker) {
    chipBunker(play, placeAt(shot, share), CRATER);
    shot.force = 0;
    return true;
  }
  if (alien.target && share === alien.share) {
    countHit(play, shot);
    killAlien(play, alien.target);
    shot.force--;
  } else if (bomb.target && share === bomb.share) {
    countHit(play, shot);
    remove(state.bombs, bomb.target);
    emit(eventAt('intercept', bomb.target));
    shot.force--;
  } else {
    const at = placeAt(shot, share);
    if (isVulnerable(state, at)) countHit(play, shot);
    strikeFlagship(play, at);
    shot.force = 0;
  }
  return true;
}

function isFlying({ x, y, force }: Bullet): boolean {
  return force > 0 && y > 0 && y < FIELD.height && Math.abs(x) < HALF_WIDTH;
}

export function moveShots(play: Play): void {
  const { state } = play;
  if (state.shots.length === 0) return;
  for (const shot of state.shots) {
    shot.x += shot.vx * TICK_SECONDS;
    shot.y += shot.vy * TICK_SECONDS;
    while (shot.force > 0 && strikeFirst(play, shot));
  }
  keepWhere(state.shots, isFlying);
}
