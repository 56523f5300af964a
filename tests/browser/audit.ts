import { axeViolations } from './axe';
import { expect } from './fixtures';

const TARGETS = ':is(a[href], button, select, summary, input):not([type=radio], [type=file])';

/** Runs axe-core on every screen. By touch, it also measures what can be tapped. */
export async function auditEveryScreen(page, game, hasTouch) {
  const faults = [];
  const press = (locator) => (hasTouch ? locator.tap() : locator.click());
  const click = (words) => press(page.getByRole('button', { name: words, exact: true }));
  /** Waits for `landmark`, or a screen that is not drawn yet would pass. */
  async function audit(screen, landmark) {
    await expect(page.locator(landmark).first(), screen).toBeVisible();
    const violations = await axeViolations(page);
    for (const { id, nodes } of violations)
      faults.push(`${screen}: ${id} at ${nodes.map(({ target }) => target).join(', ')}`);
    if (!hasTouch) return;
    const small = await page.locator(TARGETS).evaluateAll((all) =>
      all
        .filter((each) => each.checkVisibility())
        .map((each) => each.closest('label') ?? each)
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.ariaLabel ?? each.textContent),
    );
    if (small.length > 0) faults.push(`${screen}: under 44 px: ${small.join(', ')}`);
  }

  for (const [link, landmark] of [
    ['#/', '.hall .choice'],
    ['#/stats', '.save-manager'],
    ['#/experiments', '.course li'],
    ['#/daily?date=2027-01-02', '.daily-title'],
    ['#/watch?run=cut', '.open-recording .cause'],
    ['#/nowhere', '[role=alert]'],
    ['#/settings', '.bindings'],
  ]) {
    await game.open(link);
    await audit(link, landmark);
  }
  await press(page.locator('summary').first());
  await audit('the bindings', 'details[open]');
  await click('Plunger: change S');
  await audit('the remapping dialog', 'role=dialog');

  await game.play({ bot: 'expert', seed: 1 }, 'chomp');
  await game.advance(3);
  await game.open(new URL(await page.evaluate(() => arcade.share())).hash);
  await audit('watching', '.scrub-bar');
  await click('Share');
  await audit('the share menu', '.share-menu');

  const ids = (await page.evaluate(() => arcade.games())).map(({ id }) => id);
  const skipped = hasTouch ? ['spinner', 'dodgeball'] : [];
  for (const id of ids.filter((each) => !skipped.includes(each))) {
    await game.open(id === 'pinball' ? '#/pinball?mode=three-ball' : `#/${id}`);
    await audit(`${id}'s title`, '.title-screen');
    await click('More');
    if (id === 'pinball') await audit('the title’s More', '.submenu');
    if (await page.getByRole('button', { name: 'How to play' }).count()) {
      await click('How to play');
      await audit(`${id}'s guide`, '.guide dt');
    }
    await click('Back');
    await click('Play');
    await audit(`${id} in play`, '.playing .hud');
    await click('Pause');
    await audit(`${id} paused`, '.pause');
    if (id === 'pinball') {
      await click('Photo');
      await audit('photo mode', '.photo-mode');
    }
    await game.play({ bot: id === 'spinner' ? 'casual' : 'idle' }, id);
    // The second lets the results take a tap.
    for (const seconds of [3600, 1]) await game.advance(seconds);
    await audit(`${id}'s results`, '.results .chart[role=img]');
  }
  await click('Share');
  await click('Save a clip');
  await audit('the clip screen', '.clip-timeline .strip');
  await click('Back');
  await click('More');
  await click('Replay');
  await audit('a replay', '.replay');
  await press(page.getByRole('heading', { name: 'Replay' }));
  await click('Rewind');
  await audit('the lab', '.lil-gui');

  await game.open('#/experiments');
  await press(page.locator('.course li a').first());
  await click('Run it');
  await game.advance(100);
  await audit('an experiment', '.verdict');

  await game.open('#/showcase');
  await audit('the showcase', '.invitation');
  await click('Take over');
  await audit('the countdown', '.get-ready');
  return faults;
}
