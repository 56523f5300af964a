import { expect, test } from './fixtures';

/** Runs in the page. It swaps text nodes as Chrome's translator does, and marks its copies with «». */
function addTranslator() {
  const swaps = new Map();
  window.translatePage = () => {
    const walker = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const [index, text] of texts.entries()) {
      if (!text.data.trim() || text.parentElement.closest('font')) continue;
      const copy = document.createElement('font');
      copy.appendChild(document.createElement('font')).append(`«${text.data}»`);
      swaps.set(copy, index % 3 ? text : text.data);
      if (index % 2) text.replaceWith(copy);
      else {
        text.before(copy);
        text.remove();
      }
    }
  };
  window.showOriginal = () => {
    for (const [copy, original] of swaps) copy.replaceWith(original);
  };
}

/** The page's text after each few seconds of a bot's run, up to its results. */
async function readRun([id, isTranslated]) {
  await arcade.play(id, { seed: 2, bot: 'casual' });
  const texts = [];
  for (const seconds of [0, ...Array(12).fill(1.5), 2000]) {
    if (isTranslated) translatePage();
    await arcade.advance(seconds);
    arcade.draw();
    // The results' story is fetched.
    while (document.querySelector('.recap:empty')) await new Promise((next) => setTimeout(next));
    texts.push(document.querySelector('#app').textContent);
  }
  return texts;
}

test('a translated page says what an untranslated one does, all through a run', async ({
  page,
  game,
}) => {
  await page.addInitScript(addTranslator);
  await game.open('#/invaders');
  // So that the hint about sound has gone for both runs.
  await page.keyboard.press('Shift');
  await expect(page.getByText('for sound')).toHaveCount(0);
  const plainRuns = {};
  for (const id of ['pinball', 'invaders'])
    plainRuns[id] = await page.evaluate(readRun, [id, false]);
  for (const [id, plain] of Object.entries(plainRuns)) {
    const translated = await page.evaluate(readRun, [id, true]);
    expect(new Set(plain).size).toBeGreaterThan(5);
    expect(translated.map((text) => text.replace(/[«»]/g, ''))).toEqual(plain);
    expect(translated[5], 'what has not changed stays translated').toContain('«Score»');
  }

  const app = page.locator('#app');
  const results = (await app.textContent()).replace(/[«»]/g, '');
  await page.evaluate(() => translatePage());
  await page.evaluate(() => showOriginal());
  expect(await app.textContent()).toBe(results);
});
