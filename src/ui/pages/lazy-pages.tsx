// The pages that a first game does not need, and so does not wait for.
import type { VNode } from 'preact';
import type { Host } from '../../app/host';
import { SettingsPage } from './settings';
import { StatsPage } from './stats';

export function LazyPages({ host }: { host: Host }): VNode | null {
  const { place } = host.router;
  if (place.kind === 'stats') return <StatsPage host={host} lastGame={place.lastGame} />;
  if (place.kind !== 'settings') return null;
  const title = place.session?.loaded.game.title ?? 'the hall';
  return <SettingsPage host={host} back={{ link: place.back, title }} />;
}
