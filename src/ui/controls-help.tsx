import type { VNode } from 'preact';
import { HOST_KEYS } from '../arcade/keys';
import { Keys, type ScreenProps } from './parts';

export function ControlsHelp({ host, visit }: ScreenProps): VNode {
  const { actions, restartKeys } = visit.machine.game.controls;
  const rows = [
    ...actions,
    { label: 'Restart', keys: restartKeys },
    { label: 'Pause', keys: HOST_KEYS.pause },
    { label: 'Tune the physics', keys: HOST_KEYS.tune },
    { label: 'Mute', keys: HOST_KEYS.mute },
  ].filter(({ keys }) => keys.length > 0);
  return (
    <ul class="controls" aria-label="Controls">
      {rows.map(({ label, keys }) => (
        <li key={label}>
          <Keys host={host} codes={keys} /> {label}
        </li>
      ))}
    </ul>
  );
}
