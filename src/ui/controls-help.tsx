import type { VNode } from 'preact';
import { HOST_KEYS } from '../arcade/keys';
import { Keys, type ScreenProps } from './parts';

interface Row {
  label: string;
  keys: readonly string[];
  button?: string;
}

export function ControlsHelp({ host, visit }: ScreenProps): VNode {
  const { actions, restartKeys, pointer } = visit.machine.game.controls;
  const rows: Row[] = [
    ...actions,
    { label: 'Restart', keys: restartKeys },
    { label: 'Pause', keys: HOST_KEYS.pause },
    { label: 'Tune the physics', keys: HOST_KEYS.tune },
    { label: 'Mute', keys: HOST_KEYS.mute },
  ].filter(({ keys }) => keys.length > 0);
  if (pointer) rows.unshift({ label: pointer, keys: [], button: 'Mouse' });
  return (
    <ul class="controls" aria-label="Controls">
      {rows.map(({ label, keys, button }) => (
        <li key={label}>
          <Keys host={host} codes={keys} button={button} /> {label}
        </li>
      ))}
    </ul>
  );
}
