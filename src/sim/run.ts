import { checkChoice, describe } from './checks';
import { clone, copyInto, hash, overwrite } from './data';
import { labKitOf } from './default-lab-kit';
import { clearPresses, emptyInput, type Input } from './input';
import type { Tuning } from './knobs';
import { MOST_ADDED, type Motion } from './movable';
import { applyPlacements, fitMotion, whyNotPlaced, type Placement } from './placement';
import type { Body, Bot, GameEvent, Rules, Setup, Stepper, Summary } from './rules';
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
  placements?: readonly Placement[];
}

export interface Snapshot extends Position {
  bot: { skill: SkillName; memory: object } | null;
}

/** Moves a run on: by playing it, or from a recording. */
export interface Playable {
  readonly run: Run;
  tick(emit: (event: GameEvent) => void): void;
}

const NO_PLACEMENTS: readonly Placement[] = [];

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
  /** For the coming tick. A change makes a new list. */
  placements = NO_PLACEMENTS;
  private readonly stepper: Stepper<object, GameEvent, string, string>;
  private placed: { placements: readonly Placement[]; state: object } | null = null;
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

  /** The state as the coming tick will find it. `state` and its hash stay as they were recorded. */
  get placedState(): object {
    const { placements } = this;
    if (placements.length === 0) return this.state;
    if (this.placed?.placements !== placements) {
      this.placed = { placements, state: clone(this.state) };
      applyPlacements(this, this.placed.state, placements);
    }
    return this.placed.state;
  }

  get bodies(): Body[] {
    return this.rules.bodies(this.placedState);
  }

  bodyWithId(id: string): Body {
    const body = this.bodies.find((each) => each.id === id);
    if (!body) throw new Error(`There is no body ${describe(id)} now.`);
    return body;
  }

  /** Moves a body from the next tick on, or throws why it cannot. */
  place(id: string, motion: Motion): void {
    this.enter(this.placedState, this.bodyWithId(id), motion, false);
  }

  /** The same for a new body. Returns its id. */
  add(kind: string, motion: Motion): string {
    const { movable } = this.labKit;
    checkChoice(
      'kind to add',
      kind,
      Object.keys(movable).filter((each) => movable[each]?.add),
    );
    const count = this.bodies.filter((body) => body.kind === kind).length;
    if (count >= (movable[kind]?.most ?? MOST_ADDED))
      throw new Error(`There are ${count} ${kind}s already.`);
    const state = clone(this.placedState);
    const id = movable[kind]?.add?.(state);
    const body = this.rules.bodies(state).find((each) => each.id === id) as Body;
    // It has no place of its own yet, so every place is checked.
    this.enter(state, { ...body, x: NaN }, motion, true);
    return body.id;
  }

  /** Makes the placements part of the state. A tick does that first. */
  applyPlacements(): void {
    applyPlacements(this, this.state, this.placements);
    this.placements = NO_PLACEMENTS;
  }

  snapshot(): Snapshot {
    const { ticks, state, inputs, tuning, attached } = this;
    const bot = attached && { skill: attached.skill, memory: attached.bot.memory };
    return clone({ ticks, state, inputs, tuning, bot });
  }

  /** Keeps the present bot, if there is one. */
  restore({ ticks, state, inputs, tuning, placements = NO_PLACEMENTS }: Position): void {
    this.ticks = ticks;
    this.placements = placements;
    this.placed = null;
    overwrite(this.state, state);
    copyInto(this.inputs, inputs);
    copyInto(this.tuning, tuning);
  }

  /** A run that will go on from here exactly as this one does, bot and all. */
  fork(): Run {
    const copy = new Run(this.rules, this.setup);
    const snapshot = this.snapshot();
    copy.restore(this);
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
  }

  /** Does nothing once the run is decided. */
  tick(emit?: (event: GameEvent) => void): void {
    if (this.isOver) return;
    this.decide();
    this.step(emit);
  }

  /** The first half of a tick, which settles its input. */
  decide(): void {
    this.attached?.bot.play(this.state, this.tuning, this.input);
  }

  /** The second half. */
  step(emit: (event: GameEvent) => void = ignoreEvent): void {
    if (this.placements.length > 0) this.applyPlacements();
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

  /** A body has one placement in a tick. They keep their order, because new ids follow from it. */
  private enter(state: object, body: Body, motion: Motion, isNew: boolean): void {
    const { id, kind } = body;
    const fitted = fitMotion(this.labKit.movable[kind], body, motion);
    const problem = this.isOver ? 'The run is over.' : whyNotPlaced(this, state, body, fitted);
    if (problem) throw new Error(problem);
    const { placements } = this;
    this.placements = placements.some((each) => each.id === id)
      ? placements.map((each) => (each.id === id ? { ...each, ...fitted } : each))
      : [...placements, { id, kind, isNew, ...fitted }];
  }
}

/** Rounds down, but forgives rounding error: sixty steps of 1/60 s are exactly 240 ticks. */
export function wholeTicks(ticks: number): number {
  return Math.floor(ticks + 1e-6);
}
