import { itemAt } from '../../../../sim/data';
import type { Body, Rules } from '../../../../sim/rules';
import { battleBodies, body } from '../bodies';
import { createBot } from '../bots/bot';
import { populationOf } from '../city';
import type { InvadersEvent } from '../events';
import { CRATE_RADIUS, FIELD, FLAGSHIP } from '../field';
import { KNOBS, type Knob } from '../knobs';
import { ACTIONS, type Action } from '../ship';
import { LAB } from './lab';
import { SIGHT } from './sight';
import { startState } from './start';
import type { ClassicState } from './state';
import { step } from './step';

function bodies(state: ClassicState): Body[] {
  const { flagship, crates } = state;
  return [
    ...battleBodies(state),
    ...(flagship ? [body('flagship', flagship, FLAGSHIP.halfWidth)] : []),
    ...crates.map((crate) => body('crate', crate, CRATE_RADIUS)),
  ];
}

export const rules: Rules<ClassicState, InvadersEvent, Knob, Action> = {
  field: FIELD,
  actions: ACTIONS,
  knobs: KNOBS,
  start: startState,
  stepper: () => ({
    step: (state, inputs, tuning, emit) => step({ state, tuning, emit }, itemAt(inputs, 0)),
  }),
  bot: (skill, seed) => createBot(SIGHT, skill, seed),
  isOver: (state) => state.outcome !== null,
  summary(state) {
    const { score, outcome, lives, ammo, wave, fired, hits, flagship } = state;
    const population = populationOf(state);
    return {
      score,
      outcome,
      facts: { lives, ammo, population, wave, fired, hits, flagshipHealth: flagship?.health ?? 0 },
    };
  },
  bodies,
  lab: LAB,
};
