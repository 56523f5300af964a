import { expect, test } from 'vitest';
import { rulesIn } from '../../src/sim/trial';
import { PLAYABLES } from './playables';

const MODULES = import.meta.glob('../../src/games/*/rules/index.ts');
const pathOf = ({ id }) => `../../src/games/${id}/rules/index.ts`;

test.each(PLAYABLES.filter(({ game, stage }) => !stage && pathOf(game) in MODULES))(
  '$id: the lab’s worker finds the rules that the catalogue gives',
  async ({ game, modes, rules }) => {
    const module = await MODULES[pathOf(game)]();
    for (const mode of modes) expect(await rulesIn(module, { mode })).toBe(rules);
  },
);
