// One try at an experiment: its run, its scripted input and its judge.
import type { Body, GameEvent } from '../../sim/rules';
import { ignoreEvent, type Playable, type Run } from '../../sim/run';
import { ticks } from '../../sim/time';
import { Judge, type Terms, type Verdict } from './judge';
import { playScript } from './script';

export class Playout implements Playable {
  private readonly judge: Judge;
  private readonly events: GameEvent[] = [];
  private readonly collect = (event: GameEvent): void => void this.events.push(event);

  /** `run` stands at the frozen moment, which is its tick 0. */
  constructor(
    private readonly terms: Terms,
    readonly run: Run,
  ) {
    this.judge = new Judge(terms, run);
  }

  /** Null until it is decided. The run can play on after that. */
  get verdict(): Verdict | null {
    return this.judge.verdict;
  }

  /** The bodies of the file's `follow`, in its order. One that is not in the field is null. */
  get followed(): (Body | null)[] {
    return this.terms.file.follow.map(({ body }) => this.judge.bodies.move(body)?.now ?? null);
  }

  tick(emit: (event: GameEvent) => void = ignoreEvent): void {
    const { run, events } = this;
    if (run.isOver) return;
    playScript(this.terms.file.input, run.ticks, run.inputs);
    run.tick(this.collect);
    this.judge.observe(events);
    for (const event of events.splice(0)) emit(event);
  }

  /** Plays until it is decided. */
  finish(): Verdict {
    while (!this.judge.verdict) this.tick();
    return this.judge.verdict;
  }

  /** Plays for up to `seconds`, or until it is decided. Gives each followed body in every tick that it is in. */
  trace(seconds: number): { tick: number; body: Body }[][] {
    const { run } = this;
    const paths = this.followed.map((body) => (body ? [{ tick: run.ticks, body }] : []));
    while (run.ticks < ticks(seconds) && !this.verdict) {
      this.tick();
      for (const [index, body] of this.followed.entries())
        if (body) paths[index]?.push({ tick: run.ticks, body });
    }
    return paths;
  }
}
