// Endless's choice: three upgrades hang over the city, and a press of fire takes the nearest.
import { itemAt } from '../../../../sim/data';
import type { Input } from '../../../../sim/input';
import { clamp } from '../../../../sim/math';
import { shuffled } from '../../../../sim/random';
import { ticks } from '../../../../sim/time';
import { mendBunkers } from '../bunkers';
import { resettle } from '../city';
import { eventAt } from '../events';
import type { Action } from '../ship';
import type { CampaignState, Offer, Play } from './state';
import { levelOf, UPGRADE_IDS, UPGRADES, type UpgradeId } from './upgrades';

/** The three hang at this height, this far apart. */
export const OFFER = { y: 10, spacing: 8 };
/** After the `most`, the nearest is taken. */
export const OFFER_TICKS = { quiet: ticks(0.7), most: ticks(15) };
const RESETTLED = 15_000;

export function offerX(place: number): number {
  return (place - 1) * OFFER.spacing;
}

/** Which of the three the ship is under. */
export function chosenPlace({ ships: [ship] }: CampaignState): number {
  return clamp(Math.round(ship.x / OFFER.spacing), -1, 1) + 1;
}

export function makeOffer({ state, emit }: Play): void {
  // All are shuffled, so that what has been taken does not change the later deals.
  const upgrades = shuffled(state.deals, UPGRADE_IDS)
    .filter((id) => levelOf(state, id) < (UPGRADES[id].most ?? Infinity))
    .slice(0, 3);
  state.offer = { upgrades, age: 0, quiet: 0, isOpen: false };
  emit(eventAt('offer', { x: 0, y: OFFER.y }));
}

function takeUpgrade(state: CampaignState, id: UpgradeId): void {
  state.upgrades[id] = levelOf(state, id) + 1;
  if (id === 'life') state.lives++;
  if (id === 'rebuild') resettle(state, RESETTLED);
  if (id === 'bunkers') mendBunkers(state);
}

export function choose({ state, emit }: Play, offer: Offer, input: Input<Action>): void {
  const isFiring = input.held.fire || input.pressed.fire;
  offer.age++;
  offer.quiet = isFiring ? 0 : offer.quiet + 1;
  offer.isOpen ||= offer.quiet >= OFFER_TICKS.quiet;
  if (!(offer.isOpen && isFiring) && offer.age < OFFER_TICKS.most) return;
  const place = chosenPlace(state);
  const id = itemAt(offer.upgrades, place);
  takeUpgrade(state, id);
  state.offer = null;
  emit(eventAt('upgrade', { x: offerX(place), y: OFFER.y }, { index: UPGRADE_IDS.indexOf(id) }));
}
