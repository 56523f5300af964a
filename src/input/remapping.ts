import { signal } from '@preact/signals';
import type { KeyLabels } from './key-labels';
import { deviceOf, RESERVED_KEYS, type Bindings, type Device } from './bindings';
import { ARCADE_GROUP, COMMANDS, type Slot } from './slots';

export interface Request {
  slot: Slot;
  device: Device;
  /** Null to add one. */
  replaced: string | null;
}

/** One change of a binding: it waits for a press, and asks before it takes that from another control. */
export class Remapping {
  readonly request = signal<Request | null>(null);
  /** What was pressed, while the player decides about its conflict. */
  readonly contested = signal<string | null>(null);
  /** Whether the player is being asked about resetting every control. */
  readonly isAskingToReset = signal(false);
  /** Says what is wanted, or what happened. */
  readonly message = signal('');
  /** Whether the stick has moved among the dialog's buttons, so that A and B now work those. */
  private isSteered = false;

  constructor(
    private readonly bindings: Bindings,
    private readonly label: KeyLabels,
  ) {}

  /** Whether its dialog is up. */
  get isOpen(): boolean {
    return this.request.value !== null || this.isAskingToReset.value;
  }

  begin(request: Request): void {
    this.request.value = request;
    this.contested.value = null;
    this.isSteered = false;
    const name = `“${request.slot.label}”`;
    this.message.value =
      request.device === 'keys'
        ? `Press a key for ${name}.`
        : `Press a pad button for ${name}. The stick chooses below.`;
  }

  /** Call when a pad moves the focus. */
  steer(): void {
    this.isSteered = true;
  }

  /** Returns whether it took the press. */
  hear(code: string): boolean {
    const { bindings, label } = this;
    const request = this.request.value;
    if (!this.isOpen) return false;
    const isPadFree = request?.device !== 'pad' || this.contested.value !== null || this.isSteered;
    if (code === 'PadA' && isPadFree) return false;
    if (code === 'Escape' || (code === 'PadB' && isPadFree)) {
      this.cancel();
      return true;
    }
    // The reserved keys go on working the dialog's buttons.
    if (this.contested.value || deviceOf(code) !== request?.device || RESERVED_KEYS.includes(code))
      return false;
    const rivals = bindings.conflicts(request.slot, code).map(nameOf);
    this.contested.value = code;
    if (rivals.length === 0) this.confirm();
    else
      this.message.value = `${label(code)} is already ${new Intl.ListFormat('en').format(rivals)}.`;
    return true;
  }

  confirm(): void {
    const { bindings } = this;
    const [request, contested] = [this.request.value, this.contested.value];
    if (!request || !contested) return;
    const { slot, device, replaced } = request;
    const rivals = bindings.conflicts(slot, contested);
    const robbed = rivals.filter((rival) => bindings.of(rival)[device].length === 1);
    bindings.bind(slot, contested, replaced);
    const warnings = robbed.map(
      (rival) =>
        ` ${nameOf(rival)} now has ${bindings.of(rival)[device].map(this.label)[0] ?? 'none'}.`,
    );
    this.end(`${this.label(contested)} is now “${slot.label}”.${warnings.join('')}`);
  }

  /** Pause keeps its last pad button. */
  get canRemove(): boolean {
    const request = this.request.value;
    if (!request?.replaced || this.contested.value) return false;
    const { slot, device } = request;
    return (
      slot.id !== COMMANDS.pause.id || device === 'keys' || this.bindings.of(slot).pad.length > 1
    );
  }

  remove(): void {
    if (!this.request.value?.replaced) return;
    const { slot, replaced } = this.request.value;
    this.bindings.unbind(slot, replaced);
    this.end(`${this.label(replaced)} is no longer “${slot.label}”.`);
  }

  askToReset(): void {
    this.isAskingToReset.value = true;
    this.message.value = 'Put every key and button back to its default, in every game?';
  }

  reset(): void {
    this.bindings.reset();
    this.end('Every key and button is back to its default.');
  }

  cancel(): void {
    if (this.isOpen) this.end('Nothing was changed.');
  }

  /** `message` is the last word. With none, there is nothing left to show. */
  end(message = ''): void {
    this.request.value = this.contested.value = null;
    this.isAskingToReset.value = false;
    this.message.value = message;
  }
}

function nameOf({ label, group }: Slot): string {
  return `“${label}” in ${group === ARCADE_GROUP ? 'every game' : group}`;
}
