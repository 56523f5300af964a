// Smaller samples of the figures in docs/dodgeball.md.
import { expect, test } from 'vitest';
import { simulate } from '../../tools/simulate';
import { medianOf } from '../bot-runs';
import { DodgeballRun, MODES } from './dodgeball-run';

test('casual lasts less on each harder setting, expert longer, and no spot is safe', () => {
  const casual = MODES.map((mode) =>
    medianOf(simulate(`dodgeball --mode ${mode} --runs 100`), 'seconds'),
  );
  const [freshman] = casual;
  expect(freshman).toBeGreaterThanOrEqual(30);
  expect(freshman).toBeLessThanOrEqual(90);
  expect(casual).toEqual([...new Set(casual)].toSorted((a, b) => b - a));
  expect(medianOf(simulate('dodgeball --bot expert --runs 15'), 'seconds')).toBeGreaterThanOrEqual(
    1.5 * freshman,
  );

  for (const x of [-9.25, 0, 9.25]) {
    for (const y of [-7.25, 0, 7.25]) {
      const runs = Array.from(
        { length: 20 },
        (_, seed) => new DodgeballRun({ seed }).stand(x, y).play(900).run,
      );
      expect(medianOf(runs, 'seconds')).toBeLessThan(freshman / 2);
    }
  }
});
