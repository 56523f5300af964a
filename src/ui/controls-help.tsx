import type { VNode } from 'preact';
import { HOST_KEYS } from '../arcade/keys';
import type { Control } from '../games/controls';
import { Keys, type ScreenProps } from './parts';

interface Row {
  label: string;
  keys: readonly string[];
  button?: string;
}

/** Controls that share a label share a row. */
export function rowsOf(actions: readonly Control[]): Row[] {
  const rows = new Map<string, Row>();
  for (const control of actions) {
    const keys = [...(rows.get(control.label)?.keys ?? []), ...control.keys];
    rows.set(control.label, { ...control, keys });
  }
  return [...rows.values()];
}

export function ControlsHelp({ host, visit }: ScreenProps): VNode {
  const { restartKeys, pauseKeys = [], pointer } = visit.machine.game.controls;
  const rows: Row[] = [
    ...rowsOf(visit.actions),
    { label: 'Camera', keys: visit.cameras.chosen ? HOST_KEYS.camera : [] },
    { label: 'Restart', keys: restartKeys },
    { label: 'Pause', keys: [...pauseKeys, ...HOST_KEYS.pause] },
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
