// Long work that shares the main thread with the frame loop.
import { clamp } from '../sim/math';

/** It yields wherever it may be put aside. A promise that it yields is waited for. */
export type Work<Result> = Generator<void | Promise<void>, Result>;

const SLICE_MILLISECONDS = 4;
/** Where frames are slow, a slice grows to this share of the wait for it, or the work would crawl. */
const SHARE_OF_WAIT = 0.25;
/** A hidden tab waits long too, and it may be shown at any time. */
const LONGEST_SLICE = 100;

export function delay(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** For work that needs something fetched. If that fails, `betweenFrames` throws its error. */
export function* waitFor<Value>(promise: Promise<Value>): Work<Value> {
  const box: Value[] = [];
  const arrival = promise.then((value) => void box.push(value));
  while (box.length === 0) yield arrival;
  return box[0] as Value;
}

/** Runs `work` in slices that are short enough to fit between frames. It throws if aborted. */
export async function betweenFrames<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  onSlice = (): void => {},
): Promise<Result> {
  for (;;) {
    const askedAt = performance.now();
    await delay();
    signal.throwIfAborted();
    onSlice();
    const now = performance.now();
    const until = now + clamp((now - askedAt) * SHARE_OF_WAIT, SLICE_MILLISECONDS, LONGEST_SLICE);
    do {
      const step = work.next();
      if (step.done) return step.value;
      if (step.value instanceof Promise) await step.value;
    } while (performance.now() < until);
  }
}

/** Work that is done once. Aborted, it goes on at the next call; having failed, it starts afresh. */
export class Job<Result> {
  result: Result | null = null;
  private work: Work<Result> | null = null;

  constructor(private readonly begin: () => Work<Result>) {}

  async finish(signal: AbortSignal, onSlice: () => void): Promise<Result> {
    try {
      return (this.result ??= await betweenFrames((this.work ??= this.begin()), signal, onSlice));
    } catch (error) {
      if (error !== signal.reason) this.work = null;
      throw error;
    }
  }
}
