import { signal } from '@preact/signals';
import { optional } from '../platform/optional';
import type { Pair, TrialOrder } from '../sim/trial';
// oxlint-disable-next-line import/default -- The build makes this export.
import workerAddress from './trials-worker.ts?worker&url';

export const TRIAL_SECONDS = 15;

/** A stage that is over in seconds would otherwise bury the page in results. */
const MOST_PAIRS = 500;

type Phase = 'running' | 'done' | 'cancelled' | 'failed';

/** One batch of bot games in a worker. It starts at once. */
export class Trials {
  readonly pairs = signal<readonly Pair[]>([]);
  readonly phase = signal<Phase>('running');
  private readonly worker = optional(() => new Worker(workerAddress, { type: 'module' }));
  private readonly timer = setTimeout(() => this.end('done'), TRIAL_SECONDS * 1000);

  constructor(readonly order: TrialOrder) {
    if (!this.worker) {
      this.end('failed');
      return;
    }
    this.worker.onmessage = ({ data }: MessageEvent<Pair>) => {
      this.pairs.value = [...this.pairs.value, data];
      if (this.pairs.value.length === MOST_PAIRS) this.end('done');
    };
    this.worker.onerror = () => this.end('failed');
    this.worker.postMessage(order);
  }

  cancel(): void {
    this.end('cancelled');
  }

  private end(phase: Phase): void {
    if (this.phase.value !== 'running') return;
    clearTimeout(this.timer);
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.phase.value = phase;
  }
}
