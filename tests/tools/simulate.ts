import { execSync } from 'node:child_process';

/** Bots play several times faster in the simulator than under Vitest's module loader. */
export function simulate(options) {
  const lines = execSync(`npm run -s sim -- ${options} --json`, { stdio: 'pipe' });
  return String(lines)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function winRate(reports) {
  return reports.filter(({ outcome }) => outcome === 'won').length / reports.length;
}
