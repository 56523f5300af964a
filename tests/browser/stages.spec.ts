import { readFileSync } from 'node:fs';
import { chomp } from '../../src/games/chomp';
import { dot } from '../../docs/example-game';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { axeViolations } from './axe';
import { gamepadsOn } from './devices';
import { expect } from './fixtures';
import { FLAGS, isStored, open } from './installed';
import { layoutFaults } from './layout-faults';
import { sizesOf, SIZES } from './sizes';
import { COURSES, ODD_NAME, TABLES, test } from './staged-site';
import { openSubmenu } from './submenu';

const OWN = {
  name: '<i>Mine</i>',
  coins: [
    { x: 3, y: 3 },
    { x: 12, y: 6 },
  ],
  silver: 9,
  gold: 5,
};
const hashOf = (page) => page.evaluate(() => location.hash);
const focusedCard = (page) => page.locator('.stage-picker :focus strong');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function pick(page, name) {
  await page.locator('.stage-button').click();
  await page.locator('.stage-picker').getByRole('button', { name }).click();
  await expect(page.locator('.stage-button')).toContainText(name);
}

/** With real keys, so that the run stays ranked. */
async function takeCoins(page, game, count) {
  for (let run = await game.run(); run.score < count && !run.outcome; run = await game.run()) {
    const [player, coin] = run.bodies;
    const [across, up] = [coin.x - player.x, coin.y - player.y];
    const isAcross = Math.abs(across) > Math.abs(up);
    const key = isAcross ? (across > 0 ? 'Right' : 'Left') : up > 0 ? 'Up' : 'Down';
    await page.keyboard.down(`Arrow${key}`);
    await game.advance(Math.abs(isAcross ? across : up) / 6);
    await page.keyboard.up(`Arrow${key}`);
  }
}

test('the picker is worked by keys, and the stage lasts through modes and a reload', async ({
  page,
  game,
}) => {
  await game.open('#/dot');
  await expect(page.locator('.title-screen')).toBeVisible();
  await expect(page.locator('.stage-button')).toHaveCount(0);
  await press(page, 'ArrowRight');
  await expect(page.locator('.stage-button')).toHaveText(`Course Zigzag 1 of ${COURSES} · Change`);
  await press(page, 'ArrowDown', 'Enter');
  await expect(focusedCard(page)).toHaveText('Zigzag');
  await expect(page.locator('.stage-picker li')).toHaveCount(COURSES);
  await press(page, 'ArrowRight', 'ArrowRight');
  await expect(focusedCard(page)).toHaveText(ODD_NAME);
  await expect(page.locator('.stage-details')).toContainText(
    `<b>${ODD_NAME}</b>For bronze: Take every coin`,
  );
  const above = await focusedCard(page).boundingBox();
  await press(page, 'ArrowDown');
  const below = await focusedCard(page).boundingBox();
  expect([below.x, below.y > above.y]).toEqual([above.x, true]);
  await press(page, 'ArrowUp', 'ArrowLeft');
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect
    .poll(() => page.locator('.stage-picker canvas').last().evaluate(isPainted))
    .toBe(true);
  await press(page, 'Enter');
  await expect(page.locator('.stage-button')).toContainText('Corners');
  expect(await hashOf(page)).toBe('#/dot?mode=course&stage=corners');
  await press(page, 'Enter');
  expect(await game.run()).toMatchObject({ mode: 'course', stage: 'corners', ranked: true });

  await game.open('#/stats');
  await game.open('#/dot');
  await expect(page.locator('.stage-button')).toContainText('Corners');
  await press(page, 'ArrowLeft');
  await expect(page.locator('.stage-button')).toHaveCount(0);
  expect(await hashOf(page)).toBe('#/dot?mode=classic');
  await press(page, 'Enter');
  expect(await game.run()).toMatchObject({ mode: 'classic', stage: null });
});

test('the picker is worked by gamepad alone', async ({ page, game }) => {
  const plugIn = await gamepadsOn(page);
  await game.open('#/dot?stage=course-39');
  const pad = await plugIn(0);
  await pad.press('Down', 'A');
  await expect(focusedCard(page)).toHaveText('Course 39');
  await pad.press('Down');
  await expect(page.locator(':focus')).toHaveText('Back');
  await pad.press('B');
  await pad.press('Down', 'A');
  await expect(focusedCard(page)).toHaveText('Course 39');
  await pad.press('Up', 'Right', 'Down', 'A');
  await expect(page.locator('.stage-button')).toContainText('Course 40');
  await pad.press('A');
  expect((await game.run()).stage).toBe('course-40');
});

