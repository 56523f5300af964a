import { signal, type Signal } from '@preact/signals';
import { chime } from '../audio/menu-sounds';
import { isTurnedAt } from '../games/contract/controls';
import type { ShowcaseScene } from '../games/contract/showcase';
import { betweenFrames } from '../platform/pacing';
import { pitchOf, type LoadedGame } from '../session/game-loader';
import type { SessionServices } from '../session/game-session';
import { itemAt } from '../sim/data';
import { lerp } from '../sim/math';
import type { Run } from '../sim/run';
import { TICK_SECONDS } from '../sim/time';
import { findScene, type FoundScene } from './find-scene';
import { USUAL_SECONDS } from './link';
import { playlistOf, type Entry, type StageLoader } from './playlist';

interface Shown {
  loaded: LoadedGame;
  scene: ShowcaseScene;
}

type Speaker = SessionServices['speaker'];

/** A short scene leaves out its last moves, so that each caption can be read. */
const LEAST_MOVE_SECONDS = 4;
/** Time slows to `rate`, from `reach` seconds of play before a highlight to as long after. */
const SLOW_MOTION = { rate: 0.25, reach: 0.45 };
const COUNTDOWN_SECONDS = 3;
const POINTER_SECONDS = 3;
/** Camera moves are framed for a window of at least this aspect. */
const FRAMED_ASPECT = 1.4;

/** The endless tour. It saves nothing. */
export class Showcase {
  /** Settles when the next scene has been found. */
  sceneSearch: Promise<void> = Promise.resolve();
  private readonly current: Signal<Shown & { highlights: readonly number[] }>;
  private readonly wholeCount = signal<number | null>(null);
  private countdown = 0;
  private elapsed = 0;
  private pointerLeft = POINTER_SECONDS;
  private next: (FoundScene & Shown & { entry: Entry }) | null = null;

  /** It finds its first scene, and all later ones, between frames. `stay` ends that search. */
  static async open(
    games: readonly LoadedGame[],
    speaker: Speaker,
    stay: AbortSignal,
    stages: readonly StageLoader[] = [],
    seconds = USUAL_SECONDS,
  ): Promise<Showcase> {
    const playlist = playlistOf(games, stages);
    const showcase = new Showcase(itemAt(games, 0), playlist, speaker, stay, seconds);
    await showcase.prepare(itemAt(playlist, 0));
    stay.throwIfAborted();
    return showcase;
  }

  private constructor(
    loaded: LoadedGame,
    private playlist: readonly Entry[],
    private readonly speaker: Speaker,
    private readonly stay: AbortSignal,
    private readonly sceneSeconds: number,
  ) {
    this.current = signal({ loaded, scene: loaded.showcase.scenes[0], highlights: [] });
  }

  get loaded(): LoadedGame {
    return this.current.value.loaded;
  }

  get scene(): ShowcaseScene {
    return this.current.value.scene;
  }

  get run(): Run {
    return this.loaded.presenter.run;
  }

  /** Whole seconds until the player takes over, once they have asked to. */
  get count(): number | null {
    return this.wholeCount.value;
  }

  get caption(): string {
    return this.camera.move?.caption ?? pitchOf(this.loaded);
  }

  get showsPointer(): boolean {
    return this.pointerLeft > 0;
  }

  private get camera(): { move?: ShowcaseScene['moves'][number]; progress: number } {
    const moves = this.scene.moves.slice(0, Math.floor(this.sceneSeconds / LEAST_MOVE_SECONDS));
    const place = (this.elapsed / this.sceneSeconds) * moves.length;
    return { move: moves[Math.floor(place) % moves.length], progress: place % 1 };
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
    if (this.count === null && !this.run.isOver) this.countTo(COUNTDOWN_SECONDS);
  }

  cancelHandOver(): void {
    this.wholeCount.value = null;
  }

  advance(seconds: number): void {
    this.pointerLeft -= seconds;
    if (this.count !== null) return this.countTo(Math.max(0, this.countdown - seconds));
    const { presenter, presentation } = this.loaded;
    this.elapsed += seconds;
    presenter.advance(seconds * this.pace());
    presentation.soundtrack?.(this.speaker, this.run.state, this.run.tuning);
    if (this.elapsed >= this.sceneSeconds || presenter.clock.secondsOver > 1) this.cutToNext();
  }

  draw(): void {
    const { game, presenter, cinematicCamera, showcase, renderer, view } = this.loaded;
    const { move, progress } = this.camera;
    const { aspect } = renderer;
    // The countdown and reduced motion show the player's own view.
    const isCinematic = move && this.count === null && !view.rig.isMotionReduced;
    presenter.update(0, false, !isCinematic && isTurnedAt(game.controls, aspect));
    if (isCinematic) {
      const focus = showcase.focus(this.run.state);
      cinematicCamera.place(move, progress, focus, this.elapsed, aspect, FRAMED_ASPECT / aspect);
    }
    if (this.next) renderer.memory.expect(this.next.loaded.view);
    renderer.draw(view);
  }

  private countTo(seconds: number): void {
    this.countdown = seconds;
    if (Math.ceil(seconds) !== this.count) chime(this.speaker);
    this.wholeCount.value = Math.ceil(seconds);
  }

  private pace(): number {
    const { highlights } = this.current.value;
    const nearest = Math.min(...highlights.map((tick) => Math.abs(tick - this.run.ticks)));
    const distance = Math.min(1, (nearest * TICK_SECONDS) / SLOW_MOTION.reach);
    return lerp(SLOW_MOTION.rate, 1, distance ** 4);
  }

  /** An entry that throws is dropped from the playlist. */
  private async prepare(entry: Entry): Promise<void> {
    try {
      const loaded = await entry.load();
      const given = itemAt(loaded.showcase.scenes, entry.place);
      const scene = typeof given === 'function' ? await given() : given;
      const search = findScene(loaded, scene, this.sceneSeconds);
      this.next = { entry, loaded, scene, ...(await betweenFrames(search, this.stay)) };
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
    const { entry, loaded, scene, run, highlights } = this.next;
    const { presenter, presentation } = loaded;
    // Shaders hold the clock in single precision, so it must not run on all day.
    presenter.time = 0;
    presenter.load(run);
    presenter.onEvent = (event) => this.speaker.play(presentation.sound(event));
    this.current.value = { loaded, scene, highlights };
    this.elapsed = 0;
    this.next = null;
    this.sceneSearch = this.prepare(this.after(entry));
  }
}
