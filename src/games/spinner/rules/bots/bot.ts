// Bots point and click. Each waits for the tank to clear, looks over its shots, swings the gun to
// the best one and fires.
import { itemAt } from '../../../../sim/data';
import { clearPresses, hold, type Input } from '../../../../sim/input';
import { DEGREE, lerp } from '../../../../sim/math';
import { normal, seeded, type Random } from '../../../../sim/random';
import type { Bot } from '../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../sim/skills';
import { ticks } from '../../../../sim/time';
import { ACTIONS, type Action } from '../actions';
import { pointerFor, WIDEST_AIM } from '../gun';
import { roughWorth, fullWorth } from './judgement';
import type { Knob, SpinnerTuning } from '../knobs';
import type { Mode, SpinnerState } from '../state';

type SpinnerBot = Bot<SpinnerState, Knob, Action>;

const AIM_STEP = 2 * DEGREE;
const AIMS = Math.round((2 * WIDEST_AIM) / AIM_STEP) + 1;
const SWING_TICKS = ticks(0.25);
const IDLE_PACE = ticks(1.5);

interface Plan {
  startedAt: number;
  /** What each aim is worth with the loaded bubble, and with the next one. */
  loaded: number[];
  next: number[];
  swing: { from: number; to: number; firesAt: number } | null;
}

/** Releases every action, including any that a person has pressed. */
function letGo(input: Input<Action>): void {
  for (const action of ACTIONS) hold(input, action, false);
  clearPresses(input);
}

function aimNumber(index: number): number {
  return index * AIM_STEP - WIDEST_AIM;
}

/** Scores each aim together with its neighbours, which the bot's aim error may hit instead. */
function bestOf(worths: readonly number[], aimError: number): { index: number; worth: number } {
  const spread = Math.ceil((2 * aimError) / AIM_STEP);
  let best = { index: 0, worth: -Infinity };
  for (const [index, own] of worths.entries()) {
    let worth = 0;
    for (let slip = -spread; slip <= spread; slip++) {
      worth += (worths[index + slip] ?? own) * (1 + spread - Math.abs(slip));
    }
    if (worth > best.worth) best = { index, worth };
  }
  return best;
}

class AimingBot implements SpinnerBot {
  readonly memory: { random: Random; plan: Plan | null };

  constructor(
    private readonly mode: Mode,
    private readonly skill: Skill,
    seed: number,
  ) {
    this.memory = { random: seeded(~seed), plan: null };
  }

  play(state: SpinnerState, tuning: SpinnerTuning, input: Input<Action>): void {
    const { memory } = this;
    letGo(input);
    if (state.flyers.length > 0 || !this.mode.canFire(state)) {
      memory.plan = null;
      return;
    }
    const startedAt = state.tick + ticks(this.skill.reaction);
    const plan = (memory.plan ??= { startedAt, loaded: [], next: [], swing: null });
    if (state.tick < plan.startedAt) return;
    if (plan.loaded.length < AIMS) return this.consider(state, tuning, plan);

    const { from, to, firesAt } = (plan.swing ??= this.choose(state, plan, input));
    const remaining = Math.min(1, Math.max(0, firesAt - state.tick) / SWING_TICKS);
    input.pointer = pointerFor(lerp(to, from, remaining * remaining));
    if (state.tick < firesAt) return;
    hold(input, 'fire', true);
    memory.plan = null;
  }

  /** One aim a tick. */
  private consider(state: SpinnerState, tuning: SpinnerTuning, plan: Plan): void {
    const position = { state, tuning, mode: this.mode };
    const aim = aimNumber(plan.loaded.length);
    if (!this.skill.plans) {
      plan.loaded.push(roughWorth(position, aim));
      return;
    }
    const wait = plan.startedAt + AIMS + SWING_TICKS - state.tick;
    plan.loaded.push(fullWorth(position, { aim, wait }));
    if (state.gun.next === state.gun.loaded) return;
    plan.next.push(fullWorth(position, { aim, wait, swapsFirst: true }));
  }

  private choose(
    state: SpinnerState,
    plan: Plan,
    input: Input<Action>,
  ): NonNullable<Plan['swing']> {
    const { random } = this.memory;
    const options = [plan.loaded, plan.next].map((worths) => bestOf(worths, this.skill.aimError));
    const swaps = itemAt(options, 1).worth > itemAt(options, 0).worth;
    hold(input, 'swap', swaps);
    return {
      from: state.gun.aim,
      to: aimNumber(itemAt(options, Number(swaps)).index) + normal(random, this.skill.aimError),
      firesAt: state.tick + SWING_TICKS + ticks(normal(random, this.skill.timingError)),
    };
  }
}

export function createBot(mode: Mode, skill: SkillName, seed: number): SpinnerBot {
  if (skill !== 'idle') return new AimingBot(mode, SKILLS[skill], seed);
  return {
    memory: {},
    play(state, _tuning, input) {
      letGo(input);
      hold(input, 'fire', state.tick % IDLE_PACE === 0);
    },
  };
}
