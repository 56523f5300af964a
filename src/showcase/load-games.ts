import type { Game } from '../games/contract/game';
import { delay } from '../platform/pacing';
import {
  BuildError,
  type GameCode,
  type GameLoader,
  type LoadedGame,
} from '../session/game-loader';
import type { StageLoader } from './playlist';

/** How much longer it waits for the other games, once one has arrived, and for a stage. */
const PATIENCE_MILLISECONDS = 30_000;

/** It is drawn once, so that a cut to it does not stall. */
async function buildWarm(
  { game, stage }: GameCode,
  loader: GameLoader,
  signal: AbortSignal,
): Promise<LoadedGame> {
  const loaded = await loader.load(game, signal, { stage, size: 'small', keepsOthers: true });
  await delay();
  signal.throwIfAborted();
  loaded.renderer.warmUp(loaded.view, () => loaded.presenter.update(0));
  return loaded;
}

/** Those that arrive and work. */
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
      loadedGames.push(await buildWarm(code, loader, signal));
    } catch (error) {
      signal.throwIfAborted();
      console.error(error);
    }
  }
  if (loadedGames.length === 0) throw new BuildError('No game could be set up.');
  return loadedGames;
}

/** The other stages that these games want toured. Each is built while the scene before it plays. */
export async function otherStages(
  games: readonly LoadedGame[],
  loader: GameLoader,
  signal: AbortSignal,
): Promise<StageLoader[]> {
  const inTime = <Result>(fetching: Promise<Result>): Promise<Result | void> =>
    Promise.race([fetching, delay(PATIENCE_MILLISECONDS)]);
  const found = games.flatMap(({ game, game: { stages } }) =>
    (stages?.isToured ? stages.ids.slice(1) : []).map(async (id) => {
      const stage = stages && (await inTime(stages.load(id)).catch(console.error));
      if (!stage || stage.isPractice) return [];
      const build = async (): Promise<LoadedGame> => {
        const code = await inTime(loader.download(game, stage));
        if (!code) throw new Error(`${stage.file.name} did not arrive.`);
        return buildWarm(code, loader, signal);
      };
      let building: Promise<LoadedGame> | undefined;
      return [() => (building ??= build())];
    }),
  );
  return (await Promise.all(found)).flat();
}
