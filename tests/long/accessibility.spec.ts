import { auditEveryScreen } from '../browser/audit';
import { expect, test } from '../browser/fixtures';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('by touch, axe-core finds nothing on any screen', async ({ page, game }) => {
  expect(await auditEveryScreen(page, game, true)).toEqual([]);
});
