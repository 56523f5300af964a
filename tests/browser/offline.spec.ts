import { expect, serve, test } from './fixtures';
import { FLAGS, isStored, open, runTrials, screenOf } from './installed';

test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 400 } });

test('after one visit to one game, the app can be installed and everything plays offline', async ({
  page,
  context,
}) => {
  const server = await serve('dist');
  const [site] = server.resolvedUrls.local;
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  try {
    const response = await page.goto(`${site}${FLAGS}#/chomp`);
    expect(response.headers()['content-security-policy']).toContain("default-src 'self';");
    await expect.poll(() => isStored(page)).toBe(true);
  } finally {
    await server.close();
  }
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');

  await open(page, `${site}?quality=medium&manual#/stats`);
  for (const { id } of await page.evaluate(() => arcade.games())) {
    const seconds = await page.evaluate(async (game) => {
      await arcade.play(game, { bot: 'expert', seed: 1 });
      await arcade.advance(1);
      return arcade.status().run.seconds;
    }, id);
    expect(seconds, id).toBe(1);
  }
  await runTrials(page);
  await page.evaluate(() => location.assign('#/experiments'));
  await page.locator('.course li a').first().click();
  await expect.poll(() => screenOf(page)).toBe('experiment');
  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load().then(() => font.family))),
  );
  expect(new Set(fonts)).toEqual(new Set(['Orbitron', 'Figures', 'lil-gui']));

  // A table that was never opened has code and a font of its own.
  await page.evaluate(() => (location.assign('#/pinball?stage=foundry'), arcade.ready));
  await page.getByRole('button', { name: 'Play', exact: true }).press('Enter');
  const { run, families } = await page.evaluate(() => {
    arcade.draw();
    return { ...arcade.status(), families: [...document.fonts].map(({ family }) => family) };
  });
  expect(run).toMatchObject({ stage: 'foundry', ranked: true });
  expect(families.join()).toContain('Oswald');

  const { url, errors, data } = await devtools.send('Page.getAppManifest');
  const { icons, start_url: start } = JSON.parse(data);
  expect([errors, new URL(start, url).href]).toEqual([[], site]);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = {
    src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'),
    sizes: '180x180',
  };
  for (const { src, sizes } of [...icons, apple]) {
    const measured = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured, src).toBe(sizes);
  }
  expect(requests.filter((address) => !address.startsWith(site))).toEqual([]);
});

test('a script that is refused once is asked for again, in the same visit and with no reload', async ({
  page,
}) => {
  const server = await serve('dist');
  let asks = 0;
  const handle = (request, response, next) =>
    /trials-worker/.test(request.url) && ++asks === 1 ? response.writeHead(503).end() : next();
  server.middlewares.stack.unshift({ route: '', handle });
  try {
    await page.clock.install();
    await open(page, `${server.resolvedUrls.local[0]}${FLAGS}#/stats`);
    await page.evaluate(() => (window.isFirstLoad = true));
    await expect.poll(() => isStored(page)).toBe(true);
    expect(asks).toBe(2);
    await page.clock.runFor(2000);
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  } finally {
    await server.close();
  }
});

test('without HTTPS there is no service worker, and the arcade plays', async ({ page, site }) => {
  // Loopback counts as secure, so the same server answers under another name.
  const insecure = 'http://arcade.test';
  const { origin, pathname } = new URL(site);
  await page.route(`${insecure}/**`, async (route) => {
    const url = route.request().url().replace(insecure, origin);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await open(page, `${insecure}${pathname}${FLAGS}#/chomp`);
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await page.keyboard.press('Enter');
  expect(await screenOf(page)).toBe('playing');
});
