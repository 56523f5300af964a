import { signal } from '@preact/signals';

/** Messages for the player, each shown until it is dismissed. */
export class Notices {
  readonly messages = signal<readonly string[]>([]);

  add(message: string): void {
    const shown = this.messages.peek();
    if (!shown.includes(message)) this.messages.value = [...shown, message];
  }

  dismiss(...messages: readonly string[]): void {
    const shown = this.messages.peek();
    const kept = shown.filter((each) => !messages.includes(each));
    if (kept.length < shown.length) this.messages.value = kept;
  }
}
