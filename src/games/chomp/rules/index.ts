import type { Body, Rules } from '../../../sim/rules';
import { shoveOf } from '../../../sim/shove';
import { TICK_SECONDS } from '../../../sim/time';
import { FIELD, GHOST_RADIUS, HERO_RADIUS, onField, ORB_RADIUS } from './board';
import { createBot } from './bots/bot';
import type { ChompEvent } from './events';
import { driftSpeed } from './gravity';
import { ACTIONS, type Action } from './hero';
import { KNOBS, type Knob } from './knobs';
import { LAB } from './lab';
import { startState } from './start';
import { isOnBoard, type ChompState } from './state';
import { step } from './step';

export { rulesFor } from './rush';

function bodies(state: ChompState): Body[] {
  const { hero, ghosts, orb } = state;
  return [
    {
      id: 'player',
      kind: 'player',
      ...onField(hero),
      vx: hero.vx,
      vy: hero.vy + driftSpeed(state, 'hero'),
      radius: HERO_RADIUS,
    },
    ...ghosts.filter(isOnBoard).map((ghost) => ({
      id: `ghost-${ghosts.indexOf(ghost)}`,
      kind: 'ghost',
      ...onField(ghost),
      vx: ghost.heading.x * ghost.speed + shoveOf(ghost).x,
      vy: ghost.heading.y * ghost.speed + shoveOf(ghost).y + driftSpeed(state, 'ghost'),
      radius: GHOST_RADIUS,
      colour: ghost.look,
    })),
    ...(orb
      ? [
          {
            id: 'orb',
            kind: 'orb',
            ...onField(orb),
            vx: 0,
            vy: driftSpeed(state, 'orb'),
            radius: ORB_RADIUS,
          },
        ]
      : []),
  ];
}

export const rules: Rules<ChompState, ChompEvent, Knob, Action> = {
  field: FIELD,
  actions: ACTIONS,
  knobs: KNOBS,
  start: startState,
  stepper: () => ({ step: (state, inputs, tuning, emit) => step({ state, tuning, emit }, inputs) }),
  bot: createBot,
  isOver: (state) => state.outcome !== null,
  summary: ({ score, ghostScore, outcome, power, hero }) => ({
    score,
    against: ghostScore,
    outcome,
    facts: { ghostScore, power: power * TICK_SECONDS, protection: hero.protection * TICK_SECONDS },
  }),
  bodies,
  lab: LAB,
};
