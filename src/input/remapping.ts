import type { KeyLabels } from './key-labels';
import { deviceOf, RESERVED_KEYS, type Bindings, type Device } from './bindings';
import { ARCADE_GROUP, type Slot } from './slots';

export interface Request {
  slot: Slot;
  device: Device;
  /** Null to add one. */
  replaced: string | null;
}

/** One change of a binding: it waits for a press, and asks before it takes that from another control. */
export class Remapping {
  request: Request | null = null;
  /** What was pressed, while the player decides about its conflict. */
  contested: string | null = null;
  /** Says what is wanted, or what happened. */
  message = '';
  /** Whether the stick has moved among the dialog's buttons, so that A and B now work those. */
  isSteered = false;

  constructor(
    private readonly bindings: Bindings,
    private readonly label: KeyLabels,
    private readonly onChange: () => void,
  ) {}

  begin(request: Request): void {
    this.request = request;
    this.contested = null;
    this.isSteered = false;
    const name = `“${request.slot.label}”`;
    this.say(
      request.device === 'keys'
        ? `Press a key for ${name}.`
        : `Press a pad button for ${name}. The stick chooses below.`,
    );
  }

  /** Returns whether it took the press. */
  hear(code: string): boolean {
    const { request, bindings, label } = this;
    if (!request) return false;
    const isPadFree = request.device === 'keys' || this.contested !== null || this.isSteered;
    if (code === 'PadA' && isPadFree) return false;
    if (code === 'Escape' || (code === 'PadB' && isPadFree)) {
      this.cancel();
      return true;
    }
    // The reserved keys go on working the dialog's buttons.
    if (this.contested || deviceOf(code) !== request.device || RESERVED_KEYS.includes(code))
      return false;
    const rivals = bindings.conflicts(request.slot, code).map(nameOf);
    this.contested = code;
    if (rivals.length === 0) this.confirm();
    else this.say(`${label(code)} is already ${new Intl.ListFormat('en').format(rivals)}.`);
    return true;
  }

  confirm(): void {
    const { request, contested, bindings } = this;
    if (!request || !contested) return;
    const { slot, device, replaced } = request;
    const rivals = bindings.conflicts(slot, contested);
    bindings.bind(slot, contested, replaced);
    const warnings = rivals
      .filter((rival) => bindings.of(rival)[device].length === 0)
      .map((rival) => ` ${nameOf(rival)} now has none.`);
    this.end(`${this.label(contested)} is now “${slot.label}”.${warnings.join('')}`);
  }

  remove(): void {
    if (!this.request?.replaced) return;
    const { slot, replaced } = this.request;
    this.bindings.unbind(slot, replaced);
    this.end(`${this.label(replaced)} is no longer “${slot.label}”.`);
  }

  reset(): void {
    this.bindings.reset();
    this.end('Every key and button is back to its default.');
  }

  cancel(): void {
    if (this.request) this.end('Nothing was changed.');
  }

  /** For when the page goes, and there is nothing left to show. */
  forget(): void {
    this.request = this.contested = null;
    this.message = '';
  }

  private end(message: string): void {
    this.request = this.contested = null;
    this.say(message);
  }

  private say(message: string): void {
    this.message = message;
    this.onChange();
  }
}

function nameOf({ label, group }: Slot): string {
  return `“${label}” in ${group === ARCADE_GROUP ? 'every game' : group}`;
}
