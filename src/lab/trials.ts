import type { Pair } from '../sim/trial';
import type { DemoSetup } from '../session/run-presenter';
// oxlint-disable-next-line import/default -- The build makes this export.
import workerAddress from './trials-worker.ts?worker&url';

export const TRIAL_SECONDS = 15;

export interface TrialOrder extends DemoSetup {
  game: string;
}

/** One batch of bot games in a worker. It starts at once. */
export class Trials {
  readonly pairs: Pair[] = [];
  phase: 'running' | 'done' | 'cancelled' | 'failed' = 'running';
  private readonly worker = new Worker(workerAddress, { type: 'module' });
  private readonly timer = setTimeout(() => this.end('done'), TRIAL_SECONDS * 1000);

  constructor(
    readonly order: TrialOrder,
    private readonly onChange: () => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Pair>) => {
      this.pairs.push(data);
      onChange();
    };
    this.worker.onerror = () => this.end('failed');
    this.worker.postMessage(order);
  }

  cancel(): void {
    this.end('cancelled');
  }

  private end(phase: Trials['phase']): void {
    if (this.phase !== 'running') return;
    clearTimeout(this.timer);
    this.worker.onmessage = null;
    this.worker.terminate();
    this.phase = phase;
    this.onChange();
  }
}
