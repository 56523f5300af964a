import { isFighting } from './boss-damage';
import { isSolid } from './raiders';
import type { CampaignState } from './state';

/** Only then do the chain and a weapon run down, and a miss cost anything. */
export function hasTargets({ aliens, boss }: CampaignState): boolean {
  return aliens.some(isSolid) || (boss !== null && isFighting(boss));
}
