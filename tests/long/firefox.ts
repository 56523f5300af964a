// Drives the system's Firefox through Marionette, its own protocol, since Playwright needs a Firefox of its own.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';

export const FIREFOX = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['firefox', 'firefox-esr'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

const PREFERENCES = {
  'marionette.port': 0,
  'webgl.force-enabled': true,
  'dom.serviceWorkers.enabled': false,
};

/** Each is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket) {
  let text = '';
  for await (const [chunk] of on(socket.setEncoding('latin1'), 'data', { close: ['close'] })) {
    text += chunk;
    const start = text.indexOf(':') + 1;
    const end = start + Number.parseInt(text);
    if (start === 0 || text.length < end) continue;
    const json = Buffer.from(text.slice(start, end), 'latin1').toString();
    text = text.slice(end);
    yield JSON.parse(json);
  }
}

/** `work` is given a page with the `goto` and `evaluate` of Playwright's. */
export async function withFirefox(work) {
  const profile = mkdtempSync(join(tmpdir(), 'firefox-'));
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  const firefox = spawn(FIREFOX, flags, { stdio: 'ignore' });
  const exited = once(firefox, 'exit');
  try {
    const portFile = join(profile, 'MarionetteActivePort');
    const port = () => existsSync(portFile) && Number(readFileSync(portFile, 'utf8'));
    await expect.poll(port, { timeout: 60_000 }).toBeTruthy();
    const socket = connect(port(), '127.0.0.1');
    const messages = messagesFrom(socket);
    const send = async (command, parameters) => {
      const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) throw new Error(error.message);
      return result?.value;
    };
    // Its greeting.
    await messages.next();
    await send('NewSession', { timeouts: { script: 120_000 } });
    await work({
      goto: (url) => send('Navigate', { url }),
      evaluate: (run, argument) =>
        send('ExecuteScript', { script: `return (${run})(arguments[0])`, args: [argument] }),
    }).finally(() => socket.destroy());
  } finally {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
