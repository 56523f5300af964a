import { itemAt } from '../../../../sim/data';
import type { Match } from '../../rules/tournament/plan';
import { championOf, seedOf } from './teams';

/** The horizon's glow and the moon, or a planet's air and land. */
type SkyColours = readonly [air: string, body: string];

/** The last of each is a champion's. */
const SKIES: Record<'rooftop' | 'station', SkyColours[]> = {
  rooftop: [
    ['#e0609c', '#fff0d0'],
    ['#4c8ce0', '#dcecff'],
    ['#9868f0', '#ffe8e0'],
    ['#e83c6c', '#ff9c70'],
  ],
  station: [
    ['#4c9cff', '#78b060'],
    ['#38d8c8', '#b070d0'],
    ['#6c90ff', '#e0b078'],
    ['#c060ff', '#ffa040'],
  ],
};

export function skyOf(match: Match): SkyColours {
  const skies = SKIES[match.venue === 'station' ? 'station' : 'rooftop'];
  const usual = skies.length - 1;
  return itemAt(skies, championOf(match) ? usual : seedOf(match) % usual);
}
