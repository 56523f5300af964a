// A boss is a part of the picture that draws `state.boss` whenever that is its own design. Its rays
// and bombs, and the sparks, fireballs and scores of its events, are drawn for it.
import type { BossId } from '../../rules/campaign/bosses';
import type { BuildPart } from '../draw-context';

/** Each is fetched only by a view that can show it. */
export const BOSS_LOADERS: Readonly<Record<BossId, () => Promise<BuildPart>>> = {
  tidebreaker: async () => (await import('./tidebreaker')).buildTidebreaker,
  orrery: async () => (await import('./orrery')).buildOrrery,
  stormcrown: async () => (await import('./stormcrown')).buildStormcrown,
};
