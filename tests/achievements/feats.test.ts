import { describe, expect, test } from 'vitest';
import { CATALOGUE, checkMode, checkStage } from '../../src/games/catalogue';
import { featsOf, GROUPS } from '../../src/session/achievements/list';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { checkEarns, checkIdle, LONG_RUNS, SHORT_RUNS } from './runs';
import { playablesOn } from './tracked';

const PLAYABLES = playablesOn(({ id, stages }) => [
  ...new Set([stages.defaultId, ...featsOf(id).flatMap(({ when }) => when.stage ?? [])]),
]);

test.each(SHORT_RUNS)('%s, %s on %s, seed %i, earns %j', checkEarns);

test.each(PLAYABLES)('%s, %s on %s, gives nothing to an idle player', (...playable) =>
  checkIdle(...playable, 1, 70),
);

test('names differ across the arcade and ids within a group, and the words fit', () => {
  const all = GROUPS.flatMap(({ achievements }) => achievements);
  expect(new Set(all.map(({ name }) => name)).size).toBe(all.length);
  for (const { achievements } of GROUPS)
    expect(new Set(achievements.map(({ id }) => id)).size).toBe(achievements.length);
  for (const { id, name, description, icon } of all) {
    expect(id).toMatch(/^[a-z\d-]+$/);
    expect(name).toMatch(/^.{1,16}$/);
    expect(description).toMatch(/^.{1,60}\.$/);
    expect(icon).toMatch(/^M[-\d .achlmqstvz]+$/i);
  }
});

describe.each(CATALOGUE)('the feats of $id', (game) => {
  const feats = featsOf(game.id);

  test('each have a run in runs.ts that earns them', () => {
    const shown = [...SHORT_RUNS, ...LONG_RUNS].filter(([id]) => id === game.id);
    expect(shown.flatMap((run) => run[4]).toSorted()).toEqual(feats.map(({ id }) => id).toSorted());
  });

  test('name its own modes and stages, and ask for something', async () => {
    const solo = game.modes.filter(({ twoPlayers }) => !twoPlayers).map(({ id }) => id);
    for (const condition of feats.flatMap(({ when, orWhen }) => [when, orWhen ?? when])) {
      const { modes = [], stage, outcome, atLeast, atMost = {} } = condition;
      expect(solo).toEqual(expect.arrayContaining(modes));
      if (stage) expect(game.stages.ids).toContain(stage);
      expect(outcome ?? atLeast).toBeDefined();
      for (const name of Object.keys(atMost)) {
        expect(outcome).toBeDefined();
        // A tally is unknown until its first event, so a limit must be on something else.
        const mode = checkMode(game, modes[0], stage);
        const rules = await game.loadRules(checkStage(game, mode, stage), mode);
        const { state } = new Run(rules, { seed: 1, mode, tuning: defaultTuning(rules.knobs) });
        const summary = rules.summary(state);
        expect({ ...summary, ...summary.facts, seconds: 0 }[name], name).toBeTypeOf('number');
      }
    }
  });
});
