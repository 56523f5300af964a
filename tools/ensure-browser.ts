// Makes sure that the browser tests have a browser, and says which. They never skip.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser';

function install(): void {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    isDebian && process.getuid?.() === 0
      ? 'apt-get update && apt-get install --yes --no-install-recommends chromium'
      : 'npx playwright install --no-shell chromium';
  console.log(`No Chrome, Chromium or Edge was found. Getting one with: ${command}`);
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findBrowser()) install();
const browser = findBrowser();
if (!browser) throw new Error('No browser could be installed. Install Chrome, or set CHROME_PATH.');
console.log(`Browser tests use ${browser}`);
