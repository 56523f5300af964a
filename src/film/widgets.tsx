import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { chime } from '../audio/menu-sounds';
import { useServices } from '../ui/services';
import { Menu } from '../ui/widgets/menu';
import type { Delivery } from './delivery';

interface ChoiceProps<Id extends string> {
  label: string;
  options: Readonly<Record<Id, { label: string }>>;
  chosen: Signal<Id>;
  onChange?(): void;
}

export function Choice<Id extends string>(props: ChoiceProps<Id>): VNode {
  const { label, options, chosen, onChange } = props;
  const { speaker } = useServices();
  function choose(id: string): void {
    chosen.value = id as Id;
    onChange?.();
    chime(speaker);
  }
  return (
    <label class="choice">
      <span class="label">{label}</span>
      <select value={chosen.value} onChange={(event) => choose(event.currentTarget.value)}>
        {Object.entries<{ label: string }>(options).map(([id, option]) => (
          <option key={id} value={id}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** For a file that waits to be shared. */
export function ShareMenu({ delivery, file }: { delivery: Delivery; file: File }): VNode {
  return (
    <Menu>
      <button onClick={() => delivery.share(file)}>Share</button>
      <button onClick={() => delivery.download(file)}>Download</button>
      <button onClick={() => delivery.say('')}>Discard</button>
    </Menu>
  );
}
