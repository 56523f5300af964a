import type { VNode } from 'preact';
import { HOST_KEYS } from '../arcade/keys';
import type { Control } from '../games/game';
import { Keys, type ScreenProps } from './parts';

export function ControlsHelp({ host, visit }: ScreenProps): VNode {
  const { actions, restartKeys, pointer } = visit.machine.game.controls;
  const rows: Omit<Control, 'action'>[] = [
    ...actions,
    { label: 'Restart', keys: restartKeys },
    { label: 'Pause', keys: HOST_KEYS.pause },
    { label: 'Tune the physics', keys: HOST_KEYS.tune },
    { label: 'Mute', keys: HOST_KEYS.mute },
  ].filter(({ keys }) => keys.length > 0);
  return (
    <ul class="controls" aria-label="Controls">
      {pointer && (
        <li>
          <span class="keys">
            <kbd>Mouse</kbd>
          </span>{' '}
          {pointer}
        </li>
      )}
      {rows.map(({ label, keys, button }) => (
        <li key={label}>
          <Keys host={host} codes={keys} button={button} /> {label}
        </li>
      ))}
    </ul>
  );
}
