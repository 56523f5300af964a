import type { WorldId } from '../../rules/campaign/worlds';
import type { World } from './world';

/** Each is fetched only by a view that shows it. */
export const WORLD_LOADERS: Readonly<Record<WorldId, () => Promise<World>>> = {
  harbour: async () => (await import('./harbour')).HARBOUR,
  moon: async () => (await import('./moon')).MOON,
  giant: async () => (await import('./giant')).GIANT,
};
