import { clearPresses, hold, type Input } from '../../../../sim/input';
import { observeWithDelay } from '../../../../sim/reaction';
import type { Bot } from '../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../sim/skills';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import type { InvadersTuning, Knob } from '../knobs';
import { shipSpeed, type Action } from '../ship';
import { observe, type Observation } from './sight';
import type { InvadersState } from '../state';
import { bestStand, isBlocked, meeting, type Situation } from './tactics';

type InvadersBot = Bot<InvadersState, Knob, Action>;

/** It fires when it believes that it is within this share of a target's reach. */
const SURE = 0.5;

function press(input: Input<Action>, way: number, fires: boolean): void {
  hold(input, 'left', way < 0);
  hold(input, 'right', way > 0);
  hold(input, 'fire', fires);
  // This also clears any presses that a person has made.
  clearPresses(input);
}

class GunnerBot implements InvadersBot {
  readonly memory = {
    observations: [] as Observation[],
    noticed: null as Observation | null,
    stand: 0,
    /** What it has fired at, and the tick by which it will have seen the result. */
    marks: [] as { id: number; until: number }[],
  };

  constructor(
    private readonly skill: Skill,
    private readonly seed: number,
  ) {}

  play(state: InvadersState, tuning: InvadersTuning, input: Input<Action>): void {
    const { memory, skill } = this;
    const { ship, tick } = state;
    const fresh = observeWithDelay(memory.observations, tick, skill, () =>
      observe(state, tuning, skill, this.seed),
    );
    memory.noticed = fresh ?? memory.noticed;
    if (!memory.noticed) return press(input, 0, false);

    if (fresh) memory.marks = memory.marks.filter(({ until }) => until > tick);
    const situation = {
      state,
      tuning,
      observation: memory.noticed,
      age: (tick - memory.noticed.tick) * TICK_SECONDS,
      plans: skill.plans,
      firedAt: memory.marks.map(({ id }) => id),
    };
    if (fresh) memory.stand = bestStand(situation);
    const gap = memory.stand - ship.x;
    const isThere = Math.abs(gap) < shipSpeed(state, tuning) * TICK_SECONDS;
    press(input, isThere ? 0 : gap, ship.reload <= 1 && state.ammo > 0 && this.takesAim(situation));
  }

  private takesAim(situation: Situation): boolean {
    const {
      state,
      observation: { sightings },
      firedAt,
    } = situation;
    let [target, soonest] = [null as Observation['sightings'][number] | null, Infinity];
    for (const seen of sightings) {
      const { x, y, flight } = meeting(seen, 0, situation);
      const isInLine =
        Math.abs(x - state.ship.x) < seen.reach * (seen.kind === 'flagship' ? 0.85 : SURE);
      if (!isInLine || flight < 0 || flight > soonest || firedAt.includes(seen.id)) continue;
      if (!isBlocked(state, { x: state.ship.x, y })) [target, soonest] = [seen, flight];
    }
    if (target && target.kind !== 'flagship') {
      this.memory.marks.push({
        id: target.id,
        until: state.tick + ticks(soonest + this.skill.reaction),
      });
    }
    return target !== null;
  }
}

export function createBot(skill: SkillName, seed: number): InvadersBot {
  if (skill !== 'idle') return new GunnerBot(SKILLS[skill], seed);
  return { memory: {}, play: (_state, _tuning, input) => press(input, 0, false) };
}
