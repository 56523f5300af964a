import type { Speaker } from '../audio/speaker';
import type { Game } from '../games/contract/game';
import { Job } from '../platform/pacing';
import { buildScene, type GameLoader } from '../session/game-loader';
import type { Hall } from './hall';
import type { hallScreen } from './screen';

/** Builds the hall once, between frames. What has failed is tried afresh by the next call. */
export class HallLoader {
  private job: Job<Hall> | null = null;

  constructor(
    private readonly games: readonly Game[],
    private readonly loader: GameLoader,
    private readonly speaker: Speaker,
  ) {}

  async load(signal: AbortSignal): Promise<{ hall: Hall; hallScreen: typeof hallScreen }> {
    const { games, loader, speaker } = this;
    const [renderer, code] = await Promise.all([loader.loadRenderer(), import('./lazy-hall')]);
    this.job ??= new Job(function* () {
      const view = yield* code.HallView.build(renderer, games);
      yield* renderer.upload(view, 'full');
      return new code.Hall(games, view, renderer, loader, speaker);
    });
    return { hall: await buildScene(this.job, renderer, signal), hallScreen: code.hallScreen };
  }
}
