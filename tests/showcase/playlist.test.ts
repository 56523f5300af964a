import { expect, test, vi } from 'vitest';
import { pinball } from '../../src/games/pinball';
import { otherStages } from '../../src/showcase/load-games';
import { playlistOf } from '../../src/showcase/playlist';
import { loadedGames, nothing } from './loaded-games';

test('the tour has every real table, never two in a row, and builds each once when its turn nears', async () => {
  const loader = {
    download: async (game, stage) => ({ game, stage }),
    load: vi.fn(async (game, _signal, { stage }) => ({
      game,
      stage,
      renderer: { warmUp: nothing },
    })),
  };
  const stages = await otherStages(loadedGames, loader, new AbortController().signal);
  const playlist = playlistOf(loadedGames, stages);
  expect(loader.load).not.toHaveBeenCalled();
  const lap = async () => {
    const shown = await Promise.all(playlist.map(({ load }) => load()));
    return shown.map(({ game, stage }) => stage?.id ?? game.id);
  };
  const order = await lap();
  expect(order.filter((id) => pinball.stages.ids.includes(id))).toEqual(['boardwalk', 'foundry']);
  const isPinball = order.map((id) => ['pinball', 'boardwalk', 'foundry'].includes(id));
  expect(isPinball.some((is, place) => is && isPinball.at(place - 1))).toBe(false);
  expect(await lap()).toEqual(order);
  expect(loader.load).toHaveBeenCalledTimes(2);
});
