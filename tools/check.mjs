// `npm run check`. Prettier uses one core and takes longest, so its files are checked in two halves, beside the rest.
import { exec } from 'node:child_process';

const COMMANDS = [
  'prettier --check src/games tests/games',
  'prettier --check . "!src/games/**" "!tests/games/**"',
  'oxlint --deny-warnings',
  'tsc',
];

for (const command of COMMANDS)
  exec(command, { maxBuffer: Infinity }, (error, output, errors) => {
    process.stdout.write(output);
    process.stderr.write(errors);
    if (error) process.exitCode = 1;
  });
