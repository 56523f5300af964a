import type { TimedInput } from '../platform/timed-input';
import { hash } from '../sim/data';
import { MAX_SEED } from '../sim/random';
import type { GameEvent, Rules, Setup } from '../sim/rules';
import { Run } from '../sim/run';
import type { View } from '../stage/view';
import { Cabinet } from './cabinet';

export type Programme = Omit<Setup, 'seed'>;

/** A demonstration that has ended is shown for this long, and then begins again. */
const ENDING_SECONDS = 1;

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/**
 * The run that is on a game's view, and the picture's clock. The hall, a visit and the showcase take
 * turns with it, so that a run can pass from one to the next without a break.
 */
export class Projector {
  cabinet: Cabinet;
  /** In seconds. */
  time = 0;
  /** Whoever has the projector hears the run's events here. */
  onEvent: (event: GameEvent) => void = () => {};
  /** Set while the bot is demonstrating. */
  private programme: Programme | null = null;

  constructor(
    private readonly rules: Rules,
    private readonly view: View,
    private readonly usual: Programme,
  ) {
    this.cabinet = this.load(this.botRun(usual));
    this.programme = usual;
  }

  get run(): Run {
    return this.cabinet.run;
  }

  get isDemonstrating(): boolean {
    return this.programme !== null;
  }

  load(run: Run, input: TimedInput | null = null): Cabinet {
    this.view.reset();
    this.programme = null;
    this.cabinet = new Cabinet(run, input, (event, lateBy) => {
      this.view.react(event, this.time - lateBy);
      this.onEvent(event);
    });
    return this.cabinet;
  }

  /** The person takes the bot's place in the run that is on screen. */
  handOver(input: TimedInput): void {
    this.programme = null;
    this.run.dismissBot();
    this.cabinet.input = input;
  }

  /** The expert bot plays, run after run. If it is already playing this programme, it goes on. */
  demonstrate(programme = this.usual): void {
    const isSame =
      this.programme &&
      hash({ ...this.run.setup, tuning: this.run.tuning, seed: 0 }) ===
        hash({ seed: 0, ...programme });
    if (!isSame || this.run.isOver) this.load(this.botRun(programme));
    this.programme = programme;
  }

  /** `endsAt` is as in `Cabinet.advance`. */
  advance(seconds: number, endsAt = Infinity): void {
    this.time += seconds;
    this.cabinet.advance(seconds, endsAt);
    if (this.programme && this.cabinet.secondsOver > ENDING_SECONDS)
      this.demonstrate(this.programme);
  }

  update(titleShare: number): void {
    const { before, blend, run } = this.cabinet;
    this.view.update({
      before,
      now: run.state,
      blend,
      tuning: run.tuning,
      time: this.time,
      titleShare,
    });
  }

  private botRun({ mode, tuning, loadout }: Programme): Run {
    return new Run(
      this.rules,
      { seed: randomSeed(), mode, tuning: { ...tuning }, loadout },
      'expert',
    );
  }
}
