// Smaller samples of the figures in docs/spinner.md. They run in the simulator, where the bots'
// forecasts are several times faster than under Vitest's module loader.
import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { quantile } from '../../../tools/sim/statistics';

function simulate(options) {
  const lines = execSync(`npm run -s sim -- spinner ${options} --json`, { stdio: 'pipe' });
  return String(lines)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const medianScore = (reports) =>
  quantile(
    reports.map(({ score }) => score),
    0.5,
  );

test(
  'casual mostly clears round 1 and always ends, and expert scores twice as much',
  { timeout: 400_000 },
  () => {
    const casual = simulate('--bot casual --runs 40');
    expect(casual.filter(({ facts }) => facts.round > 1).length).toBeGreaterThanOrEqual(0.7 * 40);
    expect(casual.filter(({ outcome }) => outcome === null)).toEqual([]);
    const expert = simulate('--bot expert --runs 5 --seconds 200');
    expect(medianScore(expert)).toBeGreaterThanOrEqual(2 * medianScore(casual));
  },
);
