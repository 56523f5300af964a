import { steer, STILL } from '../../../../sim/compass';
import type { Input } from '../../../../sim/input';
import type { Point } from '../../../../sim/math';
import { observeWithDelay } from '../../../../sim/reaction';
import type { Bot } from '../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../sim/skills';
import { TICK_SECONDS } from '../../../../sim/time';
import { flightOf } from '../flight';
import { catchUp, costOf } from './lookahead';
import { BENT, STRAIGHT } from './routes';
import type { Action } from '../hero';
import type { ChompTuning, Knob } from '../knobs';
import { observe, type Observation } from './sight';
import type { ChompState } from '../state';

type ChompBot = Bot<ChompState, Knob, Action>;

const STEP_SECONDS = 0.1;
const STEPS = { reacting: 7, planning: 13 };
/** A change of way must be worth this much, or the hero would dither. */
const TURN_COST = 0.3;

class RunningBot implements ChompBot {
  readonly memory = { observations: [] as Observation[], way: STILL };

  constructor(
    private readonly skill: Skill,
    private readonly seed: number,
  ) {}

  play(state: ChompState, tuning: ChompTuning, input: Input<Action>): void {
    const { memory, skill } = this;
    const noticed = observeWithDelay(memory.observations, state.tick, skill, () =>
      observe(state, skill, this.seed),
    );
    if (noticed) memory.way = this.choose(state, tuning, noticed);
    steer(input, memory.way);
  }

  private choose(state: ChompState, tuning: ChompTuning, noticed: Observation): Point {
    const { plans } = this.skill;
    const { way } = this.memory;
    const situation = {
      state,
      tuning,
      observation: noticed,
      flight: flightOf(state, tuning, STEP_SECONDS),
      steps: plans ? STEPS.planning : STEPS.reacting,
      knowsMinds: plans,
    };
    catchUp(situation, flightOf(state, tuning, (state.tick - noticed.tick) * TICK_SECONDS));
    let [best, least] = [way, Infinity];
    for (const route of plans ? BENT : STRAIGHT) {
      const isChange = route.first.x !== way.x || route.first.y !== way.y;
      const cost = costOf(route, situation) + (isChange ? TURN_COST : 0);
      if (cost < least) [best, least] = [route.first, cost];
    }
    return best;
  }
}

export function createBot(skill: SkillName, seed: number): ChompBot {
  if (skill !== 'idle') return new RunningBot(SKILLS[skill], seed);
  return { memory: {}, play: (_state, _tuning, input) => steer(input, STILL) };
}
