import { dailyOn } from '../../src/daily/schedule';
import { gamepadsOn } from './devices';
import { expect, test } from './fixtures';
import { openSubmenu } from './submenu';

// The last minute of Saturday 2 January there is already Sunday in UTC.
test.use({
  viewport: { width: 640, height: 400 },
  timezoneId: 'America/New_York',
  permissions: ['clipboard-read', 'clipboard-write'],
});
const at = (time) => new Date(`${time}-05:00`);

test('a daily challenge is played, continued past midnight, pasted, and found in the calendar', async ({
  page,
  game,
}) => {
  const { twist, seed } = dailyOn('2027-01-02');
  const heading = page.getByRole('heading', { level: 1 });
  const button = (name) => page.getByRole('button', { name });
  const hash = () => new URL(page.url()).hash;
  const plugIn = await gamepadsOn(page);
  async function finish() {
    for (const seconds of [120, 1, 1]) await game.advance(seconds);
    await expect(page.locator('.results')).toBeVisible();
  }
  await page.clock.setFixedTime(at('2027-01-02T23:59'));

  await test.step('from the hall into a ranked run on the day’s terms', async () => {
    await game.open('#/');
    await page.getByRole('link', { name: 'Daily challenge Slow-mo Saturday' }).click();
    await expect(page.getByRole('list', { name: 'Medals' })).toContainText('Bronze');
    expect(await game.screen()).toBe('title');
    await page.keyboard.press('Enter');
    await game.advance(2);
    const { mode, tuning } = twist;
    expect(await game.run()).toMatchObject({ game: twist.game, mode, tuning, seed, ranked: true });
    await expect(page.locator('.hud')).toContainText('Daily · Bullet Time');
    expect(hash()).toBe('#/daily');
  });

  await test.step('at midnight the run keeps its day, also through a reload', async () => {
    await page.keyboard.press('Escape');
    const before = await game.run();
    await page.clock.setFixedTime(at('2027-01-03T00:01'));
    await expect.poll(hash).toBe('#/daily?date=2027-01-02');
    await page.reload();
    await button('Continue').click();
    expect(await game.run()).toMatchObject({ hash: before.hash, ranked: true });
    await game.advance(4);
    await finish();
  });

  let line;
  await test.step('its result is kept, and is one line to paste', async () => {
    const { score } = await game.run();
    await button('Copy result').click();
    await expect
      .poll(async () => (line = await page.evaluate(() => navigator.clipboard.readText())))
      .toContain(`Slow-mo Saturday: Bullet Time · ${score} ·`);
    expect(line).toMatch(
      new RegExp(`1-day streak · http\\S+#/daily\\?date=2027-01-02&beat=${score}&run=\\S+$`),
    );
    const save = JSON.parse(await page.evaluate(() => localStorage['afterglow-arcade']));
    expect(save.scores).toEqual({
      dodgeball: { 'daily/2027-01-02': [expect.objectContaining({ score })] },
    });
  });

  await test.step('its link races that run, still ranked, and a knob unranks until Play ranked', async () => {
    await page.evaluate(
      (link) => (location.assign(link), arcade.ready),
      line.slice(line.indexOf('#')),
    );
    await expect(page.locator('.daily-title')).toContainText('Result checked');
    await page.keyboard.press('Enter');
    await expect(page.locator('.hud .rival')).toBeVisible();
    expect((await game.run()).ranked).toBe(true);
    await page.evaluate(() => arcade.tune('ballSpeed', 9));
    await finish();
    expect((await game.run()).ranked).toBe(false);
    await openSubmenu(page);
    await button('Play ranked').click();
    expect(await game.run()).toMatchObject({ tuning: twist.tuning, seed, ranked: true });
  });

  await test.step('the day’s best can be raced, but another day refuses its link', async () => {
    await game.open('#/daily?date=2027-01-02');
    await openSubmenu(page);
    await page.getByRole('link', { name: 'Race your best' }).click();
    await expect(page.locator('.rival-card')).toContainText('a kept run');
    await game.open(line.slice(line.indexOf('#')).replace('01-02', '01-30'));
    await expect(page.getByRole('alert')).toContainText('not a run of this day’s challenge');
    await expect(page.locator('.daily-title')).toContainText('Score to beat');
  });

  await test.step('a bad date gives today’s, and a title moves on at midnight', async () => {
    await game.open('#/daily?date=2027-02-30');
    await expect(page.getByRole('alert')).toContainText('February 2027 has 28 days');
    await expect(heading).toHaveText('Showdown Sunday');
    await page.clock.setFixedTime(at('2027-01-04T00:01'));
    await expect(heading).toHaveText('Moon Monday');
    expect(hash()).toBe('#/daily');
  });

  await test.step('the calendar is worked by keys and by pad', async () => {
    const details = page.locator('.day-details');
    await button('Calendar').click();
    await expect(page.locator(':focus')).toHaveText('4');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await expect(details).toContainText('Played on the day');
    const pad = await plugIn(0);
    await pad.press('Left', 'Left', 'Left', 'A');
    await expect(heading).toHaveText('December 2026');
    await pad.press('Down', 'Down', 'Down', 'Right');
    await expect(details).toContainText('Dec 9');
    await pad.press('A');
    await expect(heading).toHaveText('Wild Wednesday');
    expect(hash()).toBe('#/daily?date=2026-12-09');
  });
});
