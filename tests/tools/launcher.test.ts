import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bin, dependencies, files } from '../../package.json';
import { SECURITY_HEADERS } from '../../tools/launcher/policy.mjs';

/** Lays out what an installed package has, with `page` for a build. Returns its launcher. */
function install(page) {
  const folder = mkdtempSync(join(tmpdir(), 'afterglow arcade '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of files.filter((each) => each !== 'dist'))
    cpSync(path, join(folder, path), { recursive: true });
  for (const name of ['dist', 'node_modules']) mkdirSync(join(folder, name));
  for (const name of Object.keys(dependencies))
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  if (page) writeFileSync(join(folder, 'dist/index.html'), page);
  return join(folder, bin['afterglow-arcade']);
}

const run = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 20_000 });

async function start(launcher) {
  const child = spawn(process.execPath, [launcher, '--port', '0'], { cwd: tmpdir() });
  onTestFinished(() => void child.kill());
  return /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(child.stdout, 'data'));
}

test('it serves the build on loopback under the policy, and a second one names the taken port', async () => {
  const launcher = install('<title>The build</title>');
  const [address, port] = await start(launcher);

  const response = await fetch(`${address}?manual`);
  expect(await response.text()).toBe('<title>The build</title>');
  expect(response.headers.get('cache-control')).toBe('no-cache');
  for (const [name, value] of Object.entries(SECURITY_HEADERS))
    expect(response.headers.get(name)).toBe(value);
  expect((await fetch(`${address}tools/launcher/policy.mjs`)).status).toBe(404);

  expect(run(launcher, '--port', port)).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use. Choose another with --port N, but each port has its own save.\n`,
  });
});

test('a range of any kind gets the whole file, a malformed path gets 404, and it serves on', async () => {
  const page = '<title>The build</title>';
  const [address] = await start(install(page));
  for (const range of ['bytes=10-5', 'bytes=-5', 'bytes=0-0', 'bytes=99-', 'bytes=1-2,9-3', 'x']) {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, await response.text()], range).toEqual([200, page]);
  }
  for (const path of ['%', '%00', 'index.html/x', 'a'.repeat(5000)])
    expect((await fetch(address + path)).status, path).toBe(404);
  expect((await fetch(address)).status).toBe(200);
});

test.each([
  ['--port abc', 2, '"abc"'],
  ['--port 65536', 2, '"65536"'],
  ['--port=', 2, '--port must be'],
  ['--port', 2, '--port'],
  ['--prot 80', 2, '--prot'],
  ['pinball', 2, 'pinball'],
  ['--port 0', 1, 'There is no build'],
])('%s, with no build, exits %i and names the cause', (args, status, cause) => {
  const result = run(install(null), ...args.split(' '));
  expect([result.status, result.stderr.split('\n')[0]]).toEqual([
    status,
    expect.stringContaining(cause),
  ]);
});
