import { alteredLink, doctored, underOtherRules } from './altered-link';
import { gamepadsOn } from './devices';
import { expect, test } from './fixtures';
import { openSubmenu } from './submenu';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a run is sent, watched, taken over and raced', async ({ page, game }) => {
  const { keyboard, mouse } = page;
  const button = (name) => page.getByRole('button', { name });
  const go = (link) => page.evaluate((to) => (location.assign(to), arcade.ready), link);
  const share = async () => new URL(await page.evaluate(() => arcade.share())).hash;
  const seconds = async () => (await game.run()).seconds;
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const plugIn = await gamepadsOn(page);

  await game.open('#/chomp');
  await game.play({ bot: 'expert', seed: 3 }, 'chomp');
  await game.advance(20);
  const [played, link, before] = [await game.run(), await share(), await stored()];

  await test.step('a program moves it, and it holds at its end', async () => {
    await go(link);
    expect(await game.status()).toMatchObject({
      screen: 'watching',
      run: { seconds: 0, ranked: false },
    });
    await expect(page.locator('.hud')).toContainText('Result checked');
    await game.advance(60);
    expect(await game.run()).toMatchObject({ seconds: 20, hash: played.hash });
    expect(await share()).toBe(link);
    await page.evaluate(() => arcade.seek(2));
    await game.advance(1);
    expect(await seconds()).toBe(3);
  });

  await test.step('keys, the mouse and a pad work it, and nothing is stored', async () => {
    for (const key of ['Space', 'ArrowRight', 'KeyC']) await keyboard.press(key);
    await game.advance(1);
    expect(await seconds()).toBe(8);
    await expect(button('Camera: Cinematic')).toBeVisible();
    const { x, y, width } = await page.getByRole('slider').boundingBox();
    await mouse.click(x + width / 2, y + 10);
    expect(await seconds()).toBeCloseTo(10, 1);
    await (await plugIn(0)).press('Left');
    expect(await seconds()).toBeCloseTo(5, 1);
    for (const key of ['ArrowUp', 'KeyP']) await keyboard.press(key);
    await game.advance(1);
    expect(await seconds()).toBeCloseTo(7, 1);
    expect(await stored()).toBe(before);
  });

  await test.step('its file opens again', async () => {
    await button('Share').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button('Save file').click(),
    ]);
    await go('#/watch');
    await page.locator('[type=file]').setInputFiles(await download.path());
    await expect.poll(game.screen).toBe('watching');
  });

  await test.step('a take-over counts down, and is recorded from the start', async () => {
    await game.advance(4);
    await button('Take over').click();
    await game.advance(3);
    expect(await game.status()).toMatchObject({
      screen: 'playing',
      run: { seconds: 4, ranked: false },
    });
    await game.advance(2);
    const { hash } = await game.run();
    await go(await share());
    await game.advance(60);
    expect(await game.run()).toMatchObject({ seconds: 6, hash });
  });

  await test.step('a link that is not what it should be says why', async () => {
    await go(await alteredLink(link, doctored));
    await expect(page.locator('.warning')).toContainText(/does not check out. It claims 9,999,999/);
    await go(await alteredLink(link, underOtherRules));
    await game.advance(5);
    await game.draw();
    await expect(page.locator('.warning')).toContainText(/Not replayed in full.*rules/);
    await expect(page.locator('.elapsed')).toHaveText('0:05 / 0:20');
    await go(link.slice(0, -30));
    await expect(page.locator('.cause')).toContainText('cut short');
    await page.getByRole('textbox').fill(`https://example.org/${link}`);
    await keyboard.press('Enter');
    await expect.poll(game.screen).toBe('watching');
  });

  await test.step('a race shows the gap, says who won, and gives a race back', async () => {
    await keyboard.press('KeyR');
    await expect(page.locator('.rival-card')).toContainText('Result checked');
    await keyboard.press('Enter');
    await game.advance(15);
    await game.draw();
    await expect(page.locator('.hud .rival')).toContainText(/\d behind/);
    for (const time of [300, 1, 1]) await game.advance(time);
    const lost = await game.run();
    await expect(page.getByRole('dialog')).toContainText('Your rival won');
    await openSubmenu(page, 'Share');
    await button('Copy challenge').click();
    await expect(button('Link copied')).toBeVisible();
    const back = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
    expect(back).toMatch(/^#\/chomp\?mode=level-1&seed=3&beat=0&against=11&time=[\d.]+&run=\w+$/);

    await page.keyboard.press('Escape');
    await openSubmenu(page);
    await button('Replay').click();
    await button('Watch it all').click();
    await expect.poll(game.screen).toBe('watching');
    await game.advance(400);
    expect((await game.run()).hash).toBe(lost.hash);
    await go(back);
    await expect(page.locator('.rival-card')).toContainText('0–11');
  });
});
