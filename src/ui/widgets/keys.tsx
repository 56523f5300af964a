// The keys or buttons for something, on the device that was used last.
import type { VNode } from 'preact';
import type { Inputs } from '../../input/bindings';
import type { Devices } from '../../input/devices';
import { COMMANDS } from '../../input/slots';
import { useServices } from '../services';

/** What always works the menus. */
export const MENU_INPUTS = {
  confirm: { keys: ['Enter'], pad: ['PadA'] },
  back: { keys: ['Escape'], pad: ['PadB'] },
  sideways: { keys: ['ArrowLeft', 'ArrowRight'], pad: ['PadLeft', 'PadRight'] },
} satisfies Record<string, Inputs>;

export function codesFor(
  { current: { value: device } }: Devices,
  inputs: Inputs,
): readonly string[] {
  return device === 'touch' ? [] : inputs[device];
}

/** `other` is the name of a mouse button or a stick that does the same. */
export function Keys({ inputs, other }: { inputs: Inputs; other?: string }): VNode {
  const { devices } = useServices();
  const labels = [...(other ? [other] : []), ...codesFor(devices, inputs).map(devices.keyLabel)];
  return (
    <span class="keys">
      {[...new Set(labels)].map((label) => (
        <kbd key={label} class={devices.current.value}>
          {label}
        </kbd>
      ))}
    </span>
  );
}

/** `{tune}` in the text stands for the lab's key, or without one for its button. */
export function withKeys(text: string, devices: Devices): string {
  return text.replace('{tune}', devices.labelOf(COMMANDS.tune) ?? 'Tune');
}

/** The first key that does what a button does. */
export function KeyHint({ inputs }: { inputs: Inputs }): VNode | null {
  const { devices } = useServices();
  const [code] = codesFor(devices, inputs);
  if (!code) return null;
  return (
    <kbd class={devices.current.value} aria-hidden="true">
      {devices.keyLabel(code)}
    </kbd>
  );
}
