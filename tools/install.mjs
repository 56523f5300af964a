// Installs the packages when they are missing or older than the lock file, so that every npm
// script works alone on a fresh clone. Plain JavaScript, because nothing is installed yet.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing packages…');
  // npm reports on standard error here, which keeps the simulator's output clean.
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
}
