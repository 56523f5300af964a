// The table editor: its workbench, picture and bots, as the host uses them. docs/editor.md describes it.
import { effect, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isMotionReduced, LESS_MOTION } from '../../../render/graphics-settings';
import { messageOf } from '../../../sim/checks';
import { changesIn, defaultTuning, type Tuning } from '../../../sim/knobs';
import type {
  BuiltStage,
  EditorBar,
  EditorHost,
  EditorKit,
  StageEditor,
} from '../../contract/editor';
import type { Presentation } from '../../contract/game';
import { knobsOf } from '../rules/knobs';
import { starterTable } from '../rules/table/starter';
import { finishLine } from './board/drawing';
import { drawOverlay } from './board/overlay';
import { tableText, type TableSource } from './model/source';
import { Layout } from './panels/layout';
import { TablePicture } from './view/picture';
import { Workbench } from './workbench';

class TableEditor implements StageEditor<Presentation> {
  readonly source: ReadonlySignal<object>;
  private readonly overlay = { current: null as HTMLCanvasElement | null };
  private readonly lessMotion = matchMedia(LESS_MOTION);
  /** Whether the next frame would differ from the last. */
  private isStale = true;
  private stopWatching = (): void => {};
  private stopFollowing = (): void => {};

  constructor(
    private readonly bench: Workbench,
    private readonly picture: TablePicture,
    private readonly host: EditorHost,
    private readonly lifetime: AbortSignal,
  ) {
    this.source = bench.document.source;
    bench.isGuided.value = !host.hasSeenGuide;
    if (!host.hasSeenGuide) bench.isGuided.subscribe((isGuided) => isGuided || host.onGuideSeen());
    this.follow();
    lifetime.addEventListener('abort', () => {
      this.stopFollowing();
      this.stopWatching();
      bench.fan.stop();
      picture.dispose();
    });
  }

  get mode(): string {
    return this.bench.mode.value;
  }

  get isMoving(): boolean {
    return this.isStale || this.picture.isCoarse || this.bench.camera.isMoving;
  }

  replace(source: object): void {
    this.bench.cancelDrag?.();
    this.bench.document.commit({ source: source as TableSource, selection: [] });
    this.bench.message.value = { text: 'Another tab has changed this table.', isBad: false };
  }

  finishEdit(): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement) focused.blur();
    this.bench.cancelDrag?.();
    finishLine(this.bench);
  }

  async lend(): Promise<BuiltStage<Presentation>> {
    const { bench, picture } = this;
    bench.ball.value = null;
    do {
      this.finishEdit();
      await picture.settle();
      this.lifetime.throwIfAborted();
    } while (!picture.isSettled.value);
    // The game needs the machine's whole strength, and a picture that stays.
    this.stopFollowing();
    bench.completeStep('play');
    return picture.lend();
  }

  takeBack(tuning: Tuning = {}): void {
    const { bench } = this;
    const knobs = knobsOf(bench.document.saved.value.file);
    const turned = changesIn(knobs, { ...defaultTuning(knobs), ...tuning });
    bench.labTuning.value = turned.length > 0 ? Object.fromEntries(turned) : null;
    this.picture.reset();
    this.follow();
  }

  noteShared(): void {
    this.bench.completeStep('share');
  }

  render(bar: EditorBar): VNode {
    const { bench, picture, overlay } = this;
    return <Layout bench={bench} bar={bar} overlay={overlay} isSettled={picture.isSettled} />;
  }

  advance(seconds: number): void {
    const { bench, picture, host } = this;
    const ball = bench.ball.value;
    bench.camera.advance(
      isMotionReduced(host.renderer.graphics, this.lessMotion) ? Infinity : seconds,
    );
    if (!ball || ball.isOver) return;
    const events = ball.advance(seconds);
    picture.follow(ball, seconds, events);
    for (const event of events)
      if (event.type !== 'lost' && event.type !== 'won')
        host.playSound(picture.presentation.sound(event));
    // Its sparks and flashes would otherwise hang there.
    if (ball.isOver) picture.reset();
    this.isStale = true;
  }

  draw(): void {
    const { bench, picture, overlay } = this;
    // The screen stays up while the next one loads.
    if (this.lifetime.aborted) return;
    let isDrawn = false;
    this.stopWatching();
    // Whatever a frame has read calls for another when it changes.
    this.stopWatching = effect(() => {
      this.isStale = isDrawn;
      if (isDrawn) return;
      isDrawn = true;
      const ball = bench.ball.value;
      void picture.isSettled.value;
      picture.draw(bench.camera, ball && !ball.isOver ? ball : null);
      if (overlay.current) drawOverlay(overlay.current, bench);
    });
  }

  settle(): Promise<void> {
    return this.picture.settle();
  }

  /** Keeps the picture, the fan and the check up with the table. */
  private follow(): void {
    const { bench, picture } = this;
    const { document, fan, check } = bench;
    this.stopFollowing();
    const stops = [
      effect(() => picture.show(document.shown.value, !document.isPreviewing)),
      effect(() => (bench.showsShots.value ? fan.follow(document.shown.value.file) : undefined)),
      effect(() => (document.isPreviewing ? check.stop() : check.follow(document.saved.value))),
      document.shown.subscribe(() => (bench.ball.value = null)),
      () => check.stop(),
    ];
    this.stopFollowing = () => stops.forEach((stop) => stop());
    this.isStale = true;
  }
}

export const TABLE_EDITOR: EditorKit<Presentation> = {
  starter: starterTable,
  fileText: tableText,
  async open(source, host, lifetime) {
    const bench = new Workbench(source, host.playSound);
    const picture = await TablePicture.open(
      host.renderer,
      bench.document.saved.value,
      lifetime,
      (error) => {
        bench.message.value = {
          text: `The picture could not be built. ${messageOf(error)}`,
          isBad: true,
        };
      },
    );
    return new TableEditor(bench, picture, host, lifetime);
  },
};
