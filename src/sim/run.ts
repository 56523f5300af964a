import { copyInto, hash } from './data';
import { clearPresses, emptyInput, type Input } from './input';
import type { Tuning } from './knobs';
import type { Bot, GameEvent, Rules, Setup, Stepper, Summary } from './rules';
import type { SkillName } from './skills';
import { TICKS_PER_SECOND } from './time';

export interface RunReport extends Omit<Summary, 'against'> {
  seed: number;
  seconds: number;
  hash: string;
}

export function ignoreEvent(): void {}

/** One game from its first tick to its outcome. The browser and the simulator both play this. */
export class Run {
  readonly state: object;
  /** The first player's input for the coming tick. A bot, if there is one, overwrites it. */
  readonly input: Input;
  /** Both players'. Most modes read only the first. */
  readonly inputs: readonly Input[];
  readonly tuning: Tuning;
  ticks = 0;
  /** Turns the knobs before each tick, for as long as the bot plays. */
  autotune: ((run: Run) => void) | null = null;
  private readonly stepper: Stepper<object, GameEvent, string, string>;
  private bot: Bot<object, string, string> | null;

  constructor(
    readonly rules: Rules,
    readonly setup: Setup,
    private skill?: SkillName,
  ) {
    this.state = rules.start(setup);
    this.input = emptyInput(rules.actions);
    this.inputs = [this.input, emptyInput(rules.actions)];
    this.tuning = { ...setup.tuning };
    this.stepper = rules.stepper();
    this.bot = skill ? rules.bot(skill, setup.seed) : null;
  }

  get seconds(): number {
    return this.ticks / TICKS_PER_SECOND;
  }

  get isOver(): boolean {
    return this.rules.isOver(this.state);
  }

  /** A run that will go on from here exactly as this one does, bot and all. */
  fork(): Run {
    const twin = new Run(this.rules, this.setup, this.skill);
    twin.ticks = this.ticks;
    twin.autotune = this.autotune;
    copyInto(twin.state, this.state);
    copyInto(twin.inputs, this.inputs);
    copyInto(twin.tuning, this.tuning);
    if (twin.bot && this.bot) copyInto(twin.bot.memory, this.bot.memory);
    return twin;
  }

  dismissBot(): void {
    this.skill = undefined;
    this.bot = null;
    this.autotune = null;
  }

  /** Does nothing once the run is decided. */
  tick(emit: (event: GameEvent) => void = ignoreEvent): void {
    if (this.isOver) return;
    this.autotune?.(this);
    this.bot?.play(this.state, this.tuning, this.input);
    this.stepper.step(this.state, this.inputs, this.tuning, emit);
    this.inputs.forEach(clearPresses);
    this.ticks++;
  }

  /** Plays on until the run is decided or its clock reaches `seconds`. */
  playUntil(seconds: number, emit?: (event: GameEvent) => void): void {
    const lastTick = wholeTicks(seconds * TICKS_PER_SECOND);
    while (this.ticks < lastTick && !this.isOver) this.tick(emit);
  }

  report(): RunReport {
    const { score, outcome, facts } = this.rules.summary(this.state);
    const { seed } = this.setup;
    return { seed, seconds: this.seconds, score, outcome, hash: hash(this.state), facts };
  }
}

/** Rounds down, but forgives rounding error: sixty steps of 1/60 s are exactly 240 ticks. */
export function wholeTicks(ticks: number): number {
  return Math.floor(ticks + 1e-6);
}
