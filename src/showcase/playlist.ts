// The tour's scenes in order, and how each is fetched and built.
import type { Game } from '../games/contract/game';
import type { TourScene } from '../games/contract/tour';
import { delay } from '../platform/pacing';
import { type GameLoader, type LoadedGame } from '../session/game-loader';
import { assemblyOf, type Assembler } from './assembly';

/** How long it waits for a download. */
const PATIENCE_MILLISECONDS = 30_000;

export interface SceneAssets {
  loaded: LoadedGame;
  assemble?: Assembler;
}

/** One turn in the tour. */
export interface Entry {
  scene: TourScene;
  /** Call when its turn is near. What has been built is kept. */
  load(): Promise<SceneAssets>;
  /** Its runs count up from 1, so the first lap is always the same, and later ones differ. */
  seed: number;
}

async function inTime<Result>(download: Promise<Result>, { title }: Game): Promise<Result> {
  const result = await Promise.race([download, delay(PATIENCE_MILLISECONDS)]);
  if (!result) throw new Error(`${title} did not arrive.`);
  return result;
}

/** Each game's first scene in turn. Further scenes are spread between them, and end the lap. */
export function interleave<Scene>(tours: readonly (readonly Scene[])[]): Scene[] {
  const further = tours.flatMap((tour) => tour.slice(1));
  const slotOf = (index: number): number =>
    Math.ceil(((index + 2) * tours.length) / (further.length + 1)) - 1;
  return tours.flatMap((tour, slot) => [
    ...tour.slice(0, 1),
    ...further.filter((_, index) => slotOf(index) === slot),
  ]);
}

function entryOf(
  game: Game,
  tour: readonly TourScene[],
  scene: TourScene,
  loader: GameLoader,
  signal: AbortSignal,
): Entry {
  // The scenes of one stage share a view, since the GPU keeps only a few.
  const assembly = tour.find((each) => each.stage === scene.stage && each.assembly)?.assembly;
  async function load(): Promise<SceneAssets> {
    const { stage } = await inTime(loader.download(game, scene.stage, scene.mode), game);
    const options = { stage, mode: scene.mode, size: 'small', keepsOthers: true } as const;
    const plain = await loader.load(game, signal, options);
    const assets: SceneAssets = assembly
      ? await assemblyOf(plain, assembly, loader, signal)
      : { loaded: plain };
    await delay();
    signal.throwIfAborted();
    // It is drawn once, so that the cut to it does not stall.
    const { renderer, view, presenter } = assets.loaded;
    renderer.warmUp(view, () => presenter.update(0));
    return assets;
  }
  return { scene, load, seed: 1 };
}

/** A game whose scenes do not arrive is left out. */
export async function loadPlaylist(
  games: readonly Game[],
  loader: GameLoader,
  signal: AbortSignal,
): Promise<Entry[]> {
  const tours = await Promise.all(
    games.map(async (game) => {
      const scenes = game.loadTour ? await inTime(game.loadTour(), game).catch(() => []) : [{}];
      return scenes.map((scene) => entryOf(game, scenes, scene, loader, signal));
    }),
  );
  const playlist = interleave(tours.filter((tour) => tour.length > 0));
  if (playlist.length === 0) throw new Error('No game could be fetched.');
  return playlist;
}
