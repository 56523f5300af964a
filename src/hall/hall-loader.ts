import type { Speaker } from '../audio/speaker';
import type { Game } from '../games/contract/game';
import { Job } from '../platform/pacing';
import { buildScene, type GameLoader } from '../session/game-loader';
import { Hall } from './hall';

/** Builds the hall once, between frames. What has failed is tried afresh by the next call. */
export class HallLoader {
  private job: Job<Hall> | null = null;

  constructor(
    private readonly games: readonly Game[],
    private readonly loader: GameLoader,
    private readonly speaker: Speaker,
  ) {}

  async load(signal: AbortSignal): Promise<Hall> {
    const { games, loader, speaker } = this;
    const [renderer, { HallView }] = await Promise.all([loader.loadRenderer(), import('./view')]);
    this.job ??= new Job(function* () {
      const view = yield* HallView.build(renderer, games);
      yield* renderer.upload(view, 'full');
      return new Hall(games, view, renderer, loader, speaker);
    });
    return buildScene(this.job, renderer, signal);
  }
}
