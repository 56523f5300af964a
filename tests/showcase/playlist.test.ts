import { expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { interleave, loadPlaylist } from '../../src/showcase/playlist';
import { blindGame, blindLoader } from './loaded-games';

const { signal } = new AbortController();

test('the tour opens with the rescue, has every table, and builds nothing before its turn', async () => {
  const loader = blindLoader();
  const load = vi.spyOn(loader, 'load');
  const scenes = (await loadPlaylist(CATALOGUE, loader, signal)).map(({ scene }) => scene);
  expect(load).not.toHaveBeenCalled();
  expect(scenes[0].rescue).toBeDefined();
  expect(scenes.map(({ stage }) => stage)).toEqual(
    expect.arrayContaining(['boardwalk', 'foundry']),
  );
});

test.each([
  ['abcde F G H I', 'aFbGcHdIe'],
  ['abcde', 'abcde'],
  ['F abc', 'Fabc'],
  ['ab CD E', 'aCbED'],
  ['A B C', 'ABC'],
])('the scenes of %s are toured as %s', (tours, order) => {
  expect(interleave(tours.split(' ').map((tour) => [...tour])).join('')).toBe(order);
});

test("a stage's scenes share one view, however many laps there are", async () => {
  const game = blindGame('pinball', (scenes) => scenes.filter(({ stage }) => stage === 'foundry'));
  const playlist = await loadPlaylist([game], blindLoader(), signal);
  const views = new Set();
  for (const { load } of [...playlist, ...playlist]) views.add((await load()).loaded.view);
  expect([playlist.length, views.size]).toEqual([2, 1]);
});

test('a game whose scenes do not arrive is left out, and one that has none gets the usual one', async () => {
  const cut = { ...CATALOGUE[0], loadTour: () => Promise.reject(new Error('Offline')) };
  const plain = { ...CATALOGUE[1], loadTour: undefined };
  const playlist = await loadPlaylist([cut, plain], blindLoader(), signal);
  expect(playlist.map(({ scene }) => scene)).toEqual([{}]);
  await expect(loadPlaylist([cut], blindLoader(), signal)).rejects.toThrow('No game');
});
