// The first release's build, which the figures for pixels and memory are measured beside.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RELEASED_COMMIT = 'fd31cd7';
const FOLDER = `node_modules/.cache/build-${RELEASED_COMMIT}`;

/** Builds it from the git history, with its own packages, unless that has been done. Returns its folder. */
export function buildReleased(): string {
  if (existsSync(FOLDER)) return FOLDER;
  const source = mkdtempSync(join(tmpdir(), 'arcade-'));
  try {
    execFileSync('git', ['clone', '--quiet', '--no-checkout', '.', source]);
    execFileSync('git', ['checkout', '--quiet', RELEASED_COMMIT], { cwd: source });
    execFileSync('npm run -s build', { cwd: source, shell: true });
    cpSync(join(source, 'dist'), FOLDER, { recursive: true });
  } finally {
    rmSync(source, { recursive: true });
  }
  return FOLDER;
}
