import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { RunPresenter } from '../../src/session/run-presenter';
import { findScene } from '../../src/showcase/find-scene';
import { Showcase } from '../../src/showcase/showcase';
import { CATALOGUE } from '../../src/games/catalogue';
import { defaultShowcase } from '../../src/games/contract/showcase';
import { placeInRow } from '../../src/hall/view/row';
import { defaultTuning } from '../../src/sim/knobs';
import { seeded, uniform } from '../../src/sim/random';

const nothing = () => {};
const speaker = { play: nothing, keepPlaying: nothing, keepHumming: nothing };
const view = { reset: nothing, react: nothing, blended: [] };
const loadedGames = [];

function searchToEnd(...request) {
  const search = findScene(...request);
  let found;
  while (!found) found = search.next().value;
  return found;
}

beforeAll(async () => {
  for (const game of CATALOGUE) {
    const [rules, presentation] = await Promise.all([game.loadRules(), game.loadPresentation()]);
    const usual = { mode: game.modes[0].id, tuning: defaultTuning(rules.knobs), loadout: [] };
    const presenter = new RunPresenter(rules, view, usual);
    loadedGames.push({
      game,
      rules,
      presentation,
      presenter,
      showcase: { ...defaultShowcase(usual.mode), ...presentation.showcase },
    });
  }
});

// The showcase draws its seeds at random.
beforeEach(() => {
  const random = seeded(1);
  vi.spyOn(Math, 'random').mockImplementation(() => uniform(random));
});

test.each(CATALOGUE.map(({ id }, index) => [id, index]))(
  'a scene of %s opens in the action, lasts, and has its highlights where the scout saw them',
  (_, index) => {
    const { showcase } = loadedGames[index];
    const [scene] = showcase.scenes;
    let run, highlights;
    do ({ run, highlights } = searchToEnd(loadedGames[index], scene, 20));
    while (highlights.length === 0 && scene.highlights.length > 0);
    expect(showcase.isReady(run.state)).toBe(true);
    const seen = [];
    run.playUntil(
      run.seconds + 20,
      ({ type }) => scene.highlights.includes(type) && seen.push(run.ticks),
    );
    expect(run.isOver).toBe(false);
    expect(seen).toEqual(expect.arrayContaining(highlights));
  },
);

test('a scene in which the best part passes is passed over', () => {
  const { rules, showcase } = loadedGames[0];
  const [scene] = showcase.scenes;
  const tried = [];
  // Only the third run's best part lasts.
  const shortcut = {
    skipTo: (state) => (tried.push(state), showcase.shortcut.skipTo(state)),
    hasPassed: () => tried.length < 3,
  };
  searchToEnd({ rules, showcase: { ...showcase, shortcut } }, scene, 1);
  expect(tried).toHaveLength(3);
});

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
    if (showcase.scene.prepare && showcase.run === run) gravities.push(run.tuning.gravity / 1.4);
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
  const { run } = searchToEnd(loadedGames[0], loadedGames[0].showcase.scenes[1], 20);
  const [types, taken] = [[], run.fork()];
  run.playUntil(run.seconds + 20, ({ type }) => types.push(type));
  expect(types).not.toContain('multiballOver');
  expect(run.tuning.gravity).toBeCloseTo(2.53 * 1.4);
  taken.detachBot();
  taken.playUntil(taken.seconds + 5);
  expect(taken.tuning.gravity).toBeCloseTo(0.165 * 1.4);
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
    expect(presenter.run.state.voyage.turn.multiball).not.toBeNull();
  }
  expect(counts.filter((count) => count > 1).length / counts.length).toBeGreaterThan(0.85);
});

test('a showcase that is left before it opens puts nothing on any screen', async () => {
  const { run } = loadedGames[0].presenter;
  const journey = new AbortController();
  const opening = Showcase.open(loadedGames, speaker, journey.signal);
  journey.abort();
  await expect(opening).rejects.toThrow('aborted');
  expect(loadedGames[0].presenter.run).toBe(run);
});

test('a game that throws in the search is passed over', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(nothing);
  const fault = new Error('Out of chalk');
  const isReady = () => {
    throw fault;
  };
  const [first, second] = loadedGames.slice(1);
  const broken = { ...first, showcase: { ...first.showcase, isReady } };
  const journey = new AbortController();
  const showcase = (await Showcase.open([broken, second], speaker, journey.signal)).begin();
  journey.abort();
  expect(showcase.loaded).toBe(second);
  expect(logged.mock.calls).toEqual([[fault]]);
});

test.each([1, 5, 6])('a row of %d cabinets is centred, with a place for each', (count) => {
  const places = Array.from({ length: count }, (_, index) => placeInRow(index, count));
  expect(places.toSorted((a, b) => a - b)).toEqual(
    places.map((_, index) => index - (count - 1) / 2),
  );
});
