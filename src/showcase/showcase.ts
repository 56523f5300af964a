import { signal, type Signal } from '@preact/signals';
import { chime } from '../audio/menu-sounds';
import { isTurnedAt } from '../games/contract/controls';
import { betweenFrames } from '../platform/pacing';
import { titleOf, type LoadedGame } from '../session/game-loader';
import type { SessionServices } from '../session/game-session';
import { itemAt } from '../sim/data';
import type { Run } from '../sim/run';
import { ASSEMBLY_SECONDS, AssemblyDirector } from './assembly';
import { PlayDirector, type Director } from './director';
import { findScene } from './find-scene';
import { USUAL_SECONDS } from './link';
import type { Entry } from './playlist';
import { RescueDirector } from './rescue/director';
import { findRescue } from './rescue/take';

/** A scene that is ready to be shown. */
interface Prepared {
  entry: Entry;
  loaded: LoadedGame;
  /** Call at the cut, since the scene before may be on the same view. */
  direct(): Director;
}

type Speaker = SessionServices['speaker'];

const COUNTDOWN_SECONDS = 3;
const POINTER_SECONDS = 3;
/** However short the scenes are, a stage that has been assembled is played for this long. */
const LEAST_PLAY_SECONDS = 5;
/** Camera moves are framed for a window of at least this aspect. */
const FRAMED_ASPECT = 1.4;

/** The endless tour. It saves nothing. */
export class Showcase {
  /** Settles when the next scene has been found. */
  sceneSearch: Promise<void> = Promise.resolve();
  private readonly current: Signal<(Prepared & { director: Director }) | null> = signal(null);
  private readonly wholeCount = signal<number | null>(null);
  private readonly shownCaption = signal('');
  private countdown = 0;
  private elapsed = 0;
  private pointerLeft = POINTER_SECONDS;
  private next: Prepared | null = null;

  /** It finds its first scene, and all later ones, between frames. `stay` ends that search. */
  static async open(
    playlist: readonly Entry[],
    speaker: Speaker,
    stay: AbortSignal,
    seconds = USUAL_SECONDS,
  ): Promise<Showcase> {
    const showcase = new Showcase(playlist, speaker, stay, seconds);
    await showcase.prepare(itemAt(playlist, 0));
    stay.throwIfAborted();
    return showcase;
  }

  private constructor(
    private playlist: readonly Entry[],
    private readonly speaker: Speaker,
    private readonly stay: AbortSignal,
    private readonly sceneSeconds: number,
  ) {}

  get loaded(): LoadedGame {
    return this.shown.loaded;
  }

  get director(): Director {
    return this.shown.director;
  }

  get run(): Run {
    return this.loaded.presenter.run;
  }

  /** Whole seconds until the player takes over, once they have asked to. */
  get count(): number | null {
    return this.wholeCount.value;
  }

  get title(): string {
    return this.shown.entry.scene.title ?? titleOf(this.loaded);
  }

  get caption(): string {
    return this.shownCaption.value;
  }

  get showsPointer(): boolean {
    return this.pointerLeft > 0;
  }

  private get shown(): Prepared & { director: Director } {
    if (!this.current.value) throw new Error('The showcase has not begun.');
    return this.current.value;
  }

  /** Takes the first game's presenter, so whoever had it must be leaving the screen. */
  begin(): this {
    this.cutToNext();
    return this;
  }

  noteActivity(): void {
    this.pointerLeft = POINTER_SECONDS;
  }

  requestHandOver(): void {
    if (this.count !== null) return;
    this.director.prepareHandOver?.();
    if (!this.run.isOver) this.countTo(COUNTDOWN_SECONDS);
  }

  cancelHandOver(): void {
    this.wholeCount.value = null;
  }

  advance(seconds: number): void {
    this.pointerLeft -= seconds;
    if (this.count !== null) return this.countTo(Math.max(0, this.countdown - seconds));
    const { director, loaded, run } = this;
    this.elapsed += seconds;
    director.advance(seconds);
    if (director.isPlaying) loaded.presentation.soundtrack?.(this.speaker, run.state, run.tuning);
    this.shownCaption.value = director.framing.caption;
    if (director.isDone) this.cutToNext();
  }

  draw(): void {
    const { game, presenter, cinematicCamera, showcase, renderer, view } = this.loaded;
    const { move, progress } = this.director.framing;
    const { aspect } = renderer;
    // The countdown, reduced motion and an upright window show the player's own view.
    const isCinematic = move && this.count === null && aspect >= 1 && !view.rig.isMotionReduced;
    presenter.update(0, false, !isCinematic && isTurnedAt(game.controls, aspect));
    if (isCinematic) {
      const focus = showcase.focus(this.run.state);
      cinematicCamera.place(move, progress, focus, this.elapsed, aspect, FRAMED_ASPECT / aspect);
    }
    if (this.next) renderer.memory.expect(this.next.loaded.view);
    renderer.draw(view);
    if (this.count === null) this.director.drawOver?.();
  }

  private countTo(seconds: number): void {
    this.countdown = seconds;
    if (Math.ceil(seconds) !== this.count) chime(this.speaker);
    this.wholeCount.value = Math.ceil(seconds);
  }

  private async find(entry: Entry): Promise<Prepared> {
    const { scene } = entry;
    const { rescue, assembly } = scene;
    const { loaded, assemble } = await entry.load();
    if (rescue) {
      const take = itemAt(rescue.takes, (entry.seed++ - 1) % rescue.takes.length);
      const search = findRescue(loaded.rules, scene.mode ?? loaded.showcase.mode, rescue, take);
      const found = await betweenFrames(search, this.stay);
      return {
        entry,
        loaded,
        direct: () => new RescueDirector(loaded, rescue, found, this.speaker),
      };
    }
    const seconds = assembly
      ? Math.max(LEAST_PLAY_SECONDS, this.sceneSeconds - ASSEMBLY_SECONDS)
      : this.sceneSeconds;
    const found = await betweenFrames(findScene(loaded, scene, seconds, entry.seed), this.stay);
    entry.seed = found.run.setup.seed + 1;
    const play = new PlayDirector(loaded, scene, found, seconds);
    const direct = (): Director => {
      if (assembly && assemble) return new AssemblyDirector(loaded, assembly, assemble, play);
      assemble?.(1);
      return play;
    };
    return { entry, loaded, direct };
  }

  /** An entry that throws is dropped from the playlist. */
  private async prepare(entry: Entry): Promise<void> {
    try {
      this.next = await this.find(entry);
    } catch (error) {
      if (this.stay.aborted) return;
      if (this.playlist.length === 1) throw error;
      console.error(error);
      const following = this.after(entry);
      this.playlist = this.playlist.filter((each) => each !== entry);
      await this.prepare(following);
    }
  }

  private after(entry: Entry): Entry {
    return itemAt(this.playlist, (this.playlist.indexOf(entry) + 1) % this.playlist.length);
  }

  /** A scene plays on for as long as the next is not ready. */
  private cutToNext(): void {
    if (!this.next) return;
    const { entry, loaded, direct } = this.next;
    const { presenter, presentation } = loaded;
    const director = direct();
    // Shaders hold the clock in single precision, so it must not run on all day.
    presenter.time = 0;
    presenter.load(director.playable);
    presenter.onEvent = (event) => this.speaker.play(presentation.sound(event));
    this.current.value = { ...this.next, director };
    this.shownCaption.value = director.framing.caption;
    this.elapsed = 0;
    this.next = null;
    this.sceneSearch = this.prepare(this.after(entry));
  }
}
