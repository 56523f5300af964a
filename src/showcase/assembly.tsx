// A stage that builds itself, part by part, and is then played.
import type { VNode } from 'preact';
import type { Assembly, AssemblyProgress, AssemblyView } from '../games/contract/tour';
import { Job, type Work } from '../platform/pacing';
import { buildScene, type GameLoader, type LoadedGame } from '../session/game-loader';
import type { Playable } from '../sim/run';
import { useLive } from '../ui/use-live';
import { framingOf, type Director, type Framing } from './director';

export type Assembler = AssemblyView['assemble'];

export const ASSEMBLY_SECONDS = 10;

/** Each lasts as long as the plain stage does, because a person may take it over and play on. */
const jobs = new WeakMap<LoadedGame, Job<AssemblyView & { loaded: LoadedGame }>>();

/** The stage once more, on a view whose parts can be moved. */
export async function assemblyOf(
  plain: LoadedGame,
  assembly: Assembly,
  loader: GameLoader,
  signal: AbortSignal,
): Promise<{ loaded: LoadedGame; assemble: Assembler }> {
  const { stage, renderer, lifetime } = plain;
  if (!stage) throw new Error('Only a stage can be assembled.');
  const build = await assembly.load(stage.file);
  function* steps(): Work<AssemblyView & { loaded: LoadedGame }> {
    renderer.memory.evict(plain.view);
    const built = yield* build(renderer);
    lifetime.addEventListener('abort', () => renderer.memory.release(built.view));
    yield* renderer.upload(built.view, 'small');
    return { ...built, loaded: loader.withView(plain, built.view, lifetime) };
  }
  const job = jobs.get(plain) ?? new Job(steps);
  jobs.set(plain, job);
  return buildScene(job, renderer, signal);
}

/** The run waits until the last part is in place, and then `play` directs it. */
export class AssemblyDirector implements Director {
  readonly playable: Playable;
  progress: AssemblyProgress;
  private share = 0;

  constructor(
    private readonly loaded: LoadedGame,
    private readonly assembly: Assembly,
    private readonly assemble: Assembler,
    private readonly play: Director,
  ) {
    this.playable = play.playable;
    this.progress = assemble(0);
  }

  get isPlaying(): boolean {
    return this.share === 1;
  }

  get isDone(): boolean {
    return this.play.isDone;
  }

  get framing(): Framing {
    return this.isPlaying ? this.play.framing : framingOf(this.loaded, this.assembly, this.share);
  }

  advance(seconds: number): void {
    if (this.isPlaying) return this.play.advance(seconds);
    this.loaded.presenter.time += seconds;
    this.show(Math.min(1, this.share + seconds / ASSEMBLY_SECONDS));
  }

  prepareHandOver(): void {
    this.show(1);
  }

  overlay(): VNode {
    return <PartCount director={this} />;
  }

  private show(share: number): void {
    this.share = share;
    this.progress = this.assemble(share);
  }
}

function PartCount({ director }: { director: AssemblyDirector }): VNode | null {
  const progress = useLive(() => (director.isPlaying ? null : director.progress));
  if (!progress) return null;
  return (
    <div class="scene-panel">
      <div class="scene-meter" style={{ '--place': progress.placed / progress.total }}>
        <p class="label">{progress.label}</p>
        <p class="reading">
          {progress.placed} <small>of {progress.total} parts</small>
        </p>
        <div class="track" />
      </div>
    </div>
  );
}
