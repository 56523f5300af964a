// A run with its insides exposed, for trials and tests that place the ball by hand.
import { itemAt } from '../../../../sim/data';
import { hold } from '../../../../sim/input';
import { defaultTuning } from '../../../../sim/knobs';
import type { Point } from '../../../../sim/math';
import { Run } from '../../../../sim/run';
import type { SkillName } from '../../../../sim/skills';
import { ticks } from '../../../../sim/time';
import { rulesOf, type PinballRules } from '../index';
import type { Action } from '../actions';
import type { PinballEvent } from '../events';
import type { PinballTuning } from '../knobs';
import { NEVER } from '../never';
import type { Ball, PinballState } from '../state';
import type { BuiltTable } from '../table/build';
import { toField, toPlan } from '../table/units';
import { OpenArea } from './open-area';

/** A table, with all that its trials share. */
export interface TestedTable {
  table: BuiltTable;
  rules: PinballRules;
  area: OpenArea;
}

export function testedTable(table: BuiltTable): TestedTable {
  // It is slow to make, and following a shot does not need it.
  let area: OpenArea | undefined;
  return {
    table,
    rules: rulesOf(table),
    get area() {
      return (area ??= new OpenArea(table));
    },
  };
}

/** Long enough for any diverter to swing. */
export const SWITCHING_SECONDS = 0.3;

/** Whether some part runs on a light, so that trials have to be played with the lights on too. */
export function hasSwitchedParts({ table }: TestedTable): boolean {
  return table.parts.some((part) => 'when' in part && part.when);
}

export interface TableRunOptions {
  seed?: number;
  mode?: string;
  players?: number;
  tune?: Partial<PinballTuning>;
  bot?: SkillName;
}

export class TableRun {
  readonly run: Run;
  readonly state: PinballState;
  /** The first ball. It keeps its last numbers after it has drained. */
  readonly ball: Ball;
  readonly events: PinballEvent[] = [];

  constructor(
    readonly subject: TestedTable,
    { seed = 1, mode = 'one-ball', players, tune, bot }: TableRunOptions = {},
  ) {
    this.run = new Run(
      subject.rules,
      { seed, mode, players, tuning: { ...defaultTuning(subject.table.knobs), ...tune } },
      bot,
    );
    this.state = this.run.state as PinballState;
    this.ball = itemAt(this.state.balls, 0);
  }

  /** The ball's place, in the file's millimetres. */
  get at(): Point {
    return toPlan(this.ball);
  }

  /** The velocity is in m/s. */
  place(at: Point, vx = 0, vy = 0): this {
    Object.assign(this.ball, toField(at), { vx, vy });
    return this;
  }

  hold(action: Action, down = true): this {
    hold(this.run.input, action, down);
    return this;
  }

  holdFlippers(down: boolean): this {
    return this.hold('left', down).hold('right', down);
  }

  /** Lights every light, or puts them out, and so switches the parts that run on them. */
  light(isOn = true): this {
    for (const light of this.state.lights) light.litAt = isOn ? this.state.tick : NEVER;
    return this;
  }

  tick(): void {
    this.run.tick((event) => this.events.push(event as PinballEvent));
  }

  /** Stops early when the game ends, or when `isDone` says so after a tick. */
  play(seconds: number, isDone: () => boolean | void = () => false): this {
    for (let left = ticks(seconds); left > 0 && !this.run.isOver; left--) {
      this.tick();
      if (isDone()) break;
    }
    return this;
  }

  saw(type: PinballEvent['type']): PinballEvent[] {
    return this.events.filter((event) => event.type === type);
  }
}
