// The stage that each game's page gives as its example can be saved as it stands.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGame } from '../../src/games/catalogue';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';

const PAGES = [
  ['tables', 'pinball', 'table-format', 'TABLE_FORMAT'],
  ['puzzles', 'spinner', 'puzzle-format', 'PUZZLE_FORMAT'],
  ['tournament', 'dodgeball', 'stage-format', 'STAGE_FORMAT'],
  ['rush', 'chomp', 'stage-format', 'STAGE_FORMAT'],
  ['campaign', 'invaders', 'stage-format', 'STAGE_FORMAT'],
];

test.each(PAGES)(
  'the example in %s.md is read, and a bot scores on it',
  async (page, id, module, name) => {
    const [, json] = /```json\n(.*?)```/s.exec(readFileSync(`docs/${page}.md`, 'utf8'));
    const format = (await import(`../../src/games/${id}/${module}.ts`))[name];
    const game = checkGame(id);
    const mode = game.modes.find(({ hasStages }) => hasStages).id;
    const rules = await game.stages.rules({ file: format.read(JSON.parse(json)) });
    const run = new Run(rules, { seed: 1, mode, tuning: defaultTuning(rules.knobs) }, 'casual');
    run.playUntil(15);
    // The contract tests need this of every stage.
    expect(run.seconds).toBeGreaterThan(5);
    expect(run.report().score).toBeGreaterThan(0);
  },
);
