import { visitEveryScreen } from './every-screen';
import { expect, test } from './fixtures';
import { layoutFaults } from './layout-faults';
import { sizesOf } from './sizes';

/** On every screen, text is large enough, nothing overlaps, and the main button is in view. */
export async function checkLayout({ page, game }, sizes) {
  test.slow();
  await page.setViewportSize({ width: 160, height: 100 });
  const resize = await sizesOf(page);
  const faults = [];
  await visitEveryScreen({ page, game }, async (screen, main) => {
    for (const size of sizes) {
      await resize(size);
      const found = await page.evaluate(layoutFaults, { main, leastText: size.leastText });
      faults.push(...found.map((fault) => `${screen} at ${size.width}×${size.height}: ${fault}`));
    }
  });
  expect(faults).toEqual([]);
}
