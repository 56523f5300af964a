import type { Shortcut } from '../games/contract/showcase';
import type { TimedInput } from '../input/timed-input';
import { hash } from '../sim/data';
import { MAX_SEED } from '../sim/random';
import type { GameEvent, Rules, Setup } from '../sim/rules';
import { Run, type Playable } from '../sim/run';
import type { View } from '../render/view';
import { Cabinet, type EventListener } from './fixed-step-clock';

export type Programme = Omit<Setup, 'seed'> & { shortcut?: Shortcut };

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
  /** The id of the camera that the player has chosen, in a game that has several. */
  camera: string | undefined;
  /** Whoever has the projector hears the run's events here. */
  onEvent: (event: GameEvent) => void = () => {};
  /** Shown in the run's place, while the run waits. */
  private interposed: Cabinet | null = null;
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

  /** Whether this is the hall's demonstration of a game's best part. */
  get isOnShortcut(): boolean {
    return this.programme?.shortcut !== undefined;
  }

  load(playable: Playable, input: TimedInput | null = null): Cabinet {
    this.interpose(null);
    this.programme = null;
    this.cabinet = this.cabinetFor(playable, input);
    return this.cabinet;
  }

  /** The person takes the bot's place in the run that is on screen, which `playable` moves from now on. */
  handOver(playable: Playable, input: TimedInput): void {
    this.programme = null;
    this.run.dismissBot();
    this.cabinet.playable = playable;
    this.cabinet.input = input;
  }

  /** Shows something else, such as a replay, until it is called with null. */
  interpose(playable: Playable | null): void {
    this.view.reset();
    this.interposed = playable && this.cabinetFor(playable, null);
  }

  /** Call when the run has been put at another tick. */
  cut(): void {
    this.interpose(null);
    this.cabinet.cut();
  }

  /** The expert bot plays, run after run. If it is already playing this programme, it goes on. */
  demonstrate(programme = this.usual): void {
    const { shortcut, ...setup } = programme;
    const isSame =
      this.programme &&
      this.programme.shortcut === shortcut &&
      hash({ ...this.run.setup, tuning: this.run.tuning, seed: 0 }) === hash({ seed: 0, ...setup });
    if (!isSame || this.run.isOver) this.load(this.botRun(programme));
    this.programme = programme;
  }

  /** Drops the run, whatever state it is in, for the usual demonstration. */
  restart(): void {
    this.programme = null;
    this.demonstrate();
  }

  /** The arguments are those of `Cabinet.advance`. */
  advance(seconds: number, endsAt = Infinity, speed = 1): void {
    this.time += seconds * speed;
    (this.interposed ?? this.cabinet).advance(seconds, endsAt, speed);
    const { programme, cabinet } = this;
    if (!programme) return;
    if (cabinet.secondsOver > ENDING_SECONDS || programme.shortcut?.hasPassed(this.run.state)) {
      this.load(this.botRun(programme));
      this.programme = programme;
    }
  }

  /** An exact picture shows the present tick, and not the way to it. */
  update(titleShare: number, isExact = false): void {
    const { before, blend, run } = this.interposed ?? this.cabinet;
    this.view.update({
      before,
      now: run.state,
      blend: isExact ? 1 : blend,
      tuning: run.tuning,
      time: this.time,
      titleShare,
      camera: this.camera,
    });
  }

  private cabinetFor(playable: Playable, input: TimedInput | null): Cabinet {
    const onEvent: EventListener = (event, lateBy) => {
      this.view.react(event, this.time - lateBy);
      this.onEvent(event);
    };
    return new Cabinet(playable, input, onEvent, this.view.blended);
  }

  private botRun({ mode, tuning, loadout, shortcut }: Programme): Run {
    const setup = { seed: randomSeed(), mode, tuning: { ...tuning }, loadout };
    const run = new Run(this.rules, setup, 'expert');
    shortcut?.take(run.state);
    return run;
  }
}
