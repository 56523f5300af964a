import { clone, copyInto, hash, overwrite } from './data';
import { labKitOf } from './default-lab-kit';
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

/** Everything but the bot that is needed to resume a run. A `Run` is one itself. */
export interface Position {
  ticks: number;
  state: object;
  inputs: readonly Input[];
  tuning: Tuning;
}

export interface Snapshot extends Position {
  bot: { skill: SkillName; memory: object } | null;
}

/** Moves a run on: by playing it, or from a recording. */
export interface Playable {
  readonly run: Run;
  tick(emit: (event: GameEvent) => void): void;
}

export function ignoreEvent(): void {}

/** One game from its first tick to its outcome. The browser and the simulator both play this. */
export class Run implements Playable {
  readonly state: object;
  /** The first player's input for the coming tick. A bot, if there is one, overwrites it. */
  readonly input: Input;
  /** Both players'. Most modes read only the first. */
  readonly inputs: readonly Input[];
  readonly tuning: Tuning;
  readonly labKit: ReturnType<typeof labKitOf>;
  ticks = 0;
  /** Turns the knobs before each tick, for as long as the bot plays. */
  autotune: ((run: Run) => void) | null = null;
  private readonly stepper: Stepper<object, GameEvent, string, string>;
  private attached: { skill: SkillName; bot: Bot<object, string, string> } | null = null;

  constructor(
    readonly rules: Rules,
    readonly setup: Setup,
    skill?: SkillName,
  ) {
    this.state = rules.start(setup);
    this.input = emptyInput(rules.actions);
    this.inputs = [this.input, emptyInput(rules.actions)];
    this.tuning = { ...setup.tuning };
    this.labKit = labKitOf(rules);
    this.stepper = rules.stepper();
    if (skill) this.attachBot(skill);
  }

  /** As a `Playable`, it moves itself. */
  get run(): Run {
    return this;
  }

  get seconds(): number {
    return this.ticks / TICKS_PER_SECOND;
  }

  get isOver(): boolean {
    return this.rules.isOver(this.state);
  }

  /** Of the bot that is playing, if one is. */
  get skill(): SkillName | undefined {
    return this.attached?.skill;
  }

  snapshot(): Snapshot {
    const { ticks, state, inputs, tuning, attached } = this;
    const bot = attached && { skill: attached.skill, memory: attached.bot.memory };
    return clone({ ticks, state, inputs, tuning, bot });
  }

  /** Keeps the present bot, if there is one. */
  restore({ ticks, state, inputs, tuning }: Position): void {
    this.ticks = ticks;
    overwrite(this.state, state);
    copyInto(this.inputs, inputs);
    copyInto(this.tuning, tuning);
  }

  /** A run that will go on from here exactly as this one does, bot and all. */
  fork(): Run {
    const copy = new Run(this.rules, this.setup);
    const snapshot = this.snapshot();
    copy.restore(snapshot);
    copy.autotune = this.autotune;
    if (snapshot.bot) copy.attachBot(snapshot.bot.skill, snapshot.bot);
    return copy;
  }

  /** It inherits the memory of an `earlier` bot of the same skill. */
  attachBot(skill: SkillName, earlier?: Snapshot['bot']): void {
    const bot = this.rules.bot(skill, this.setup.seed);
    if (earlier?.skill === skill) overwrite(bot.memory, earlier.memory);
    this.attached = { skill, bot };
  }

  detachBot(): void {
    this.attached = null;
    this.autotune = null;
  }

  /** Does nothing once the run is decided. */
  tick(emit?: (event: GameEvent) => void): void {
    if (this.isOver) return;
    this.decide();
    this.step(emit);
  }

  /** The first half of a tick, which settles its input and tuning. */
  decide(): void {
    this.autotune?.(this);
    this.attached?.bot.play(this.state, this.tuning, this.input);
  }

  /** The second half. */
  step(emit: (event: GameEvent) => void = ignoreEvent): void {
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
