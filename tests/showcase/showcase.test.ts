import { beforeEach, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { placeInRow } from '../../src/hall/view/row';
import { Showcase } from '../../src/showcase/showcase';
import { loadedGames, nothing, searchToEnd, seedMathRandom, speaker } from './loaded-games';

beforeEach(seedMathRandom);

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

test('a short scene has fewer moves, and ends on time', async () => {
  const journey = new AbortController();
  const games = loadedGames.slice(2, 4);
  const showcase = (await Showcase.open(games, speaker, journey.signal, [], 8)).begin();
  await showcase.sceneSearch;
  const captions = new Set();
  let seconds = 0;
  for (; showcase.loaded === games[0]; seconds += 0.5) {
    captions.add(showcase.caption);
    showcase.advance(0.5);
  }
  journey.abort();
  expect([seconds, captions.size]).toEqual([8, 2]);
});

test.each([1, 5, 6])('a row of %d cabinets is centred, with a place for each', (count) => {
  const places = Array.from({ length: count }, (_, index) => placeInRow(index, count));
  expect(places.toSorted((a, b) => a - b)).toEqual(
    places.map((_, index) => index - (count - 1) / 2),
  );
});