test('a run is continued from the title of another stage, and its medal shows everywhere', async ({
  page,
  game,
}) => {
  await game.open('#/dot?stage=corners');
  await press(page, 'Enter');
  await takeCoins(page, game, 2);
  const left = await game.run();
  await game.open('#/dot?stage=zigzag');
  await page
    .getByRole('button', { name: 'Continue' })
    .filter({ hasText: 'Course · Corners' })
    .click();
  await expect.poll(game.run).toMatchObject({ stage: 'corners', hash: left.hash, ranked: true });
  expect(await hashOf(page)).toBe('#/dot?stage=corners&mode=course');
  for (const seconds of [4, 20]) await game.advance(seconds);
  await takeCoins(page, game, 5);
  await game.advance(1);
  await expect(page.locator('.run-medal')).toHaveText('New: BronzeFor silver: Finish in 16 s');
  await page.getByRole('button', { name: 'Quit' }).click();
  await expect(page.locator('.title-screen .stats')).toContainText('MedalBronzeBest score5');
  await pick(page, 'Zigzag');
  await expect(page.locator('.title-screen .stats')).toContainText(
    'MedalNone yetBest scoreNone yet',
  );
  await page.locator('.stage-button').click();
  await expect(page.getByRole('button', { name: 'Corners Bronze Best 5' })).toBeVisible();
  await game.open('#/stats');
  const stats = page.getByRole('region', { name: 'Dot' });
  await expect(stats).toContainText('Bronze For silver: Finish in 16 s');
  await expect(stats.locator('caption')).toHaveText('Top ten: Course · Corners');
});

test('a sequence opens in turn, restarts at once, and leads on from a win', async ({
  page,
  game,
}) => {
  await game.open('#/trail');
  await press(page, 'ArrowDown', 'Enter');
  const locked = page.locator('.stage-picker [aria-disabled]');
  await expect(locked).toHaveCount(COURSES - 1);
  // Over the short second row and a heading, and back.
  await press(page, 'ArrowDown', 'ArrowDown');
  await expect(focusedCard(page)).toHaveText('Course 8');
  await press(page, 'Enter');
  await expect(page.locator('.stage-details')).toHaveText(
    'Course 8: Locked. Finish course 6 or 7 to open it.',
  );
  await press(page, 'ArrowUp', 'ArrowUp', 'Enter');
  await expect(page.locator('.stage-button')).toContainText('Zigzag');

  await game.open('#/trail?stage=corners');
  await press(page, 'Enter');
  await takeCoins(page, game, 1);
  await press(page, 'KeyR');
  expect([await game.screen(), (await game.run()).score]).toEqual(['playing', 0]);
  await takeCoins(page, game, 1);
  await page.getByRole('button', { name: 'Restart' }).click();
  expect([await game.screen(), (await game.run()).score]).toEqual(['playing', 0]);
  await takeCoins(page, game, 5);
  await game.advance(1);
  await expect(page.locator('.results :focus')).toHaveText('Next course');
  await press(page, 'Enter');
  await expect.poll(game.run).toMatchObject({ stage: 'course-3', ranked: true });
  expect([await game.screen(), await hashOf(page)]).toEqual(['playing', '#/trail?stage=course-3']);

  await press(page, 'Escape');
  await page.getByRole('button', { name: 'Quit' }).click();
  await page.locator('.stage-button').click();
  await expect(locked).toHaveCount(COURSES - 4);
  await expect(page.locator('.chapter')).toHaveText([
    'Meadow 1 of 7 finished',
    'Forest 0 of 13 finished',
    'Summit 0 of 20 finished',
  ]);
  expect(await axeViolations(page)).toEqual([]);
});

test('a challenge is off on another stage, and back on its own', async ({ page, game }) => {
  await game.open('#/dot?mode=course&stage=corners&seed=3&tune=gravity:2&beat=4');
  await pick(page, 'Zigzag');
  expect(await hashOf(page)).toBe('#/dot?mode=course&seed=3&tune=gravity:2');
  await pick(page, 'Corners');
  await expect(page.locator('.title-screen .stats')).toContainText('Score to beat4');
});

