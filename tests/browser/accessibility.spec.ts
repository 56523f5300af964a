import { auditEveryScreen } from './audit';
import { expect, test } from './fixtures';

// tests/long/accessibility.spec.ts does the same on a phone.
test('with keys, axe-core finds nothing on any screen', async ({ page, game }) => {
  expect(await auditEveryScreen(page, game, false)).toEqual([]);
});
