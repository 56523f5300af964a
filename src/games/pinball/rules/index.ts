import { itemAt } from '../../../sim/data';
import type { Body, Rules } from '../../../sim/rules';
import { ACTIONS, FLIPPER_ACTIONS, type Action } from './actions';
import { PinballBot } from './bots/bot';
import type { PinballEvent } from './events';
import { flipperAngle, PIVOTS } from './flippers';
import { KNOBS, type Knob } from './knobs';
import { LAB } from './lab';
import { startState, type PinballState } from './state';
import { PinballStepper } from './stepper';
import { FLIPPER, SIDES } from './table/layout';
import { BALL_RADIUS_METRES, FIELD, metres } from './table/units';

function bodies({ balls, flippers }: PinballState): Body[] {
  return [
    ...balls.map(({ id, x, y, vx, vy, height }) => ({
      id: `ball-${id}`,
      kind: 'ball',
      x,
      y,
      vx,
      vy,
      radius: BALL_RADIUS_METRES,
      height,
    })),
    ...flippers.map((flipper, index) => ({
      id: itemAt(FLIPPER_ACTIONS, index),
      kind: 'flipper',
      ...itemAt(PIVOTS, index),
      vx: 0,
      vy: 0,
      radius: metres(FLIPPER.length + FLIPPER.tipRadius),
      angle: flipperAngle(flipper, itemAt(SIDES, index)),
    })),
  ];
}

export const rules: Rules<PinballState, PinballEvent, Knob, Action> = {
  field: FIELD,
  actions: ACTIONS,
  knobs: KNOBS,
  start: startState,
  stepper: () => new PinballStepper(),
  bot: (skill, seed) => new PinballBot(skill, seed),
  isOver: (state) => state.outcome !== null,
  summary: ({ score, outcome, ballsLeft, rescues, voyage }) => ({
    score,
    outcome,
    facts: {
      ballsLeft,
      rescues,
      missions: voyage?.missions ?? 0,
      multiballs: voyage?.multiballs ?? 0,
      wizardModes: voyage?.wizardModes ?? 0,
      locks: voyage?.locks ?? 0,
      rank: voyage?.rank ?? 0,
    },
  }),
  bodies,
  lab: LAB,
};
