import { signal, type Signal } from '@preact/signals';
import { MENU_SOUNDS } from '../../audio/menu-sounds';
import { keepAwake } from '../../platform/display';
import { betweenFrames } from '../../platform/pacing';
import type { LoadedGame } from '../../session/game-loader';
import { messageOf } from '../../sim/checks';
import type { Services } from '../../ui/services';
import { Delivery, fileName } from '../delivery';
import { formatSize, SHAPES, sizeOf } from '../shapes';
import { movesOf } from '../showcase-camera';
import { drawCaption } from './caption';
import { CLIP_SIZES, FRAME_SECONDS, FRAME_TICKS, SHOWCASE_CAMERA, type Clip } from './clip';
import { ClipPlayer } from './clip-player';
import type { Footage } from './footage';
import { renderClip, whyNoClips } from './render-clip';
import { STEP_TICKS, survey, type Survey } from './survey';

export const CLIP_SHAPES = { wide: SHAPES.wide, upright: SHAPES.upright };
const ESTIMATE_AFTER_SECONDS = 2;
const WAS_HIDDEN = 'The browser stopped it while the page was hidden. Keep the page in view.';

function camerasOf({ game, showcase }: LoadedGame): Record<string, { label: string }> {
  const own = game.controls.cameras ?? [{ id: 'player', title: 'Player' }];
  return {
    ...Object.fromEntries(own.map(({ id, title }) => [id, { label: title }])),
    ...(movesOf(showcase).length > 0 && { [SHOWCASE_CAMERA]: { label: 'Showcase' } }),
  };
}

/** The choosing, previewing and saving of one clip. It plays copies of the run, and leaves the run alone. */
export class ClipSession {
  readonly cameras: Readonly<Record<string, { label: string }>>;
  readonly camera: Signal<string>;
  readonly shape: Signal<keyof typeof CLIP_SHAPES>;
  readonly size = signal<keyof typeof CLIP_SIZES>('medium');
  /** Null until the run has been played through. */
  readonly survey = signal<Survey | null>(null);
  /** The step at which the clip starts. */
  readonly start = signal(0);
  /** What is being worked at. */
  readonly task = signal<'survey' | 'render' | null>('survey');
  /** Of that task, in whole percent. */
  readonly percent = signal(0);
  /** Of a render, once it has gone on for long enough to tell. */
  readonly secondsLeft = signal<number | null>(null);
  readonly delivery = new Delivery();
  readonly obstacle = whyNoClips();
  /** Lies over the picture, and shows the score as the file will. */
  overlay: HTMLCanvasElement | null = null;
  /** Settles when the survey has. */
  surveyed: Promise<void> = Promise.resolve();
  private preview: ClipPlayer | null = null;
  private work = new AbortController();

  constructor(
    private readonly loaded: LoadedGame,
    readonly footage: Footage,
    private readonly services: Pick<Services, 'speaker' | 'navigator'>,
  ) {
    this.cameras = camerasOf(loaded);
    const ids = Object.keys(this.cameras);
    this.camera = signal(ids.find((id) => id === loaded.presenter.camera) ?? (ids[0] as string));
    this.shape = signal(innerHeight > innerWidth ? 'upright' : 'wide');
  }

  /** How far the preview or the render is through the clip, from 0 to 1. */
  get progress(): number {
    return this.task.value ? this.percent.value / 100 : (this.preview?.progress ?? 0);
  }

  private get clip(): Clip {
    return {
      footage: this.footage,
      start: this.footage.start + this.start.value * STEP_TICKS,
      frames: ((this.survey.value?.length ?? 0) * STEP_TICKS) / FRAME_TICKS,
      camera: this.camera.value,
    };
  }

  /** Call as the screen comes up, which it may do again after a page has lain over it. */
  show(): void {
    if (!this.survey.value) this.surveyed = this.findBest();
  }

  /** Call as it goes. */
  hide(): void {
    this.cancel();
    this.loaded.view.reset();
    this.preview = null;
  }

  /** Call after a change to the clip. The preview begins again with the next frame. */
  rewind(): void {
    this.preview = null;
    this.delivery.say('');
  }

  moveTo(step: number): void {
    this.start.value = step;
    this.rewind();
  }

