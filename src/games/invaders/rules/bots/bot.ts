import { clearPresses, hold, type Input } from '../../../../sim/input';
import { observeWithDelay } from '../../../../sim/reaction';
import type { Bot } from '../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../sim/skills';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import type { InvadersTuning, Knob } from '../knobs';
import type { Action } from '../ship';
import type { Battle } from '../state';
import type { Observation, Sight, Sighting } from './sight';
import { bestShipX, isBlocked, meeting, type Situation } from './tactics';

/** It fires when it believes that it is within this share of a target's reach. */
const SURE = 0.5;

function press(input: Input<Action>, way: number, fires: boolean): void {
  hold(input, 'left', way < 0);
  hold(input, 'right', way > 0);
  hold(input, 'fire', fires);
  // This also clears any presses that a person has made.
  clearPresses(input);
}

/** It flies the first ship. */
class GunnerBot<State extends Battle> implements Bot<State, Knob, Action> {
  readonly memory = {
    observations: [] as Observation[],
    noticed: null as Observation | null,
    stand: 0,
    /** What it has fired at, and the tick by which it will have seen the result. */
    marks: [] as { id: number; until: number }[],
  };

  constructor(
    private readonly sight: Sight<State>,
    private readonly skill: Skill,
    private readonly seed: number,
  ) {}

  play(state: State, tuning: InvadersTuning, input: Input<Action>): void {
    const { memory, sight, skill, seed } = this;
    const { tick } = state;
    const [ship] = state.ships;
    const fresh = observeWithDelay(memory.observations, tick, skill, () =>
      sight.observe(state, { state, tuning, skill, seed }),
    );
    memory.noticed = fresh ?? memory.noticed;
    if (!memory.noticed) return press(input, 0, false);

    if (fresh) memory.marks = memory.marks.filter(({ until }) => until > tick);
    const situation = {
      state,
      tuning,
      speed: sight.shipSpeed(state, tuning),
      pickupWorth: sight.pickupWorth(state),
      hasAmmo: sight.hasAmmo(state),
      observation: memory.noticed,
      age: (tick - memory.noticed.tick) * TICK_SECONDS,
      plans: skill.plans,
      firedAt: memory.marks.map(({ id }) => id),
    };
    const { choice } = memory.noticed;
    if (fresh) memory.stand = choice?.x ?? bestShipX(situation);
    const gap = memory.stand - ship.x;
    const isThere = Math.abs(gap) < situation.speed * TICK_SECONDS;
    const fires =
      choice === null
        ? ship.reload <= 1 && situation.hasAmmo && this.takesAim(situation)
        : isThere && choice.isOpen;
    press(input, isThere ? 0 : gap, fires);
  }

  private takesAim(situation: Situation): boolean {
    const {
      state,
      observation: { sightings },
      firedAt,
    } = situation;
    const [ship] = state.ships;
    let [target, soonest] = [null as Sighting | null, Infinity];
    for (const seen of sightings) {
      if (seen.kind === 'hazard') continue;
      const { x, y, flight } = meeting(seen, 0, situation);
      const isInLine = Math.abs(x - ship.x) < seen.reach * (seen.kind === 'flagship' ? 0.85 : SURE);
      if (!isInLine || flight < 0 || flight > soonest || firedAt.includes(seen.id)) continue;
      if (!isBlocked(state, { x: ship.x, y })) [target, soonest] = [seen, flight];
    }
    if (target && target.kind !== 'flagship' && target.kind !== 'weakPoint') {
      this.memory.marks.push({
        id: target.id,
        until: state.tick + ticks(soonest + this.skill.reaction),
      });
    }
    return target !== null;
  }
}

export function createBot<State extends Battle>(
  sight: Sight<State>,
  skill: SkillName,
  seed: number,
): Bot<State, Knob, Action> {
  if (skill !== 'idle') return new GunnerBot(sight, SKILLS[skill], seed);
  return { memory: {}, play: (_state, _tuning, input) => press(input, 0, false) };
}
