// The worlds' tunes keep to the white keys, so that the ship's sounds, in C major, fit them all.
import type { Tune } from '../../audio/music';
import { GIANT_TUNE } from './audio/giant-tune';
import { HARBOUR_TUNE } from './audio/harbour-tune';
import { MOON_TUNE } from './audio/moon-tune';
import type { WorldId } from './rules/campaign/worlds';

export { ANTHEM } from './audio/anthem';
export { TENSION } from './audio/instruments';

export const WORLD_TUNES: Readonly<Record<WorldId, Tune>> = {
  harbour: HARBOUR_TUNE,
  moon: MOON_TUNE,
  giant: GIANT_TUNE,
};
