import type { Game } from '../games/contract/game';
import { delay } from '../platform/pacing';
import { BuildError, type GameLoader, type LoadedGame } from '../session/game-loader';

/** How much longer it waits for the other games, once one has arrived. */
const PATIENCE_MILLISECONDS = 30_000;

/** Those that arrive and work, each drawn once, so that a cut to it does not stall. */
export async function loadWarm(
  games: readonly Game[],
  loader: GameLoader,
  signal: AbortSignal,
): Promise<LoadedGame[]> {
  const downloads = games.map((game) => loader.download(game));
  await Promise.any(downloads);
  const tooLate = delay(PATIENCE_MILLISECONDS);
  const loadedGames: LoadedGame[] = [];
  for (const download of downloads) {
    const code = await Promise.race([download, tooLate]).catch(() => {});
    if (!code) continue;
    try {
      const loaded = await loader.load(code.game, signal, { size: 'small' });
      await delay();
      signal.throwIfAborted();
      loaded.renderer.warmUp(loaded.view, () => loaded.presenter.update(0));
      loadedGames.push(loaded);
    } catch (error) {
      signal.throwIfAborted();
      console.error(error);
    }
  }
  if (loadedGames.length === 0) throw new BuildError('No game could be set up.');
  return loadedGames;
}
