import { signal } from '@preact/signals';
import type { Control } from '../games/contract/controls';
import type { Save } from '../save/save';
import { Bindings, nativeDevice, type Device } from './bindings';
import { loadKeyLabels, standardLabel, type KeyLabels } from './key-labels';
import { Remapping } from './remapping';
import type { InputScreen } from './target';
import { TimedInput } from './timed-input';

/** What the keyboard, the mouse, touch and the gamepads share. */
export class Devices {
  readonly input = new TimedInput();
  readonly bindings: Bindings;
  readonly remapping: Remapping;
  /** The one that was used last, which the prompts are for. The mouse counts with the keys. */
  readonly current = signal<Device | 'touch'>(nativeDevice());
  private readonly labels = signal<KeyLabels>(standardLabel);

  constructor(save: Save) {
    this.bindings = new Bindings(save);
    this.remapping = new Remapping(this.bindings, this.keyLabel);
    void loadKeyLabels().then((labels) => (this.labels.value = labels));
  }

  readonly keyLabel: KeyLabels = (code) => this.labels.value(code);

  /** What keys and buttons may hold on a screen. */
  actionsOn({ controls }: InputScreen): Control[] {
    return controls ? this.bindings.actions(controls.game, controls.mode) : [];
  }
}
