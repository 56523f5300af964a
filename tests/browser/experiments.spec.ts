import { COURSE, load, SOLUTIONS } from '../experiments/course';
import { gamepadsOn } from './devices';
import { expect, test } from './fixtures';

test('from the hall, an experiment is failed, solved and kept, and leads to the next and to the lab', async ({
  page,
  game,
}) => {
  const [first, second] = COURSE;
  const experiment = await load(first.id);
  const [[knob, { step, default: start }]] = Object.entries(experiment.knobs);
  const gold = SOLUTIONS[first.id];
  const [miss, hit] = [{}, gold].map((values) => experiment.play(values).finish());
  const value = async () => (await game.run()).tuning[knob];
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const cards = page.locator('.course li a');
  async function arrive(screen, link) {
    await expect(page).toHaveURL((url) => url.hash === link);
    await page.evaluate(() => arcade.ready);
    expect(await game.screen()).toBe(screen);
  }

  const plugIn = await gamepadsOn(page);
  await game.open('#/');
  await page.getByRole('link', { name: 'Experiments' }).click();
  await arrive('experiments', '#/experiments');
  await expect(cards).toHaveCount(COURSE.length);
  await expect(cards.first()).toBeFocused();
  await page.keyboard.press('Enter');
  await arrive('experiment', `#/experiments?id=${first.id}`);
  await expect(page.getByText(first.file.goal)).toBeVisible();

  // It is frozen until it is run, and a program can turn nothing.
  await game.advance(1);
  expect(await game.run()).toMatchObject({ seconds: 0, ranked: false });
  await expect(page.evaluate(() => arcade.tune('gravity', 1))).rejects.toThrow('"experiment"');
  await page.keyboard.press('Space');
  await game.advance(0.1);
  expect((await game.run()).seconds).toBeGreaterThan(0);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  expect((await game.run()).seconds).toBe(0);
  await page.keyboard.press('Enter');
  await game.advance(100);
  await expect(page.getByRole('status')).toContainText(miss.reason);
  expect((await game.run()).seconds).toBe(miss.seconds);
  expect(await stored()).toEqual({});

  // The mouse gets near, and the keys do the rest.
  const { x, y, width, height } = await page.locator('.lil-slider').boundingBox();
  await page.mouse.move(x + 2, y + height / 2);
  await page.mouse.down();
  for (let across = 0; across < width && (await value()) < gold[knob]; across += width / 12)
    await page.mouse.move(x + across, y + height / 2);
  await page.mouse.up();
  expect(await value()).not.toBe(start);
  expect((await game.run()).seconds).toBe(0);
  await game.draw();
  await expect(page.locator('[data-kind=earlier]')).toContainText(String(start));
  await page.getByRole('button', { name: /^Raise/ }).click();
  const steps = Math.round(((await value()) - gold[knob]) / step);
  for (let left = steps; left > 0; left--) await page.keyboard.press('ArrowLeft');
  expect(await value()).toBe(gold[knob]);
  await page.getByRole('button', { name: 'Run it' }).click();
  await game.advance(100);
  await expect(page.getByRole('status')).toContainText(`Gold ${hit.reason}`);
  await expect(page.getByRole('status')).toContainText(first.file.physics);

  await page.keyboard.press('Enter');
  await arrive('experiment', `#/experiments?id=${second.id}`);
  await page.reload();
  await arrive('experiment', `#/experiments?id=${second.id}`);
  await page.keyboard.press('Escape');
  await arrive('experiments', '#/experiments');
  await expect(cards.first().getByRole('img')).toHaveAccessibleName('Gold');
  await expect(cards.nth(1)).toBeFocused();
  expect(JSON.parse((await stored())['afterglow-arcade'])).toEqual({
    version: 1,
    settings: { muted: false },
    scores: {},
    medals: { experiments: { [first.id]: 3 } },
    achievements: { arcade: { experiment: expect.any(String) } },
    applied: expect.any(Array),
  });

  const pad = await plugIn(0);
  await pad.press('Left', 'A');
  await arrive('experiment', `#/experiments?id=${first.id}`);
  await pad.press('Right');
  expect(await value()).toBeCloseTo(start + step, 9);
  const { hash } = await game.run();
  await pad.press('A');
  expect((await game.run()).seconds).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Full lab' }).click();
  expect(await game.status()).toMatchObject({ screen: 'paused', run: { hash, ranked: false } });
  expect(await value()).toBeCloseTo(start + step, 9);
  await page.getByRole('link', { name: 'Experiments' }).click();
  await arrive('experiments', '#/experiments');

  await page.evaluate(() => location.assign('#/experiments?id=nothing'));
  await expect(page.getByRole('alert')).toContainText('There is no experiment "nothing"');
  expect(await game.screen()).toBe('experiments');
  await page.goBack();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
