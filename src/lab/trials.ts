// A batch of bot games: every one of its tunings on seeds 1, 2, 3 and so on, shared among workers.
import { signal } from '@preact/signals';
import { optional } from '../platform/optional';
import { itemAt } from '../sim/data';
import type { Tuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import type { Result, TrialOrder } from '../sim/trial';
// oxlint-disable-next-line import/default -- The build makes this export.
import workerAddress from './trials-worker.ts?worker&url';

const WORKERS = { least: 2, most: 8 };

type Phase = 'running' | 'done' | 'cancelled' | 'failed';

export interface Plan {
  order: Omit<TrialOrder, 'seed' | 'tuning'>;
  tunings: readonly Tuning[];
  /** It stops after so many games of each tuning, or after so many `seconds`. */
  games: number;
  seconds?: number;
}

/** One core is left to the game. */
function workerCount(): number {
  return clamp((navigator.hardwareConcurrency || 0) - 1, WORKERS.least, WORKERS.most);
}

/** It starts at once. */
export class Trials {
  /**
   * For each tuning, from seed 1 on. A result waits for those of the seeds before it, or short games
   * would be counted too often. At the end every tuning keeps the same seeds, if any is complete.
   */
  readonly results = signal<readonly (readonly Result[])[]>([]);
  readonly phase = signal<Phase>('running');
  /** By the number of the job. Each seed has a job for each tuning. */
  private readonly finished = new Map<number, Result>();
  private readonly workers: Worker[] = [];
  private readonly timer?: ReturnType<typeof setTimeout>;
  private jobsGiven = 0;

  constructor(readonly plan: Plan) {
    this.results.value = plan.tunings.map(() => []);
    if (plan.seconds) this.timer = setTimeout(() => this.end('done'), plan.seconds * 1000);
    while (this.isRunning && this.workers.length < Math.min(workerCount(), this.jobCount)) {
      const worker = optional(() => new Worker(workerAddress, { type: 'module' }));
      if (!worker) {
        this.end('failed');
        return;
      }
      worker.onerror = () => this.end('failed');
      this.workers.push(worker);
      this.giveJob(worker);
    }
  }

  get isRunning(): boolean {
    return this.phase.value === 'running';
  }

  /** How many seeds every tuning has played. */
  get games(): number {
    return Math.min(...this.results.value.map(({ length }) => length));
  }

  get jobCount(): number {
    return this.plan.tunings.length * this.plan.games;
  }

  cancel(): void {
    this.end('cancelled');
  }

  private giveJob(worker: Worker): void {
    if (this.jobsGiven === this.jobCount) return;
    const { order, tunings } = this.plan;
    const job = this.jobsGiven++;
    worker.onmessage = ({ data }: MessageEvent<Result>) => {
      this.giveJob(worker);
      this.note(job, data);
    };
    const seed = Math.floor(job / tunings.length) + 1;
    worker.postMessage({ ...order, seed, tuning: itemAt(tunings, job % tunings.length) });
  }

  private note(job: number, result: Result): void {
    const count = this.plan.tunings.length;
    const finished = this.finished.set(job, result);
    const inOrder: Result[] = [];
    for (let next = job % count; finished.has(next); next += count)
      inOrder.push(finished.get(next) as Result);
    this.results.value = this.results.value.with(job % count, inOrder);
    if (finished.size === this.jobCount) this.end('done');
  }

  private end(phase: Phase): void {
    if (!this.isRunning) return;
    clearTimeout(this.timer);
    for (const worker of this.workers) {
      worker.onmessage = null;
      worker.terminate();
    }
    this.results.value = this.results.value.map((each) => each.slice(0, this.games || 1));
    this.phase.value = phase;
  }
}
