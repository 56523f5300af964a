import { vi } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { defaultShowcase } from '../../src/games/contract/showcase';
import { RunPresenter } from '../../src/session/run-presenter';
import { findScene } from '../../src/showcase/find-scene';
import { defaultTuning } from '../../src/sim/knobs';
import { seeded, uniform } from '../../src/sim/random';

export const nothing = () => {};
export const speaker = { play: nothing, keepPlaying: nothing, keepHumming: nothing };
export const view = { reset: nothing, react: nothing, blended: [] };

/** Every game, with no picture. */
export const loadedGames = await Promise.all(
  CATALOGUE.map(async (game) => {
    const [rules, presentation] = await Promise.all([game.loadRules(), game.loadPresentation()]);
    const usual = { mode: game.modes[0].id, tuning: defaultTuning(rules.knobs), loadout: [] };
    const showcase = { ...defaultShowcase(usual.mode), ...presentation.showcase };
    return { game, rules, presentation, showcase, presenter: new RunPresenter(rules, view, usual) };
  }),
);

export function searchToEnd(...request) {
  const search = findScene(...request);
  let found;
  while (!found) found = search.next().value;
  return found;
}

/** The showcase draws its seeds at random. */
export function seedMathRandom() {
  const random = seeded(1);
  vi.spyOn(Math, 'random').mockImplementation(() => uniform(random));
}
