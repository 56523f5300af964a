#!/usr/bin/env node
// Serves the built arcade on loopback. Plain JavaScript, because it is installed as it stands.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { SECURITY_HEADERS } from './policy.mjs';

const HOST = '127.0.0.1';
/** Fixed, because a browser keeps a separate save for each port. */
const DEFAULT_PORT = '4180';
const USAGE = `Usage: afterglow-arcade [--port N]   (default ${DEFAULT_PORT}; 0 takes any free port)`;
const SITE = fileURLToPath(new URL('../../dist/', import.meta.url));

/** @type {(status: number, message: string) => never} */
function fail(status, message) {
  console.error(message);
  process.exit(status);
}

/** @type {() => { port: number, help: boolean }} */
function readOptions() {
  try {
    const { port, help } = parseArgs({
      options: {
        port: { type: 'string', default: DEFAULT_PORT },
        help: { type: 'boolean', short: 'h', default: false },
      },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535)
      throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
    return { port: Number(port), help };
  } catch (error) {
    return fail(2, `${error.message}\n${USAGE}`);
  }
}

/** @type {(port: number) => void} */
function serve(port) {
  if (!existsSync(`${SITE}index.html`))
    fail(1, `There is no build in ${SITE}. In a checkout, "npm run build" makes one.`);
  // `dev` looks at the disk for each request, so an upgrade needs no restart.
  const sendFile = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(SECURITY_HEADERS));
    // sirv throws on a reversed range. No file here needs ranges, and HTTP lets a server ignore them.
    delete request.headers.range;
    // An upgrade may take a file away just as it is asked for.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    sendFile(request, response);
  });
  server.on('error', ({ code, message }) => {
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
    fail(1, `Port ${port} ${cause}. Choose another with --port N, but each port has its own save.`);
  });
  server.listen(port, HOST, () => {
    console.log(`Afterglow Arcade is at http://${HOST}:${server.address().port}/`);
    console.log('Press Ctrl+C to stop.');
  });
}

const { port, help } = readOptions();
if (help) console.log(USAGE);
else serve(port);
