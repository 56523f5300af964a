import type { ShowcaseSpec } from '../games/contract/showcase';
import { betweenFrames } from '../platform/pacing';
import { itemAt } from '../sim/data';
import { lerp } from '../sim/math';
import type { Run } from '../sim/run';
import { TICK_SECONDS } from '../sim/time';
import { gravityOf } from './gravity-tour';
import type { LoadedGame } from '../session/game-loader';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import { findScene, type Footage } from './find-scene';
import { keepSounding } from '../session/soundtrack';
import type { Services } from '../session/game-session';

interface Act {
  loaded: LoadedGame;
  sweepsGravity: boolean;
}

interface Scene {
  act: Act;
  footage: Footage;
}

type Outputs = Pick<Services, 'speaker' | 'onChange'>;

const SCENE_SECONDS = 20;
/** Time slows to `rate`, from `reach` seconds of play before a highlight to as long after. */
const SLOW_MOTION = { rate: 0.25, reach: 0.45 };
const GRAVITY_CAPTION = 'Press T in any game, and bend its physics as you play.';
const COUNTDOWN_SECONDS = 3;
const POINTER_SECONDS = 3;
/** Takes are framed for a window of at least this aspect. */
const FRAMED_ASPECT = 1.4;

/** The gravity scene comes midway, away from its game's own. */
function playlistOf(loadedGames: readonly LoadedGame[]): Act[] {
  const acts = loadedGames.map((loaded) => ({ loaded, sweepsGravity: false }));
  const loaded = loadedGames.find(({ presentation }) => presentation.showcase.gravityMove);
  return loaded
    ? acts.toSpliced(Math.ceil(acts.length / 2), 0, { loaded, sweepsGravity: true })
    : acts;
}

/** The endless tour. It saves nothing. */
export class Showcase {
  /** Seconds until the player takes over, once they have asked to. */
  countdown: number | null = null;
  /** Settles when the next scene has been found. */
  sceneSearch: Promise<void> = Promise.resolve();
  private act: Act;
  private highlights: readonly number[] = [];
  private elapsed = 0;
  private pointerLeft = POINTER_SECONDS;
  private next: Scene | null = null;

  /** It finds its first scene, and all later ones, between frames. `signal` ends that search. */
  static async open(
    loadedGames: readonly LoadedGame[],
    services: Outputs,
    signal: AbortSignal,
  ): Promise<Showcase> {
    const showcase = new Showcase(playlistOf(loadedGames), services, signal);
    await showcase.prepare(showcase.act);
    signal.throwIfAborted();
    return showcase;
  }

  private constructor(
    private acts: readonly Act[],
    private readonly services: Outputs,
    private readonly signal: AbortSignal,
  ) {
    this.act = itemAt(acts, 0);
  }

  get loaded(): LoadedGame {
    return this.act.loaded;
  }

  get run(): Run {
    return this.loaded.presenter.run;
  }

  /** As a multiple of the Earth's, in the scene that sweeps it. */
  get gravity(): number | null {
    return this.act.sweepsGravity ? gravityOf(this.run) : null;
  }

  get caption(): string {
    return this.shot.move.caption;
  }

  get showsPointer(): boolean {
    return this.pointerLeft > 0;
  }

  private get shot(): { move: ShowcaseSpec['moves'][number]; progress: number } {
    const { moves, gravityMove } = this.loaded.presentation.showcase;
    const share = this.elapsed / SCENE_SECONDS;
    if (gravityMove && this.act.sweepsGravity)
      return { move: { ...gravityMove, caption: GRAVITY_CAPTION }, progress: Math.min(1, share) };
    const place = share * moves.length;
    return { move: itemAt(moves, Math.floor(place) % moves.length), progress: place % 1 };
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
    if (this.countdown !== null || this.run.isOver) return;
    this.countdown = COUNTDOWN_SECONDS;
    this.services.speaker.play(MENU_SOUNDS.move);
    this.services.onChange();
  }

  cancelHandOver(): void {
    this.countdown = null;
    this.services.onChange();
  }

  advance(seconds: number): void {
    this.pointerLeft -= seconds;
    if (this.countdown !== null) return this.countDown(this.countdown, seconds);
    const { presenter } = this.loaded;
    this.elapsed += seconds;
    presenter.advance(seconds * this.pace());
    keepSounding(this.services.speaker, this.loaded);
    // A scene plays on for as long as the next is not ready.
    const isDone = this.elapsed >= SCENE_SECONDS || presenter.clock.secondsOver > 1;
    if (isDone && this.cutToNext()) this.services.onChange();
  }

  draw(): void {
    const { presenter, cinematicCamera, presentation, renderer, view } = this.loaded;
    const { move, progress } = this.shot;
    presenter.update(0);
    // The countdown shows the player's own view.
    if (this.countdown === null) {
      cinematicCamera.place(
        move,
        progress,
        presentation.showcase.focus(this.run.state),
        this.elapsed,
        renderer.aspect,
        FRAMED_ASPECT / renderer.aspect,
      );
    }
    renderer.draw(view);
  }

  private countDown(left: number, seconds: number): void {
    this.countdown = Math.max(0, left - seconds);
    if (Math.ceil(this.countdown) < Math.ceil(left)) this.services.speaker.play(MENU_SOUNDS.move);
  }

  private pace(): number {
    const nearest = Math.min(...this.highlights.map((tick) => Math.abs(tick - this.run.ticks)));
    const distance = Math.min(1, (nearest * TICK_SECONDS) / SLOW_MOTION.reach);
    return lerp(SLOW_MOTION.rate, 1, distance ** 4);
  }

  /** An act that throws is dropped from the programme. */
  private async prepare(act: Act): Promise<void> {
    const search = findScene(act.loaded, SCENE_SECONDS, act.sweepsGravity);
    try {
      this.next = { act, footage: await betweenFrames(search, this.signal) };
    } catch (error) {
      if (this.signal.aborted) return;
      if (this.acts.length === 1) throw error;
      console.error(error);
      const following = this.after(act);
      this.acts = this.acts.filter((each) => each !== act);
      await this.prepare(following);
    }
  }

  private after(act: Act): Act {
    return itemAt(this.acts, (this.acts.indexOf(act) + 1) % this.acts.length);
  }

  /** Returns whether the next scene was ready. */
  private cutToNext(): boolean {
    if (!this.next) return false;
    const { act, footage } = this.next;
    const { presenter, presentation } = act.loaded;
    // Shaders hold the clock in single precision, so it must not run on all day.
    presenter.time = 0;
    presenter.load(footage.run);
    presenter.onEvent = (event) => this.services.speaker.play(presentation.sound(event));
    // Slow motion would be mistaken for low gravity.
    this.highlights = act.sweepsGravity ? [] : footage.highlights;
    this.act = act;
    this.elapsed = 0;
    this.next = null;
    this.sceneSearch = this.prepare(this.after(act));
    return true;
  }
}
