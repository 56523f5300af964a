import type { Shortcut } from '../games/contract/showcase';
import type { TimedInput } from '../input/timed-input';
import { hash } from '../sim/data';
import { MAX_SEED } from '../sim/random';
import type { GameEvent, Rules, Setup } from '../sim/rules';
import { Run, type Playable } from '../sim/run';
import type { Frame, View } from '../render/view';
import { FixedStepClock, type EventListener } from './fixed-step-clock';

export type DemoSetup = Omit<Setup, 'seed'> & { shortcut?: Shortcut };

/** A demonstration that has ended is shown for this long, and then begins again. */
const ENDING_SECONDS = 1;

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/**
 * The run that is on a game's view, and the picture's clock. The hall, a session and the showcase take
 * turns with it, so that a run can pass from one to the next without a break.
 */
export class RunPresenter {
  clock: FixedStepClock;
  /** In seconds. */
  time = 0;
  /** The id of the camera that the player has chosen, in a game that has several. */
  camera: string | undefined;
  /** Whoever has the presenter hears the run's events here. */
  onEvent: (event: GameEvent) => void = () => {};
  /** Shown in the run's place, while the run waits. */
  private interposed: FixedStepClock | null = null;
  /** Set while the bot is demonstrating. */
  private demo: DemoSetup | null = null;

  constructor(
    private readonly rules: Rules,
    private readonly view: View,
    private readonly usual: DemoSetup,
  ) {
    this.clock = this.load(this.botRun(usual));
    this.demo = usual;
  }

  get run(): Run {
    return this.clock.run;
  }

  get isDemonstrating(): boolean {
    return this.demo !== null;
  }

  /** Whether this is the hall's demonstration of a game's best part. */
  get isOnShortcut(): boolean {
    return this.demo?.shortcut !== undefined;
  }

  load(playable: Playable, input: TimedInput | null = null): FixedStepClock {
    this.interpose(null);
    this.demo = null;
    this.clock = this.clockFor(playable, input);
    return this.clock;
  }

  /** The person takes the bot's place in the run that is on screen, which `playable` moves from now on. */
  handOver(playable: Playable, input: TimedInput): void {
    this.demo = null;
    this.run.detachBot();
    this.clock.playable = playable;
    this.clock.input = input;
  }

  /** Shows something else, such as a replay, until it is called with null. */
  interpose(playable: Playable | null): void {
    this.view.reset();
    this.interposed = playable && this.clockFor(playable, null);
  }

  /** Call when the run has been put at another tick. */
  cut(): void {
    this.interpose(null);
    this.clock.cut();
  }

  /** The expert bot plays, run after run. If it is already playing this setup, it goes on. */
  demonstrate(demo = this.usual): void {
    const { shortcut, ...setup } = demo;
    const isSame =
      this.demo &&
      this.demo.shortcut === shortcut &&
      hash({ ...this.run.setup, tuning: this.run.tuning, seed: 0 }) === hash({ seed: 0, ...setup });
    if (!isSame || this.run.isOver) this.load(this.botRun(demo));
    this.demo = demo;
  }

  /** Drops the run, whatever state it is in, for the usual demonstration. */
  restart(): void {
    this.demo = null;
    this.demonstrate();
  }

  /** The arguments are those of `FixedStepClock.advance`. */
  advance(seconds: number, endsAt = Infinity, speed = 1, isBlended = true): void {
    this.time += seconds * speed;
    (this.interposed ?? this.clock).advance(seconds, endsAt, speed, isBlended);
    const { demo, clock } = this;
    if (!demo) return;
    if (clock.secondsOver > ENDING_SECONDS || demo.shortcut?.hasPassed(this.run.state)) {
      this.load(this.botRun(demo));
      this.demo = demo;
    }
  }

  /** An exact picture shows the present tick, and not the way to it. */
  update(
    titleShare: number,
    isExact = false,
    isTurned = false,
    changes?: Partial<Frame<object>>,
  ): void {
    const { before, blend, run } = this.interposed ?? this.clock;
    const now = run.placedState;
    this.view.update({
      before: now === run.state ? before : now,
      now,
      blend: isExact ? 1 : blend,
      tuning: run.tuning,
      time: this.time,
      titleShare,
      camera: this.camera,
      isTurned,
      ...changes,
    });
  }

  private clockFor(playable: Playable, input: TimedInput | null): FixedStepClock {
    const onEvent: EventListener = (event, lateBy) => {
      this.view.react(event, this.time - lateBy);
      this.onEvent(event);
    };
    return new FixedStepClock(playable, input, onEvent, this.view.blended);
  }

  private botRun({ mode, tuning, loadout, shortcut }: DemoSetup): Run {
    const setup = { seed: randomSeed(), mode, tuning: { ...tuning }, loadout };
    const run = new Run(this.rules, setup, 'expert');
    shortcut?.skipTo(run.state);
    return run;
  }
}
