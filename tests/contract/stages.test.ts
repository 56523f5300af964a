// What every stage must do, beyond what all rules must.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dot } from '../../docs/example-game';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { GAMES, PLAYABLES } from './playables';

test.each(GAMES)('$id has stages if a mode needs them, and one for each file', (game) => {
  expect(game.modes.some(({ hasStages }) => hasStages)).toBe(game.stages !== undefined);
  if (!game.stages) return;
  const folder = game === dot ? 'docs/example-game' : `src/games/${game.id}`;
  expect(game.stages.ids).toHaveLength(readdirSync(`${folder}/stages`).length);
});

describe.each(PLAYABLES.filter(({ stage }) => stage))('$id', ({ game, stage, modes, rules }) => {
  const play = (played, mode, seconds, emit) => {
    const run = new Run(played, { seed: 2, mode, tuning: defaultTuning(played.knobs) }, 'expert');
    run.playUntil(seconds, emit && (() => emit(run)));
    return run.report();
  };

  test('has an id that a link can hold, and a name', () => {
    expect(stage.id).toMatch(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/);
    expect(stage.file).toMatchObject({
      name: expect.stringMatching(/\S/),
      summary: expect.any(String),
    });
  });

  test('plays alike from a copy of its file, as a worker is sent it, and leaves the file as it was', async () => {
    const file = structuredClone(stage.file);
    const copied = await game.loadRules({ ...stage, file: structuredClone(file) });
    expect(play(copied, modes[0], 15)).toEqual(play(rules, modes[0], 15));
    expect(stage.file).toEqual(file);
  });

  test.each(modes)('in %s it words three medals or none, and starts without one', (mode) => {
    const goals = stage.medalGoals(mode);
    const medals = new Set();
    const last = play(rules, mode, 90, (run) => medals.add(rules.summary(run.state).facts.medal));
    medals.add(last.facts.medal);
    if (!goals) return expect([...medals].filter(Boolean)).toEqual([]);
    expect(new Set(goals.filter((goal) => /\S/.test(goal))).size).toBe(3);
    expect(play(rules, mode, 0).facts.medal).toBe(0);
    expect([0, 1, 2, 3]).toEqual(expect.arrayContaining([...medals]));
    if (last.outcome === 'won') expect(last.facts.medal).toBeGreaterThan(0);
  });
});
