// Builds dist/ for `npm pack` and for an install from git, where `prepare` is the only script that
// npm runs. It also runs it after `npm ci`, which needs no build.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (process.env.npm_command === 'ci') process.exit();
if (!existsSync('node_modules/vite')) {
  console.error(
    'The arcade cannot be built, because npm left out its development packages, as it does with ' +
      '--global or --omit=dev. Run "npm pack" in a checkout, and install the tarball.',
  );
  process.exit(1);
}
execSync('vite build --logLevel warn', { stdio: 'inherit' });
