import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { recordingFile } from '../../src/recordings/file';
import { packRecording } from '../../src/recordings/link';
import { playedIn, record } from '../recordings/runs';

const folder = mkdtempSync(join(tmpdir(), 'verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

const recording = record(playedIn('invaders'), { seconds: 5 });
const { score, hash } = recording.result;
const printed = { game: 'invaders', mode: 'cadet', stage: null, seconds: 5, score, hash };
const link = `https://example.org/#/invaders?seed=9&beat=1&run=${await packRecording(recording)}`;

function verify(given) {
  const options = { encoding: 'utf8' };
  return spawnSync(process.execPath, ['--import', 'tsx', 'tools/verify.ts', given], options);
}

async function fileOf(changes) {
  const { fileName, text } = await recordingFile({ ...recording, ...changes });
  writeFileSync(join(folder, fileName), text);
  return join(folder, fileName);
}

test('a link checks out, as a mail leaves it', () => {
  const { status, stdout } = verify(
    `<${link.replaceAll('&', '&amp;').replace(/.{40}/g, '$&\n')}>.`,
  );
  expect([status, JSON.parse(stdout)]).toEqual([0, { ...printed, verified: true }]);
});

test('a doctored file gives 1, with the true result', async () => {
  const result = { ...recording.result, score: score + 1 };
  const { status, stdout, stderr } = verify(await fileOf({ result }));
  expect([status, JSON.parse(stdout)]).toEqual([1, { ...printed, verified: false }]);
  expect(stderr).toContain('does not check out');
});

test.each([
  ['was cut short', () => link.slice(0, -9)],
  ['under later rules', () => fileOf({ rulesVersion: 99 })],
])('one that gives 2 says why: %s', async (cause, make) => {
  const { status, stdout, stderr } = verify(await make());
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
});
