// A ranked run takes its seed from `Math.random`, and no test may pass or fail by chance.
import { beforeEach } from 'vitest';
import { seeded, uniform } from '../src/sim/random';

beforeEach(() => {
  const random = seeded(1);
  Math.random = () => uniform(random);
});
