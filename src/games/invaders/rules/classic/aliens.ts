// When the fleet's aliens bomb and break ranks.
import { itemAt } from '../../../../sim/data';
import { between, pick } from '../../../../sim/random';
import { TICK_SECONDS } from '../../../../sim/time';
import { flyAlien } from '../aliens';
import { LOWEST_BOMBER, throwBomb } from '../bombs';
import { peopleNearest } from '../city';
import { beginSortie, BEHAVIOURS } from '../sorties';
import { ferocityOf } from './difficulties';
import type { Play } from './state';

const HOME = { x: 0, y: 0 };

export function bombard(play: Play): void {
  const { state, tuning } = play;
  const { fleet, aliens, random } = state;
  fleet.bombCharge += (tuning.bombRate / 60) * ferocityOf(state) * TICK_SECONDS;
  if (fleet.bombCharge < 1) return;
  fleet.bombCharge = between(random, -0.4, 0.4);
  const bombers = aliens.filter(({ role, y }) => role === 'marching' && y > LOWEST_BOMBER);
  if (bombers.length > 0) throwBomb(play, pick(random, bombers));
}

export function launchSortie(play: Play): void {
  const { state, tuning } = play;
  const { fleet, aliens, random } = state;
  fleet.sortieCharge += (tuning.diveRate / 60) * ferocityOf(state) * TICK_SECONDS;
  if (fleet.sortieCharge < 1) return;
  fleet.sortieCharge = between(random, -0.3, 0.3);
  const ready = aliens.filter(({ role }) => role === 'marching');
  if (ready.length > 0) beginSortie(play, pick(random, ready));
}

export function moveAliens(play: Play): void {
  const { aliens, fleet } = play.state;
  // Backward, because one may be removed.
  for (let place = aliens.length - 1; place >= 0; place--) {
    const alien = itemAt(aliens, place);
    alien.age++;
    HOME.x = fleet.x + alien.slot.x;
    HOME.y = fleet.y + alien.slot.y;
    if (alien.role !== 'entering') BEHAVIOURS[alien.role](play, alien, HOME, fleet.heading);
    // One that lands destroys a district.
    flyAlien(play, alien, peopleNearest);
  }
}
