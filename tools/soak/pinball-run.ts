// A pinball run with its insides exposed, for trials and tests that place the ball by hand.
import { rules } from '../../src/games/pinball/rules';
import type { Action } from '../../src/games/pinball/rules/actions';
import type { PinballEvent } from '../../src/games/pinball/rules/events';
import { KNOBS, type PinballTuning } from '../../src/games/pinball/rules/knobs';
import type { Ball, PinballState } from '../../src/games/pinball/rules/state';
import { planX, planY, toField } from '../../src/games/pinball/rules/table/units';
import { itemAt } from '../../src/sim/data';
import { hold } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import type { Point } from '../../src/sim/math';
import { uniform, type Random } from '../../src/sim/random';
import { Run } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';
import { ticks } from '../../src/sim/time';

export interface PinballRunOptions {
  seed?: number;
  mode?: string;
  tune?: Partial<PinballTuning>;
  bot?: SkillName;
}

export class PinballRun {
  readonly run: Run;
  readonly state: PinballState;
  /** The first ball. It keeps its last numbers after it has drained. */
  readonly ball: Ball;
  readonly events: PinballEvent[] = [];

  constructor({ seed = 1, mode = 'one-ball', tune, bot }: PinballRunOptions = {}) {
    this.run = new Run(rules, { seed, mode, tuning: { ...defaultTuning(KNOBS), ...tune } }, bot);
    this.state = this.run.state as PinballState;
    this.ball = itemAt(this.state.balls, 0);
  }

  /** The ball's place on the plan, in millimetres. */
  get at(): Point {
    return { x: planX(this.ball.x), y: planY(this.ball.y) };
  }

  /** `at` is on the plan, and the velocity is in m/s. */
  place(at: Point, vx = 0, vy = 0): this {
    Object.assign(this.ball, toField(at), { vx, vy });
    return this;
  }

  hold(action: Action, down = true): this {
    hold(this.run.input, action, down);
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

/** Each knob at its lowest, its default or its highest. */
export function extremeTuning(random: Random): PinballTuning {
  const entries = Object.entries(KNOBS).map(([name, knob]) => {
    return [name, itemAt([knob.min, knob.default, knob.max], Math.floor(3 * uniform(random)))];
  });
  return Object.fromEntries(entries) as PinballTuning;
}