test('a program plays any stage or a file of its own, as Node does', async ({ page, game }) => {
  await game.open('#/dot?stage=moon');
  await expect(page.getByRole('alert')).toContainText('Unknown stage "moon". Choose from: zigzag,');
  const games = await page.evaluate(() => arcade.games());
  expect(games.find(({ id }) => id === 'chomp').stages).toEqual({ rush: chomp.stages.ids });
  const { stages } = games.find(({ id }) => id === 'dot');
  expect([Object.keys(stages), stages.course.length, stages.course[2]]).toEqual([
    ['course'],
    COURSES,
    'course-3',
  ]);

  for (const stage of ['corners', OWN]) {
    const rules = await dot.loadRules(stage === OWN ? await dot.stages.readOwn(() => OWN) : stage);
    const run = new Run(
      rules,
      { seed: 4, mode: 'course', tuning: defaultTuning(rules.knobs) },
      'casual',
    );
    run.playUntil(30);
    await game.play({ stage, seed: 4, bot: 'casual' }, 'dot');
    await game.advance(30);
    expect(await game.run()).toMatchObject({
      ...run.report(),
      stage: stage === OWN ? null : stage,
    });
  }
  await game.advance(1);
  await expect(page.locator('.results .label').first()).toHaveText('Course · <i>Mine</i>');
  // It can be sent to watch, and makes no challenge.
  await openSubmenu(page, 'Share');
  await expect(page.getByRole('button', { name: /Copy/ })).toHaveText('Copy link');
  await page.keyboard.press('Escape');
  await openSubmenu(page);
  await expect(page.locator('.submenu .menu > *')).toHaveText(['Replay', 'Stats', 'Back']);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.locator('.hud .badge')).toHaveText('Own file · unranked');
  await press(page, 'KeyT');
  await page.locator('.lil-title', { hasText: 'Trials' }).click();
  await page.getByRole('button', { name: 'Run trials' }).click();
  await expect(page.getByText('500 games each')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Run trials' })).toBeVisible();

  const before = await game.run();
  for (const [options, message] of [
    [{ stage: 'moon' }, /Unknown stage "moon"\. Choose from: zigzag/],
    [{ stage: 7 }, /Unknown stage 7\./],
    [{ stage: 'zigzag', mode: 'classic' }, /The mode "classic" has no stages/],
    [{ stage: { ...OWN, coins: [{ x: 3 }] } }, /coins\.0\.y/],
  ])
    await expect(game.play(options, 'dot')).rejects.toThrow(message);
  expect(await game.run()).toEqual(before);
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a stage that was never opened plays offline', async ({ page, context, site, game }) => {
    await open(page, `${site}${FLAGS}#/dot?mode=course`);
    await expect.poll(() => isStored(page)).toBe(true);
    await context.setOffline(true);
    await pick(page, 'Course 17');
    await press(page, 'Enter');
    expect((await game.run()).stage).toBe('course-17');
  });
});

test('the title, picker and results fit five sizes, and pass axe-core', async ({ page, game }) => {
  const resize = await sizesOf(page);
  const faults = [];
  async function look(landmark, main) {
    await expect(page.locator(landmark).first()).toBeAttached();
    for (const size of SIZES) {
      await resize(size);
      const found = await page.evaluate(layoutFaults, { main, leastText: size.leastText });
      faults.push(...found.map((fault) => `${landmark} at ${size.width}: ${fault}`));
    }
    const violations = await axeViolations(page);
    faults.push(...violations.map(({ id }) => `${landmark}: ${id}`));
  }
  for (const link of ['#/pinball?mode=three-ball', '#/dot?stage=course-3']) {
    await game.open(`${link}&seed=1234567&beat=12000`);
    await look('.stage-button', '.menu > button:first-child');
    await page.locator('.stage-button').dispatchEvent('click');
    await look('.stage-picker .next-medal', '.stage-picker footer button');
  }
  await game.play({ stage: 'course-3', bot: 'expert' }, 'dot');
  await game.draw();
  await look('.playing .hud', '.toolbar button');
  for (const seconds of [60, 1]) await game.advance(seconds);
  await look('.run-medal', '.menu > button:first-child');
  expect(faults).toEqual([]);
});

test("today's pinball records are Astro's, and the hall outlives the table that it showed", async ({
  page,
  game,
}) => {
  const save = readFileSync('tests/save/save-released-1.json', 'utf8');
  const best = JSON.parse(save).scores.pinball['one-ball'][0].score.toLocaleString('en-US');
  const go = (link) => page.evaluate((to) => (location.assign(to), arcade.ready), link);
  await page.addInitScript((text) => (localStorage['afterglow-arcade'] ??= text), save);
  await game.open('#/pinball?mode=one-ball');
  await expect(page.locator('.stage-button')).toContainText('Table Astro 1 of');
  await expect(page.locator('.title-screen .stats')).toContainText(`Best score${best}`);
  await pick(page, `Table ${TABLES[0]}`);
  await expect(page.locator('.title-screen .stats')).toContainText('Best scoreNone yet');
  for (const link of ['#/', `#/pinball?stage=${TABLES[1]}`, '#/settings', '#/', '#/pinball']) {
    await go(link);
    await game.advance(2);
    await game.draw();
  }
  await expect(page.locator('.stage-button')).toContainText('Astro');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 900, height: 700 } });

  test('a stage is picked with the lab open, which then tunes that stage', async ({
    page,
    game,
  }) => {
    await game.open('#/dot?mode=course');
    await page.getByRole('button', { name: 'Tune' }).tap();
    await page.locator('.stage-button').tap();
    await page.getByRole('button', { name: 'Course 33' }).tap();
    await expect(page.locator('.stage-button')).toContainText('Course 33');
    await page.locator('.knob input').first().fill('2');
    await press(page, 'Enter');
    await page.locator('.title-screen .menu > button').first().tap();
    expect(await game.run()).toMatchObject({ stage: 'course-33', tuning: { gravity: 2 } });
  });
});
