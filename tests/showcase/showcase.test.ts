import { expect, test, vi } from 'vitest';
import { placeInRow } from '../../src/hall/view/row';
import { findScene } from '../../src/showcase/find-scene';
import { loadPlaylist } from '../../src/showcase/playlist';
import { Showcase } from '../../src/showcase/showcase';
import {
  blindGame,
  blindLoader,
  finish,
  nothing,
  openShowcase,
  playScene,
  speaker,
} from './loaded-games';

const { signal } = new AbortController();

async function load(id, scene = {}) {
  return blindLoader().load(blindGame(id), signal, scene);
}

test.each(['spinner', 'dodgeball', 'chomp', 'invaders'])(
  'the scene of %s leads up to its climax, where the scout saw it',
  async (id) => {
    const [scene] = await blindGame(id).loadTour();
    const { run, highlights } = finish(findScene(await load(id, scene), scene, 20, 1));
    const seen = [];
    run.playUntil(
      run.seconds + 16.1,
      (event) => scene.isClimax(event, run) && seen.push(run.ticks),
    );
    expect(seen).toContain(highlights[0]);
  },
);

test('a scene without a climax opens in the action, lasts, and has its highlights where the scout saw them', async () => {
  const loaded = await load('spinner');
  const { run, highlights } = finish(findScene(loaded, {}, 20, 1));
  expect(loaded.showcase.isReady(run.state)).toBe(true);
  const seen = [];
  run.playUntil(
    run.seconds + 20,
    ({ type }) => loaded.showcase.highlights.includes(type) && seen.push(run.ticks),
  );
  expect([run.isOver, highlights.length > 0]).toEqual([false, true]);
  expect(seen).toEqual(expect.arrayContaining(highlights));
});

test('a scene in which the best part passes is passed over', async () => {
  const { rules, showcase } = await load('pinball');
  const tried = [];
  // Only the third run's best part lasts.
  const shortcut = {
    skipTo: (state) => (tried.push(state), showcase.shortcut.skipTo(state)),
    hasPassed: () => tried.length < 3,
  };
  finish(findScene({ rules, showcase: { ...showcase, shortcut } }, {}, 1, 1));
  expect(tried).toHaveLength(3);
});

test('a showcase that is left before it opens puts nothing on any screen', async () => {
  const playlist = await loadPlaylist([blindGame('spinner')], blindLoader(), signal);
  const { presenter } = (await playlist[0].load()).loaded;
  const { run } = presenter;
  const journey = new AbortController();
  const opening = Showcase.open(playlist, speaker, journey.signal);
  journey.abort();
  await expect(opening).rejects.toThrow('aborted');
  expect(presenter.run).toBe(run);
});

test('a scene that throws in the search is passed over', async (context) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(nothing);
  const fault = new Error('Out of chalk');
  const isClimax = () => {
    throw fault;
  };
  const broken = blindGame('dodgeball', ([scene]) => [{ ...scene, isClimax }]);
  const showcase = await openShowcase(context, [broken, blindGame('spinner')]);
  expect(showcase.loaded.game.id).toBe('spinner');
  expect(logged.mock.calls).toEqual([[fault]]);
});

test('a short scene keeps its last shots and its climax, ends on time, and has another run in the next lap', async (context) => {
  const game = blindGame('dodgeball');
  const [{ shots }] = await game.loadTour();
  const showcase = await openShowcase(context, [game], 9);
  const { run } = showcase;
  const captions = new Set();
  const seconds = await playScene(showcase, () => captions.add(showcase.caption));
  expect([...captions]).toEqual(shots.slice(-2).map(({ caption }) => caption));
  expect(seconds).toBeLessThanOrEqual(9);
  expect(run.report().outcome).toBe('won');
  expect(showcase.run.setup.seed).toBeGreaterThan(run.setup.seed);
});

test('a stage waits until it is assembled, and is finished at once for whoever takes over', async (context) => {
  const game = blindGame('pinball', (scenes) => scenes.filter(({ assembly }) => assembly));
  const showcase = await openShowcase(context, [game], 5);
  const { run } = showcase;
  const placed = [];
  const seconds = await playScene(showcase, () => {
    if (run.ticks > 0) placed.push(showcase.director.progress.placed);
  });
  expect(seconds).toBeCloseTo(15, 0);
  expect(new Set(placed)).toEqual(new Set([1]));
  expect(showcase.director.progress.placed).toBe(0);
  showcase.requestHandOver();
  expect(showcase.director.progress.placed).toBe(1);
});

test.each([1, 5, 6])('a row of %d cabinets is centred, with a place for each', (count) => {
  const places = Array.from({ length: count }, (_, index) => placeInRow(index, count));
  expect(places.toSorted((a, b) => a - b)).toEqual(
    places.map((_, index) => index - (count - 1) / 2),
  );
});
