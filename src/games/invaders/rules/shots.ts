// A shot meets whatever lies first along its path, however far it goes in a tick.
import { TICK_SECONDS } from '../../../sim/time';
import { chipBunker } from './bunkers';
import { eventAt } from './events';
import { BOMB_RADIUS, FIELD, HALF_WIDTH, SHOT_RADIUS } from './field';
import { remove, type Battle, type BattlePlay, type Bomb, type Bullet, type Moving } from './state';
import { placeAt, sweepCircle } from './sweeps';

const CRATER = 0.42;
/** A shot destroys what falls from a little farther than their radii, to make that easier. */
export const LEEWAY = SHOT_RADIUS + 0.1;
export const INTERCEPT_REACH = BOMB_RADIUS + SHOT_RADIUS + 0.1;

/** Kept as scratch space, so that a tick leaves no garbage. */
export interface ShotHit<Target> {
  target: Target | null;
  share: number;
}

export function noShotHit<Target>(): ShotHit<Target> {
  return { target: null, share: Infinity };
}

/** A reach of 0 is for a target that shots pass through. */
export function findFirstHit<Target extends Moving>(
  shot: Bullet,
  targets: readonly Target[],
  reachOf: (target: Target) => number,
  met: ShotHit<Target>,
): ShotHit<Target> {
  met.target = null;
  met.share = Infinity;
  for (const each of targets) {
    // Nothing is wider than this, so most are ruled out without asking their reach.
    if (Math.abs(each.y - shot.y) > 4 + 2 * Math.abs(each.vy - shot.vy) * TICK_SECONDS) continue;
    const reach = reachOf(each);
    const when = reach > 0 ? sweepCircle(shot, each, reach) : Infinity;
    if (when >= met.share) continue;
    met.target = each;
    met.share = when;
  }
  return met;
}

export function bombReach(): number {
  return INTERCEPT_REACH;
}

export function countHit({ state, emit }: BattlePlay, shot: Bullet): void {
  if (shot.isCounted) return;
  for (const each of state.shots) each.isCounted ||= each.round === shot.round;
  state.hits++;
  emit(eventAt('onTarget', shot));
}

export function accuracyOf({ fired, hits }: Battle): number {
  return fired === 0 ? 0 : hits / fired;
}

export function strikeBunker(play: BattlePlay, shot: Bullet, share: number): void {
  chipBunker(play, placeAt(shot, share), CRATER);
  shot.force = 0;
}

export function intercept(play: BattlePlay, shot: Bullet, bomb: Bomb): void {
  countHit(play, shot);
  remove(play.state.bombs, bomb);
  play.emit(eventAt('intercept', bomb));
  shot.force--;
}

export function isFlying({ x, y, force }: Bullet): boolean {
  return force > 0 && y > 0 && y < FIELD.height && Math.abs(x) < HALF_WIDTH;
}
