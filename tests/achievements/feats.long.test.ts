import { test } from 'vitest';
import { checkEarns, checkIdle, LONG_RUNS } from './runs';
import { playablesOn } from './tracked';

const PLAYABLES = playablesOn(({ stages }) => stages.ids.filter((id) => id !== 'sandbox'));

test.each(LONG_RUNS)('%s, %s on %s, seed %i, earns %j', checkEarns);

test.each(PLAYABLES)('%s, %s on %s, gives nothing to whole idle games', async (...playable) => {
  for (let seed = 2; seed <= 4; seed++) await checkIdle(...playable, seed, 600);
});
