import { itemAt } from '../../../sim/data';
import type { Body, Rules } from '../../../sim/rules';
import { createBot } from './bots/bot';
import { BUNKER_BOTTOM, BUNKER_HALF_WIDTH, BUNKER_TOP } from './bunkers';
import { populationOf } from './city';
import type { InvadersEvent } from './events';
import {
  ALIEN_RADIUS,
  BOMB_RADIUS,
  CRATE_RADIUS,
  FIELD,
  FLAGSHIP,
  onField,
  SHIP,
  SHOT_RADIUS,
} from './field';
import { KNOBS, type Knob } from './knobs';
import { LAB } from './lab';
import { ACTIONS, type Action } from './ship';
import { startState } from './start';
import { KINDS, type Alien, type InvadersState, type Moving } from './state';
import { step } from './step';

function body(kind: string, mover: Moving, radius: number): Body {
  const { id, vx, vy } = mover;
  const { x, y } = onField(mover);
  return { id: `${kind}-${id}`, kind, x, y, vx, vy, radius };
}

function alienBody(alien: Alien): Body {
  const described = body('alien', alien, ALIEN_RADIUS);
  described.colour = KINDS.indexOf(alien.kind);
  return described;
}

function bodies({ ship, aliens, flagship, shots, bombs, crates, bunkers }: InvadersState): Body[] {
  const y = (BUNKER_BOTTOM + BUNKER_TOP) / 2;
  return [
    { ...body('player', ship, SHIP.radius), id: 'player' },
    ...aliens.map(alienBody),
    ...(flagship ? [body('flagship', flagship, FLAGSHIP.halfWidth)] : []),
    ...shots.map((shot) => body('shot', shot, SHOT_RADIUS)),
    ...bombs.map((bomb) => body('bomb', bomb, BOMB_RADIUS)),
    ...crates.map((crate) => body('crate', crate, CRATE_RADIUS)),
    ...bunkers.flatMap(({ x, rows }, id) =>
      rows.some(Boolean) ? [body('bunker', { id, x, y, vx: 0, vy: 0 }, BUNKER_HALF_WIDTH)] : [],
    ),
  ];
}

export const rules: Rules<InvadersState, InvadersEvent, Knob, Action> = {
  field: FIELD,
  actions: ACTIONS,
  knobs: KNOBS,
  start: startState,
  stepper: () => ({
    step: (state, inputs, tuning, emit) => step({ state, tuning, emit }, itemAt(inputs, 0)),
  }),
  bot: createBot,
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
