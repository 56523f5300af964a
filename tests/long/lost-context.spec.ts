import { CATALOGUE } from '../../src/games/catalogue';
import { test, WITH_PIXELS } from '../browser/fixtures';
import { loseAndRestoreContext } from '../browser/lost-context';

test.use({ viewport: { width: 320, height: 200 } });

test(
  'every game comes back from a lost context with the same picture',
  WITH_PIXELS,
  async ({ page, game }) => {
    await game.open('#/pinball', 'manual&quality=high');
    for (const { id } of CATALOGUE) await loseAndRestoreContext(page, game, id);
  },
);
