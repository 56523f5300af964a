// The table's real picture, kept up with its edits. A whole table takes a second or so to build, so meanwhile
// the last one's parts are moved or hidden, and those that it lacks are built apart.
import { signal } from '@preact/signals';
import { Vector3 } from 'three';
import { betweenFrames, delay, type Work } from '../../../../platform/pacing';
import type { Renderer } from '../../../../render/renderer';
import type { Frame, View } from '../../../../render/view';
import type { BuiltStage } from '../../../contract/editor';
import type { Presentation } from '../../../contract/game';
import { presentationFor } from '../../presentation';
import { rulesFor } from '../../rules';
import type { PinballEvent } from '../../rules/events';
import type { Knob } from '../../rules/knobs';
import type { PinballState } from '../../rules/state';
import { buildTable } from '../../rules/table/build';
import { Objectives } from '../../skill-hint';
import { loadTheme } from '../../themes';
import type { Theme } from '../../themes/theme';
import { PinballView } from '../../view';
import type { BoardCamera } from '../board/camera';
import type { DroppedBall } from '../dropped-ball';
import type { Draft } from '../model/source';
import { AnchoredBuilder } from './anchored-builder';
import { LooseParts } from './loose-parts';
import { PartPool } from './part-pool';
import { Redraws } from './redraws';
import { restingFrame } from './rest';

/** In milliseconds. The table is built again when the edits have paused for this long. */
const PAUSE = 250;
/** More loose parts than this are moved without their paint, to keep a drag quick. */
const MOST_REPAINTED = 8;

interface Built {
  draft: Draft;
  presentation: Presentation<PinballState, PinballEvent, Knob>;
  view: View<PinballState, PinballEvent, Knob>;
  rest: Frame<PinballState, Knob>;
  /** A sandbox has none of these, and shows an edit only by its outline until it has been built again. */
  editable?: { theme: Theme; pool: PartPool; loose: LooseParts };
}

function release(renderer: Renderer, { view, editable }: Built): void {
  editable?.loose.dispose();
  renderer.memory.release(view);
}

async function build(renderer: Renderer, draft: Draft, signal: AbortSignal): Promise<Built> {
  const { file, source } = draft;
  const table = buildTable(file);
  const [presentation, rules, pack] = await Promise.all([
    presentationFor(file),
    rulesFor(file),
    loadTheme(table),
  ]);
  const common = { draft, presentation, rest: restingFrame(rules) };

  function* steps(): Work<Built> {
    if (file.sandbox) return { ...common, view: yield* presentation.view(renderer) };
    const theme = pack.create();
    const view = yield* PinballView.build(
      renderer,
      table,
      theme,
      new Objectives(table),
      AnchoredBuilder,
    );
    yield* view.builder.lighting.finishBake();
    const pool = new PartPool(view.builder as AnchoredBuilder, source.parts);
    return {
      ...common,
      view,
      editable: { theme, pool, loose: new LooseParts(renderer, theme, file, []) },
    };
  }

  const built = await betweenFrames(steps(), signal, () => renderer.autoQuality.excuse());
  try {
    built.view.detail?.apply(renderer.quality.detail);
    await betweenFrames(renderer.memory.upload(built.view, 'full'), signal);
    // Even with no parts it holds the shaders that the first edit will need.
    if (built.editable) built.view.scene.add(built.editable.loose.scene);
    await renderer.compile(built.view);
    signal.throwIfAborted();
    return built;
  } catch (error) {
    release(renderer, built);
    throw error;
  }
}

export class TablePicture {
  /** Whether its shading is that of the table as it is now. */
  readonly isSettled = signal(true);
  private shown: Draft;
  private placed: Draft;
  private building = new AbortController();
  private rebuild: Promise<void> | null = null;
  private time = 0;
  private isHeld = false;
  private readonly redraws: Redraws;

  static async open(
    renderer: Renderer,
    draft: Draft,
    signal: AbortSignal,
    onError: (error: unknown) => void,
  ): Promise<TablePicture> {
    return new TablePicture(renderer, await build(renderer, draft, signal), onError);
  }

  private constructor(
    private readonly renderer: Renderer,
    private built: Built,
    private readonly onError: (error: unknown) => void,
  ) {
    this.shown = this.placed = built.draft;
    this.redraws = new Redraws(renderer);
    renderer.webgl.domElement.addEventListener('webglcontextrestored', this.redraws.forget);
  }

