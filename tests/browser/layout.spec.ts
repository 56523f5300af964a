import { visitEveryScreen } from './every-screen';
import { expect, test } from './fixtures';
import { layoutFaults } from './layout-faults';
import { sizesOf, SIZES } from './sizes';

test.use({ viewport: { width: 160, height: 100 } });

test('on every screen at five sizes, text is large enough, nothing overlaps, and the main button is in view', async ({
  page,
  game,
}) => {
  test.slow();
  const resize = await sizesOf(page);
  const faults = [];
  await visitEveryScreen({ page, game }, async (screen, main) => {
    for (const size of SIZES) {
      await resize(size);
      const found = await page.evaluate(layoutFaults, { main, leastText: size.leastText });
      faults.push(...found.map((fault) => `${screen} at ${size.width}×${size.height}: ${fault}`));
    }
  });
  expect(faults).toEqual([]);
});
