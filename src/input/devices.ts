import { signal } from '@preact/signals';
import type { Control } from '../games/contract/controls';
import type { Save } from '../save/save';
import { Bindings, nativeDevice, type Device } from './bindings';
import type { MenuCommand } from './commands';
import { loadKeyLabels, standardLabel, type KeyLabels } from './key-labels';
import { Presses, type PressKind } from './presses';
import type { Remapping } from './remapping';
import type { Slot } from './slots';
import type { InputScreen } from './target';
import { TimedInput } from './timed-input';

/** What the keyboard, the mouse, touch and the gamepads share. */
export class Devices {
  readonly input: TimedInput;
  readonly presses: Presses;
  readonly bindings: Bindings;
  /** Set while the settings page is up, which brings its code. */
  remapping: Remapping | null = null;
  /** The one that was used last, which the prompts are for. The mouse counts with the keys. */
  readonly current = signal<Device | 'touch'>(nativeDevice());
  private readonly labels = signal<KeyLabels>(standardLabel);

  constructor(save: Save, target: { readonly screen: InputScreen }) {
    this.input = new TimedInput(() => target.screen.session?.isTurned ?? false);
    this.presses = new Presses(target);
    this.bindings = new Bindings(save);
    void loadKeyLabels().then((labels) => (this.labels.value = labels));
  }

  readonly keyLabel: KeyLabels = (code) => this.labels.value(code);

  /** The first key or button of a slot on the device that was used last, if it has one there. */
  labelOf(slot: Slot): string | undefined {
    const device = this.current.value;
    return device === 'touch' ? undefined : this.bindings.of(slot)[device].map(this.keyLabel)[0];
  }

  /** `inMenus` is what the key or button does there. */
  kindOf(code: string, screen: InputScreen, inMenus?: MenuCommand): PressKind {
    const isGames =
      this.actionsOn(screen).some(({ keys, pad }) => keys.includes(code) || pad.includes(code)) ||
      this.bindings.commands(code, screen.controls).includes('restart');
    if (isGames) return inMenus === 'up' || inMenus === 'down' ? 'arrow' : 'game';
    return inMenus === 'confirm' ? 'confirm' : 'other';
  }

  /** What keys and buttons may hold on a screen. */
  actionsOn({ controls }: InputScreen): Control[] {
    return controls ? this.bindings.actions(controls.game, controls.mode) : [];
  }
}
