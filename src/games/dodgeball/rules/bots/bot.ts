import { steer } from '../../../../sim/compass';
import { hold, type Input } from '../../../../sim/input';
import { observeWithDelay } from '../../../../sim/reaction';
import type { Bot } from '../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../sim/skills';
import { TICK_SECONDS } from '../../../../sim/time';
import { bestMove, movesOf, STAY, type Move } from './dodging';
import type { DodgeballTuning, Knob } from '../knobs';
import { runningSpeed, type Action } from '../player';
import { observe, type Observation } from './sight';
import type { DodgeballState } from '../state';

type DodgeballBot = Bot<DodgeballState, Knob, Action>;

const RUNS = movesOf([0.15, 0.35], false);
const RUNS_AND_SPRINTS = [
  ...movesOf([0.08, 0.2, 0.4, 0.7], false),
  ...movesOf([0.1, 0.25, 0.45], true),
];
const HORIZON = { reacting: 0.7, planning: 1.3 };
/** A bot that does not plan sprints only for a gap this many metres away. */
const FAR_GAP = 2.5;

function press(input: Input<Action>, move: Move): void {
  hold(input, 'sprint', move.sprints);
  steer(input, move);
}

class DodgingBot implements DodgeballBot {
  readonly memory = { observations: [] as Observation[], move: STAY };

  constructor(
    private readonly skill: Skill,
    private readonly seed: number,
  ) {}

  play(state: DodgeballState, tuning: DodgeballTuning, input: Input<Action>): void {
    const { memory, skill } = this;
    const noticed = observeWithDelay(memory.observations, state.tick, skill, () =>
      observe(state, skill, this.seed),
    );
    if (noticed) memory.move = this.choose(state, tuning, noticed);
    press(input, memory.move);
  }

  private choose(state: DodgeballState, tuning: DodgeballTuning, noticed: Observation): Move {
    const { plans } = this.skill;
    const isGapFar = noticed.gap !== null && Math.abs(noticed.gap - state.player.y) > FAR_GAP;
    return bestMove(plans || isGapFar ? RUNS_AND_SPRINTS : RUNS, {
      player: state.player,
      observation: noticed,
      age: (state.tick - noticed.tick) * TICK_SECONDS,
      horizon: plans ? HORIZON.planning : HORIZON.reacting,
      speed: (sprints) => runningSpeed(state, tuning, sprints),
    });
  }
}

export function createBot(skill: SkillName, seed: number): DodgeballBot {
  if (skill !== 'idle') return new DodgingBot(SKILLS[skill], seed);
  return { memory: {}, play: (_state, _tuning, input) => press(input, STAY) };
}