  advance(seconds: number): void {
    if (this.task.value) return;
    if (this.preview?.progress === 1) this.preview = null;
    const preview = this.openPreview();
    const { run } = preview;
    preview.advance(seconds);
    if (!run.isOver)
      this.loaded.presentation.soundtrack?.(this.services.speaker, run.state, run.tuning);
  }

  /** While a clip is rendered, the canvas shows that. */
  draw(): void {
    const { presenter, renderer, view } = this.loaded;
    if (this.task.value === 'render') return;
    if (!this.survey.value) {
      presenter.update(0, true);
      return renderer.draw(view);
    }
    const preview = this.openPreview();
    preview.draw();
    this.drawOverlay(preview);
  }

  async save(): Promise<void> {
    const { loaded, clip, delivery, services } = this;
    if (this.task.value || this.obstacle) return;
    const { longSide, bitrate, quality } = CLIP_SIZES[this.size.value];
    const size = sizeOf(CLIP_SHAPES[this.shape.value].aspect, longSide);
    const { signal: stop } = this.begin('render');
    const letSleep = keepAwake();
    let wasHidden = false;
    let firstFrameAt = 0;
    document.addEventListener('visibilitychange', () => (wasHidden = true), { signal: stop });
    services.speaker.play(MENU_SOUNDS.resume);
    delivery.say('');
    try {
      const video = await renderClip(
        loaded,
        clip,
        { ...size, bitrate, quality },
        stop,
        (player) => {
          this.percent.value = Math.floor(100 * player.progress);
          const seconds = (performance.now() - (firstFrameAt ||= performance.now())) / 1000;
          if (seconds > ESTIMATE_AFTER_SECONDS)
            this.secondsLeft.value = Math.ceil(seconds / player.progress - seconds);
          this.drawOverlay(player);
          // Somebody who waits for a clip has not walked away.
          services.navigator.noteActivity();
        },
      );
      const file = new File([video.data], fileName(loaded, video.extension), { type: video.type });
      const seconds = Number((clip.frames * FRAME_SECONDS).toFixed(2));
      const format = video.extension.slice(1).toUpperCase();
      delivery.offer(file, `${format}, ${seconds} s, ${formatSize(size)}`, video.note);
      services.speaker.play(MENU_SOUNDS.start);
    } catch (error) {
      const cause = wasHidden ? `${WAS_HIDDEN} (${messageOf(error)})` : messageOf(error);
      if (!stop.aborted) delivery.say(`The clip could not be made. ${cause}`);
    } finally {
      letSleep();
      if (!stop.aborted) this.cancel();
    }
  }

  cancel(): void {
    this.work.abort();
    if (this.task.value === 'render') this.task.value = null;
  }

  private begin(task: 'survey' | 'render'): AbortController {
    this.task.value = task;
    this.percent.value = 0;
    this.secondsLeft.value = null;
    return (this.work = new AbortController());
  }

  private async findBest(): Promise<void> {
    const { highlights } = this.loaded.showcase;
    const { signal: stop } = this.begin('survey');
    const report = (share: number): void => void (this.percent.value = Math.floor(100 * share));
    try {
      const found = await betweenFrames(survey(this.footage, highlights, report), stop);
      this.start.value = found.best;
      this.survey.value = found;
      this.task.value = null;
    } catch (error) {
      if (!stop.aborted) this.delivery.say(`The run could not be played. ${messageOf(error)}`);
    }
  }

  private openPreview(): ClipPlayer {
    const { loaded, services } = this;
    if (!this.preview) {
      this.preview = new ClipPlayer(loaded, loaded.view, this.clip);
      this.preview.onEvent = (event) => services.speaker.play(loaded.presentation.sound(event));
    }
    return this.preview;
  }

  private drawOverlay({ run }: ClipPlayer): void {
    const pen = this.overlay?.getContext('2d');
    if (!pen) return;
    const { x, y } = this.loaded.renderer.window;
    const [width, height] = [Math.round(x * devicePixelRatio), Math.round(y * devicePixelRatio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    pen.clearRect(0, 0, width, height);
    drawCaption(pen, this.loaded, run);
  }
}
