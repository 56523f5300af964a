// Long work that shares the main thread with the frame loop.

const SLICE_MILLISECONDS = 4;

export function delay(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Runs `work` in slices that are short enough to fit between frames. It gives null if aborted. */
export async function betweenFrames<Result>(
  work: Generator<undefined, Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  for (;;) {
    await delay();
    if (signal.aborted) return null;
    const until = performance.now() + SLICE_MILLISECONDS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}
