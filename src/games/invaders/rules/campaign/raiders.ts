// The campaign's aliens in flight: along their squad's path, in formation, and on sorties.
import { itemAt } from '../../../../sim/data';
import { clamp } from '../../../../sim/math';
import { between, pick } from '../../../../sim/random';
import { TICK_SECONDS } from '../../../../sim/time';
import { flyAlien } from '../aliens';
import { LOWEST_BOMBER, throwBomb } from '../bombs';
import { FIELD } from '../field';
import { SPECIES } from '../kinds';
import { beginSortie, BEHAVIOURS, flyTo, SORTIES, take } from '../sorties';
import { remove, type Alien, type Battle } from '../state';
import { followPath } from './paths';
import { useSpecial } from './specials';
import { paceOf, placeInSquad, squadOf } from './squads';
import type { Play, Raider, Squad } from './state';
import { TOLLS } from './tolls';

/** Points of a path a second. */
const PATH_SPEED = { entering: 1.7, passing: 1.05 };
/** Warping in or out takes this many points of the path. */
const WARP = 0.6;
/** A mite sinks this much faster than a jelly. */
const MITE_SINK = 1.9;
const HOME = { x: 0, y: 0 };

export function isSolid({ presence }: Raider): boolean {
  return presence === 1;
}

/** Returns whether it has warped out. */
function enter(play: Play, alien: Raider, squad: Squad): boolean {
  const passes = squad.move === 'pass';
  const end = squad.path.length - (passes ? 1 : 0);
  // A path is flown briskly even at a crawl of a march, and can be followed at the fastest.
  const speed = (passes ? PATH_SPEED.passing : PATH_SPEED.entering) * clamp(paceOf(play), 0.6, 2);
  alien.progress = Math.min(end, alien.progress + speed * TICK_SECONDS);
  alien.presence = Math.min(1, alien.progress / WARP, passes ? (end - alien.progress) / WARP : 1);
  followPath(squad.path, squad.side, passes ? null : HOME, alien.progress, HOME);
  HOME.y = Math.min(HOME.y, FIELD.height);
  flyTo(alien, HOME);
  if (alien.progress < end) return false;
  take(alien, 'marching');
  return passes;
}

function landingToll(_: Battle, { kind }: Alien): number {
  return kind === 'mite' ? TOLLS.mite : TOLLS.landing * SPECIES[kind].health;
}

function moveRaider(play: Play, alien: Raider): void {
  const squad = squadOf(play.state, alien);
  alien.age++;
  if (squad) placeInSquad(squad, alien.slot, HOME);
  if (alien.role !== 'entering') {
    // The lab may have moved one that has no place to go back to, or had not yet warped in.
    if (alien.role === 'returning' && (!squad || squad.move === 'pass')) take(alien, 'drifting');
    alien.presence = 1;
    BEHAVIOURS[alien.role](play, alien, HOME, squad?.side ?? 1);
    if (alien.kind === 'mite' && alien.role === 'drifting') alien.vy *= MITE_SINK;
  } else if (squad && enter(play, alien, squad)) return remove(play.state.aliens, alien);
  useSpecial(play, alien);
  flyAlien(play, alien, landingToll);
}

export function moveRaiders(play: Play): void {
  const { aliens } = play.state;
  // Backward, because one may be removed.
  for (let place = aliens.length - 1; place >= 0; place--) moveRaider(play, itemAt(aliens, place));
}

function canBomb(alien: Raider): boolean {
  const { role, kind, y } = alien;
  const isAbove = (role === 'marching' || role === 'entering') && y > LOWEST_BOMBER + 2;
  return isAbove && isSolid(alien) && kind !== 'sniper' && kind !== 'mite';
}

function canLeave({ role, kind }: Raider): boolean {
  return role === 'marching' && kind in SORTIES;
}

export function attack(play: Play): void {
  const { state, tuning } = play;
  const { aliens, random, ferocity } = state;
  if (aliens.length === 0) return;
  state.bombCharge += (tuning.bombRate / 60) * ferocity * TICK_SECONDS;
  state.sortieCharge += (tuning.diveRate / 60) * ferocity * TICK_SECONDS;
  if (state.bombCharge >= 1) {
    state.bombCharge = between(random, -0.4, 0.4);
    const bombers = aliens.filter(canBomb);
    if (bombers.length > 0) throwBomb(play, pick(random, bombers));
  }
  if (state.sortieCharge >= 1) {
    state.sortieCharge = between(random, -0.3, 0.3);
    const ready = aliens.filter(canLeave);
    if (ready.length > 0) beginSortie(play, pick(random, ready));
  }
}
