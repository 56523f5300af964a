// Runs before each file.
import { afterAll, beforeEach, vi } from 'vitest';
import { seeded, uniform } from '../src/sim/random';

// A ranked run takes its seed from `Math.random`, and no test may pass or fail by chance.
beforeEach(() => {
  const random = seeded(1);
  Math.random = () => uniform(random);
});

// A session fetches the recordings' store as a run ends. If that outlasts its file, the next file on this worker fails.
afterAll(() => vi.dynamicImportSettled());
