// `npm run test:long` runs the long trials. Words choose files by their paths.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const FILES = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.long\.test\.ts$|^tests\/long\/.*\.spec\.ts$/.test(path))
  .toSorted();

/** A failure is noted, and the rest still runs. */
function run(command: string): void {
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

const words = process.argv.slice(2);
const unknown = words.find((word) => !FILES.some((path) => path.includes(word)));
if (unknown !== undefined) {
  console.error(`No long test has "${unknown}" in its path. They are:\n  ${FILES.join('\n  ')}`);
  process.exit(2);
}
const chosen = FILES.filter(
  (path) => words.length === 0 || words.some((word) => path.includes(word)),
);
const inNode = chosen.filter((path) => path.endsWith('.test.ts'));
const inBrowser = chosen.filter((path) => path.endsWith('.spec.ts'));

if (inNode.length > 0) run(`vitest run --mode long ${inNode.join(' ')}`);
if (inBrowser.length > 0) {
  run(
    'tsx tools/ensure-browser.ts && vite build --logLevel warn && ' +
      `playwright test --project=long ${inBrowser.join(' ')}`,
  );
}
