// The pages that a first game does not need, and so does not wait for.
import type { VNode } from 'preact';
import type { Host } from '../arcade/host';
import { SettingsPage } from './settings-page';
import { StatsPage } from './stats-page';

export function BackOffice({ host }: { host: Host }): VNode | null {
  const { place } = host.flow;
  if (place.kind === 'stats') return <StatsPage host={host} lastGame={place.lastGame} />;
  if (place.kind !== 'settings') return null;
  const title = place.visit?.machine.game.title ?? 'the hall';
  return <SettingsPage host={host} back={{ link: place.back, title }} />;
}
