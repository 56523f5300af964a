// Builds dist/ for `npm pack` and for an install from git, where `prepare` is the only script that
// npm runs. It also runs it after `npm ci`, which needs no build.
import { execSync } from 'node:child_process';

if (process.env.npm_command !== 'ci') execSync('vite build --logLevel warn', { stdio: 'inherit' });
