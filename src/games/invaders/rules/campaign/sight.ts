import { see, seeAlien, seeBombs, type Sight, type Sighting, type Viewer } from '../bots/sight';
import { populationOf, CITY_SIZE } from '../city';
import { isFighting, partsInPlay, radiusOf } from './boss-damage';
import { offerX } from './offer';
import { isSolid } from './raiders';
import { wreckReach } from './shots';
import { hasShieldUp } from './specials';
import type { Boss, CampaignState, Offer } from './state';
import { upgradedSpeed } from './step';
import type { UpgradeId } from './upgrades';

const CAPSULE_WORTH = 6;
/** What a bot that plans takes first. One that does not takes the middle one. */
// prettier-ignore
const FAVOURITES: readonly UpgradeId[] = [
  'trigger', 'life', 'pierce', 'engine', 'wings', 'fuse', 'wrecker', 'bounty', 'battery', 'rebuild', 'bunkers',
];

function choiceOf(state: CampaignState, { upgrades }: Offer, plans: boolean): number {
  if (!plans) return 1;
  const isUrgent = populationOf(state) < CITY_SIZE * 0.7 && upgrades.includes('rebuild');
  const best = isUrgent ? 'rebuild' : FAVOURITES.find((id) => upgrades.includes(id));
  return upgrades.findIndex((id) => id === best);
}

function seeParts(viewer: Viewer, boss: Boss): Sighting[] {
  return partsInPlay(boss).map((part) => {
    const reach = radiusOf(boss, part);
    return see(viewer, part, { kind: 'weakPoint', gravity: 0, reach, harm: 0 });
  });
}

export const SIGHT: Sight<CampaignState> = {
  observe(state, viewer) {
    const { tick, boss, offer } = state;
    const { gravity } = viewer.tuning;
    const sightings = seeBombs(viewer);
    for (const alien of state.aliens) {
      const kind = hasShieldUp(alien) ? 'hazard' : alien.health > 1 ? 'weakPoint' : 'alien';
      if (isSolid(alien)) sightings.push(seeAlien(viewer, alien, kind));
    }
    for (const wreck of state.wrecks) {
      const reach = wreckReach(wreck);
      if (reach > 0) sightings.push(see(viewer, wreck, { kind: 'wreck', gravity, reach, harm: 0 }));
    }
    if (boss && isFighting(boss)) sightings.push(...seeParts(viewer, boss));
    return {
      tick,
      sightings,
      pickups: state.capsules.map(({ x, y }) => ({ x, y })),
      beams: state.rays.map(({ toX, halfWidth }) => ({ x: toX, halfWidth })),
      choice: offer && {
        x: offerX(choiceOf(state, offer, viewer.skill.plans)),
        isOpen: offer.isOpen,
      },
    };
  },
  shipSpeed: upgradedSpeed,
  hasAmmo: () => true,
  pickupWorth: () => CAPSULE_WORTH,
};
