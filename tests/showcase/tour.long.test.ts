import { beforeEach, expect, test } from 'vitest';
import { GRAVITY_TOUR } from '../../src/games/pinball/gravity-tour';
import { CATALOGUE } from '../../src/games/catalogue';
import { RunPresenter } from '../../src/session/run-presenter';
import { Showcase } from '../../src/showcase/showcase';
import { defaultTuning } from '../../src/sim/knobs';
import { loadedGames, searchToEnd, seedMathRandom, speaker, view } from './loaded-games';

beforeEach(seedMathRandom);

test('a lap shows every game, slows but never stops, and sweeps gravity from the Moon to Jupiter', async () => {
  const journey = new AbortController();
  const showcase = (await Showcase.open(loadedGames, speaker, journey.signal)).begin();
  const [scenes, paces, gravities] = [[showcase.loaded.game.id], [], []];
  while (scenes.length < CATALOGUE.length + 2) {
    await showcase.sceneSearch;
    const { run } = showcase;
    const { seconds } = run;
    showcase.advance(0.05);
    if (showcase.run !== run) scenes.push(showcase.loaded.game.id);
    else if (!run.isOver) paces.push((run.seconds - seconds) / 0.05);
    if (showcase.scene.prepare && showcase.run === run) gravities.push(run.tuning.gravity / 1.11);
  }
  journey.abort();
  const ids = CATALOGUE.map(({ id }) => id);
  expect(scenes).toEqual([...ids.toSpliced(Math.ceil(ids.length / 2), 0, 'pinball'), 'pinball']);
  expect([Math.min(...paces), Math.max(...paces)]).toEqual([
    expect.closeTo(0.25, 1),
    expect.closeTo(1, 0),
  ]);
  expect(gravities).toEqual(gravities.toSorted((a, b) => a - b));
  expect([gravities[0], gravities.at(-1)]).toEqual([expect.closeTo(0.165), expect.closeTo(2.53)]);
});

test('the gravity scene is found with its sweep, which stops when the player takes over', () => {
  const { run } = searchToEnd(loadedGames[0], GRAVITY_TOUR, 20);
  const [types, taken] = [[], run.fork()];
  run.playUntil(run.seconds + 20, ({ type }) => types.push(type));
  expect(types).not.toContain('multiballOver');
  expect(run.tuning.gravity).toBeCloseTo(2.53 * 1.11);
  taken.detachBot();
  taken.playUntil(taken.seconds + 5);
  expect(taken.tuning.gravity).toBeCloseTo(0.165 * 1.11);
});

test("pinball's cabinet in the hall is always in multiball", () => {
  const { rules, presentation } = loadedGames[0];
  const { mode, shortcut } = presentation.showcase;
  const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
  const presenter = new RunPresenter(rules, view, usual);
  const [runs, counts] = [new Set(), []];
  while (runs.size < 2) {
    presenter.advance(0.1);
    runs.add(presenter.run);
    counts.push(presenter.run.state.balls.length);
    expect(presenter.run.state.threeBall.turn.multiball).not.toBeNull();
  }
  expect(counts.filter((count) => count > 1).length / counts.length).toBeGreaterThan(0.85);
});
