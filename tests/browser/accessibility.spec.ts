import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';

const TARGETS = ':is(a[href], button, select, summary, input):not([type=radio], [type=file])';

for (const [name, options] of Object.entries({
  'with keys': {},
  'by touch': { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
})) {
  test.describe(() => {
    test.use(options);
    test(`${name}, axe-core finds nothing on any screen`, async ({ page, game }) => {
      const faults = [];
      const press = (locator) => (options.hasTouch ? locator.tap() : locator.click());
      const click = (words) => press(page.getByRole('button', { name: words, exact: true }));
      async function audit(screen) {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        for (const { id, nodes } of violations)
          faults.push(`${screen}: ${id} at ${nodes.map(({ target }) => target).join(', ')}`);
        if (!options.hasTouch) return;
        const small = await page.locator(TARGETS).evaluateAll((all) =>
          all
            .filter((each) => each.checkVisibility())
            .map((each) => each.closest('label') ?? each)
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.ariaLabel ?? each.textContent),
        );
        if (small.length > 0) faults.push(`${screen}: under 44 px: ${small.join(', ')}`);
      }

      for (const link of ['#/', '#/stats', '#/nowhere', '#/settings']) {
        await game.open(link);
        await audit(link);
      }
      await press(page.locator('summary').first());
      await audit('the bindings');
      await click('Plunger: change S');
      await audit('the remapping dialog');

      const ids = (await page.evaluate(() => arcade.games())).map(({ id }) => id);
      for (const id of options.hasTouch ? ['pinball', 'chomp', 'invaders'] : ids) {
        await game.open(id === 'pinball' ? '#/pinball?mode=three-ball' : `#/${id}`);
        await audit(`${id}'s title`);
        if (await page.getByRole('button', { name: 'How to play' }).count()) {
          await click('How to play');
          await audit(`${id}'s guide`);
          await click('Back');
        }
        await click('Play');
        await audit(`${id} in play`);
        await click('Pause');
        await audit(`${id} paused`);
        await game.play({ bot: id === 'spinner' ? 'casual' : 'idle' }, id);
        // The second lets the results take a tap.
        for (const seconds of [3600, 1]) await game.advance(seconds);
        await audit(`${id}'s results`);
      }
      await click('Replay');
      await audit('a replay');
      await press(page.getByRole('heading', { name: 'Replay' }));
      await click('Rewind');
      await expect(page.locator('.lil-gui').first()).toBeVisible();
      await audit('the lab');

      await game.open('#/showcase');
      await audit('the showcase');
      await click('Take over');
      await audit('the countdown');
      expect(faults).toEqual([]);
    });
  });
}
