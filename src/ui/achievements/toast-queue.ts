import { signal } from '@preact/signals';
import type { Award } from '../../session/achievements/tracker';

/** More than this many that wait share one toast. */
const MOST_WAITING = 2;

/** The toasts to show, in turn. Each is for one achievement, or for a crowd of them. */
export class ToastQueue {
  readonly shown = signal<readonly Award[] | null>(null);
  private waiting: Award[] = [];

  add(awards: readonly Award[]): void {
    this.waiting.push(...awards);
    if (!this.shown.peek()) this.showNext();
  }

  showNext(): void {
    const { length } = this.waiting;
    this.shown.value =
      length > 0 ? this.waiting.splice(0, length > MOST_WAITING ? length : 1) : null;
  }
}
