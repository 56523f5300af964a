// Keeps the fan of shots and the bots' check up to date with the table, in two workers.
import { signal } from '@preact/signals';
import { optional } from '../../../platform/optional';
import type { FanPath } from '../rules/check/fan';
import type { Fault } from '../rules/check/fault';
import type { Survey } from '../rules/check/survey';
import type { TableFile } from '../rules/table/schema';
import type { Answer, Order } from './check-worker';
// oxlint-disable-next-line import/default -- The build makes this export.
import workerAddress from './check-worker?worker&url';
import type { Draft } from './model/source';

/** In milliseconds. A check begins when the edits have paused for this long. */
const PAUSE = 350;

/** Faults, and the table that they were found on, which may have been edited since. */
export interface Findings {
  draft: Draft;
  faults: readonly Fault[];
}

function startWorker(onAnswer: (answer: Answer) => void, onError: () => void): Worker | undefined {
  const worker = optional(() => new Worker(workerAddress, { type: 'module' }));
  if (!worker) return void onError();
  return Object.assign(worker, {
    onmessage: ({ data }: MessageEvent<Answer>) => onAnswer(data),
    onerror: onError,
  });
}

function stopWorker(worker: Worker | undefined): void {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
}

export class ShotFan {
  readonly paths = signal<readonly FanPath[]>([]);
  private worker: Worker | undefined;
  private isBusy = false;
  private next: TableFile | null = null;

  /** During a drag only the latest table waits its turn. */
  follow(file: TableFile): void {
    this.next = file;
    if (this.isBusy) return;
    this.worker ??= startWorker(
      ({ fan = [] }) => {
        this.isBusy = false;
        if (this.next) this.follow(this.next);
        this.paths.value = fan;
      },
      () => this.stop(),
    );
    this.worker?.postMessage({ job: 'fan', file } satisfies Order);
    [this.isBusy, this.next] = [this.worker !== undefined, null];
  }

  stop(): void {
    stopWorker(this.worker);
    [this.worker, this.isBusy] = [undefined, false];
    this.paths.value = [];
  }
}

export class BotCheck {
  readonly layout = signal<Findings | null>(null);
  readonly play = signal<Findings | null>(null);
  readonly survey = signal<{ draft: Draft; survey: Survey } | null>(null);
  readonly phase = signal<'running' | 'done' | 'failed'>('running');
  private worker: Worker | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private finished: Draft | null = null;

  follow(draft: Draft): void {
    this.stop();
    if (draft === this.finished) return;
    this.phase.value = 'running';
    this.timer = setTimeout(() => {
      this.worker = startWorker(
        (answer) => this.take(answer, draft),
        () => (this.phase.value = 'failed'),
      );
      this.worker?.postMessage({ job: 'check', file: draft.file } satisfies Order);
    }, PAUSE);
  }

  stop(): void {
    clearTimeout(this.timer);
    stopWorker(this.worker);
  }

  private take({ layoutFaults, playFaults, survey, isDone }: Answer, draft: Draft): void {
    if (layoutFaults) this.layout.value = { draft, faults: layoutFaults };
    if (playFaults) this.play.value = { draft, faults: playFaults };
    if (survey) this.survey.value = { draft, survey };
    if (!isDone) return;
    if (this.survey.value?.draft !== draft) this.survey.value = null;
    this.finished = draft;
    this.phase.value = 'done';
    this.stop();
  }
}
