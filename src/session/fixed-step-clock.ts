import { copyParts } from '../sim/data';
import type { TimedInput } from '../input/timed-input';
import type { GameEvent } from '../sim/rules';
import { wholeTicks, type Playable, type Run } from '../sim/run';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../sim/time';

/** `lateBy` is how many seconds before the end of the advance the event happened. */
export type EventListener = (event: GameEvent, lateBy: number) => void;

/** Turns the display's uneven time into a run's fixed ticks, with each input on its own tick. */
export class FixedStepClock {
  readonly run: Run;
  private readonly remembered = {};
  private isBlending = true;
  /** Time that has passed but is not yet a whole tick, in ticks. */
  private owed = 0;
  private readonly emit = (event: GameEvent): void => this.onEvent(event, this.owed * TICK_SECONDS);

  constructor(
    public playable: Playable,
    public input: TimedInput | null,
    private readonly onEvent: EventListener,
    private readonly blended: readonly string[],
  ) {
    this.run = playable.run;
    this.remember();
  }

  /** The `blended` parts of the state one tick before the present one. */
  get before(): object {
    return this.isBlending ? this.remembered : this.run.state;
  }

  /** How far the picture is from `before` to the present state. */
  get blend(): number {
    return this.run.isOver ? 1 : Math.max(0, this.owed);
  }

  /** How long ago the run ended, or 0 while it goes on. */
  get secondsOver(): number {
    return this.run.isOver ? this.owed * TICK_SECONDS : 0;
  }

  /** Call when the run has been put at another tick. */
  cut(): void {
    // An ending that is come back to is not a fresh one.
    this.owed = this.run.isOver ? Infinity : 0;
    this.remember();
  }

  /**
   * `endsAt` is the time on the input's clock, in milliseconds, at which these seconds end. The run
   * goes `speed` times as fast as that clock. A picture that is drawn too seldom for a tick to show
   * need not be `isBlended`, which saves copying the state.
   */
  advance(seconds: number, endsAt: number, speed = 1, isBlended = true): void {
    const { run } = this;
    this.owed += seconds * speed * TICKS_PER_SECOND;
    for (let due = wholeTicks(this.owed); due > 0 && !run.isOver; due--) {
      this.owed--;
      this.input?.deliver(run.inputs, endsAt - (this.owed * TICK_SECONDS * 1000) / speed);
      if (!isBlended) this.isBlending = false;
      else if (due === 1) this.remember();
      this.playable.tick(this.emit);
    }
  }

  private remember(): void {
    this.isBlending = true;
    copyParts(this.remembered, this.run.placedState, this.blended);
  }
}
