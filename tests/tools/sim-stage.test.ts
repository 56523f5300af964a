import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Run } from '../../src/sim/run';
import { readOptions } from '../../tools/sim/options';

const ASTRO = readFileSync('src/games/pinball/stages/astro.json', 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'sim-stage-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(bytes, name = 'table.json') {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function hashOn(...args) {
  const { rules, mode, tuning } = await readOptions(['pinball', ...args]);
  const run = new Run(rules, { seed: 1, mode, tuning }, 'casual');
  run.playUntil(8);
  return run.report().hash;
}

const usual = await hashOn();
const windows = `\ufeff${ASTRO.replaceAll('\n', '\r\n')}`;

test.each([
  ['its id', () => 'astro'],
  ['UTF-8 with a byte order mark and CRLF', () => file(windows)],
  ['UTF-16', () => file(Buffer.from(windows, 'utf16le'))],
  ['big-endian UTF-16', () => file(Buffer.from(windows, 'utf16le').swap16())],
  [
    'a file of just the largest size',
    () => file(ASTRO + ' '.repeat(200_000 - Buffer.byteLength(ASTRO))),
  ],
])('Astro plays alike from %s', async (_, stage) => {
  expect(await hashOn('--stage', stage())).toBe(usual);
});

test('a path is from the folder that npm was called in, and its table is what is played', () => {
  const table = JSON.parse(ASTRO);
  file(
    JSON.stringify({
      ...table,
      parts: table.parts.filter(({ kind }) => kind === 'flipper'),
      rules: {},
    }),
    'bare',
  );
  const command = `npm --prefix "${process.cwd()}" run -s sim -- pinball --stage bare --seconds 8 --json`;
  const { stdout, status } = spawnSync(command, { cwd: folder, shell: true, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).hash).not.toBe(usual);
});

test.each([
  ['an unknown id', () => 'moon', /Unknown stage "moon"\. Choose from: astro/],
  ['an empty id', () => '', /Unknown stage ""/],
  ['a missing file', () => 'moon.json', /"moon\.json" cannot be played\. There is no such file/],
  ['a folder', () => folder, /It is a folder/],
  ['an empty file', () => file(''), /The file is empty/],
  ['a picture', () => 'docs/pinball.jpg', /not a table file/],
  ['a file that is cut short', () => file(ASTRO.slice(0, 900)), /not valid JSON/],
  ['a byte too many', () => file('{'.repeat(200_001)), /200,001 bytes, and the limit is 200 kB/],
  ['a bad part', () => file('{"version":1,"parts":[{"kind":"bumper","x":0}]}'), /parts\[0\].*"y"/],
])('%s is refused by name', async (_, stage, message) => {
  await expect(readOptions(['pinball', '--stage', stage()])).rejects.toThrow(message);
});

test('a mode without stages takes none', async () => {
  await expect(readOptions(['chomp', '--mode', 'level-1', '--stage', 'astro'])).rejects.toThrow(
    /"astro".*"level-1" has no stages/,
  );
});
