// A recording on a game's view, with a video player's controls. It writes nothing to the save.
import { signal, type Signal } from '@preact/signals';
import type { Recording } from '../recordings/recording';
import type { SessionServices } from '../session/game-session';
import type { LoadedGame } from '../session/game-loader';
import { clamp } from '../sim/math';
import { wholeTicks, type Run } from '../sim/run';
import { Tape } from '../sim/tape';
import { TICKS_PER_SECOND } from '../sim/time';
import { Cameras } from './cameras';
import type { Replayed } from './replayed';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** After a jump the picture's clock goes on for this long, even in a pause, for what eases into place. */
const EASING_SECONDS = 0.7;

export class Playback {
  /** Set if the run is on a contest's terms. A race then goes to its link, where it is ranked. */
  contest: { title: string; link: string } | null = null;
  /** It stays true at the end, so that a seek from there plays on. */
  readonly isPlaying = signal(true);
  readonly speed: Signal<number> = signal(1);
  /** While a hand is on the scrub bar. */
  readonly isHeld = signal(false);
  /** While the Share menu is open. */
  readonly isSharing = signal(false);
  readonly cameras: Cameras;
  /** Where a recording that cannot be played again has got to. */
  private traceTicks = 0;
  private easingLeft = 0;

  /** Takes the game's presenter, so whoever had it must be leaving the screen. */
  constructor(
    readonly replayed: Replayed,
    readonly loaded: LoadedGame,
    private readonly speaker: SessionServices['speaker'],
    camera?: string,
  ) {
    const { presenter, presentation } = loaded;
    const { player, run } = replayed;
    this.cameras = new Cameras(loaded, camera);
    player?.seek(0);
    presenter.load(player ?? { run, tick() {} });
    presenter.onEvent = (event) => speaker.play(presentation.sound(event));
  }

  /** For a link. */
  get recording(): Recording {
    const { original, recording } = this.replayed;
    return original.scores ? original : recording;
  }

  get run(): Run {
    return this.loaded.presenter.run;
  }

  get tick(): number {
    return this.replayed.player ? this.run.ticks : wholeTicks(this.traceTicks);
  }

  get end(): number {
    return this.replayed.track.end;
  }

  get isAtEnd(): boolean {
    return this.tick >= this.end;
  }

  get isRunning(): boolean {
    return this.isPlaying.value && !this.isHeld.value && !this.isSharing.value;
  }

  get canTakeOver(): boolean {
    return this.replayed.player !== null && !this.run.isOver;
  }

  /** All that the run has been given so far, for a player who goes on from here. */
  tapeSoFar(): Tape {
    const { run, replayed } = this;
    return new Tape(
      run,
      replayed.recording.changes.filter(({ tick }) => tick < run.ticks),
    );
  }

  /** At the end it plays again from the start. */
  toggle(): void {
    this.isPlaying.value = this.isAtEnd || !this.isPlaying.value;
    if (this.isAtEnd) this.seek(0);
  }

  /** Goes through `SPEEDS`. */
  stepSpeed(step: number, wraps = false): void {
    const index = SPEEDS.indexOf(this.speed.value) + step;
    this.speed.value = SPEEDS[wraps ? index % SPEEDS.length : index] ?? this.speed.value;
  }

  seek(tick: number): void {
    this.traceTicks = clamp(Math.round(tick), 0, this.end);
    this.replayed.player?.seek(this.traceTicks);
    this.loaded.presenter.cut();
    this.letPictureEase();
  }

  letPictureEase(): void {
    this.easingLeft = EASING_SECONDS;
  }

  advance(seconds: number): void {
    const { presenter, presentation } = this.loaded;
    const { value: speed } = this.speed;
    const eased = clamp(this.easingLeft, 0, seconds);
    this.easingLeft -= seconds;
    if (!this.isRunning) return void (presenter.time += eased);
    presenter.advance(seconds, Infinity, speed);
    this.traceTicks = Math.min(this.end, this.traceTicks + seconds * speed * TICKS_PER_SECOND);
    if (this.replayed.player && !this.isAtEnd)
      presentation.soundtrack?.(this.speaker, this.run.state, this.run.tuning);
  }
}