  /** Whether it wants another frame, though nothing changes. */
  get isCoarse(): boolean {
    return this.redraws.isCoarse;
  }

  get presentation(): Built['presentation'] {
    return this.built.presentation;
  }

  /** The next frame shows it. Unless the edit is still under way, the whole picture then follows. */
  show(draft: Draft, isFinished: boolean): void {
    this.shown = draft;
    this.isHeld = !isFinished;
    this.building.abort();
    this.rebuild = null;
    this.isSettled.value = draft.source === this.built.draft.source;
    if (!isFinished || this.isSettled.peek()) return;
    const { signal } = (this.building = new AbortController());
    delay(PAUSE)
      .then(() => (signal.aborted ? undefined : this.settle()))
      .catch(this.onError);
  }

  /** Resolves when the shading has caught up, and throws if the picture cannot be built. */
  async settle(): Promise<void> {
    while (!this.isSettled.peek() && !this.building.signal.aborted)
      await (this.rebuild ??= this.buildShown());
  }

  /** Call `settle` first. Whoever plays on it must let it be `reset` before it is drawn here again. */
  lend(): BuiltStage<Presentation> {
    const { draft, presentation, view } = this.built;
    this.placeParts()?.dispose();
    return { source: draft.source, presentation, view };
  }

  reset(): void {
    this.built.view.reset();
    this.redraws.forget();
  }

  /** The picture's clock runs only while a ball does, so that nothing blinks under the work. */
  follow(ball: DroppedBall, seconds: number, events: readonly PinballEvent[]): void {
    this.time += seconds;
    if (ball.draft.source === this.built.draft.source)
      for (const event of events) this.built.view.react(event, this.time);
  }

  draw(camera: BoardCamera, ball: DroppedBall | null): void {
    const { eye, slope } = camera.pose;
    const inputs = [this.shown, this.built, ball, this.time, eye.x, eye.y, slope];
    this.redraws.offer(inputs, this.isHeld, () => this.drawNow(camera, ball));
  }

  dispose(): void {
    const { renderer } = this;
    this.building.abort();
    renderer.webgl.domElement.removeEventListener('webglcontextrestored', this.redraws.forget);
    release(renderer, this.built);
  }

  private drawNow(camera: BoardCamera, ball: DroppedBall | null): void {
    const { renderer } = this;
    const { view, rest, editable, draft } = this.built;
    const replaced = this.placeParts();
    // An earlier table's models read an earlier table's state, so they are given the ball alone.
    const played = ball?.game.state ?? rest.now;
    const state =
      !ball || ball.draft.source === draft.source ? played : { ...rest.now, balls: played.balls };
    view.update({ ...rest, before: state, now: state, time: this.time });
    const { eye, target, slope } = camera.pose;
    view.rig.point(
      new Vector3(eye.x, eye.y, eye.height),
      new Vector3(target.x, target.y, 0),
      slope,
      renderer.aspect,
    );
    editable?.loose.prepare();
    renderer.draw(view);
    // Only now, or its shaders would be thrown away and compiled again.
    replaced?.dispose();
  }

  /** Returns the loose parts that new ones have replaced, if any. */
  private placeParts(): LooseParts | undefined {
    const { editable, view } = this.built;
    const { file, source } = this.shown;
    if (!editable || this.placed === this.shown) return undefined;
    this.placed = this.shown;
    const { pool, loose, theme } = editable;
    const missing = pool.place(source.parts);
    // The paint of a loose part that has gone, or has moved, would be left behind.
    if (
      loose.pool.place(missing).length === 0 &&
      (missing.length > MOST_REPAINTED || loose.holds(missing))
    )
      return undefined;
    editable.loose = new LooseParts(this.renderer, theme, file, missing);
    view.scene.remove(loose.scene).add(editable.loose.scene);
    return loose;
  }

  private async buildShown(): Promise<void> {
    const { signal } = this.building;
    try {
      const built = await build(this.renderer, this.shown, signal);
      release(this.renderer, this.built);
      this.built = built;
      this.placed = built.draft;
      this.isSettled.value = true;
    } catch (error) {
      if (signal.aborted) return;
      this.rebuild = null;
      throw error;
    }
  }
}
