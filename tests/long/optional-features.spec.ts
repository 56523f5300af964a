import { expect, test } from '../browser/fixtures';
import { OPTIONAL_FEATURES, playWithFaults } from '../browser/optional-features';

for (const [path, faults] of Object.entries(OPTIONAL_FEATURES))
  for (const fault of ['missing', ...faults])
    test(`a game plays to its results: ${path} ${fault}`, async ({ page, game }) => {
      const met = await playWithFaults(page, game, [[path, fault]]);
      expect(met).toEqual(fault === 'missing' ? [] : [path]);
    });
