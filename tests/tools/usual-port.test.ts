import { createLogger, preview } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';

/** As `npm start` serves the build. */
async function start(port) {
  const customLogger = { ...createLogger('silent'), warn: vi.fn() };
  const server = await preview({ customLogger, build: { outDir: 'assets' }, preview: { port } });
  onTestFinished(() => server.close());
  return { port: server.httpServer.address().port, warnings: customLogger.warn.mock.calls.flat() };
}

test('npm start on a taken port says which port the save belongs to', async () => {
  const first = await start(0);
  expect(first.warnings).toEqual([]);
  const second = await start(first.port);
  expect(second.port).not.toBe(first.port);
  expect(second.warnings).toEqual([expect.stringContaining(`yours belongs to port ${first.port}`)]);
});
