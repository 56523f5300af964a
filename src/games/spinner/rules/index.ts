import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import type { Body, Rules } from '../../../sim/rules';
import { inTank, type Moving } from './blob';
import { createBot } from './bots/bot';
import type { SpinnerEvent } from './events';
import { ACTIONS, type Action } from './gun';
import { KNOBS, type Knob } from './knobs';
import { LAB } from './lab';
import { startState } from './rounds';
import type { SpinnerState } from './state';
import { step } from './step';
import { FIELD, GUN, HUB, onField, RACK, RADIUS } from './tank';

function fixture(kind: string, at: Point): Body {
  return { id: kind, kind, ...onField(at), vx: 0, vy: 0, radius: RADIUS };
}

/** A bubble keeps its id from the gun or the port to its end, while its kind changes. */
function bubbleBody(kind: string, bubble: Moving): Body {
  const { id, vx, vy, colour } = bubble;
  const { x, y } = onField(bubble);
  return { id: `bubble-${id}`, kind, x, y, vx, vy, radius: RADIUS, colour };
}

function bodies({ blob, gun, flyers, falling }: SpinnerState): Body[] {
  return [
    { ...fixture('hub', HUB), angle: blob.angle },
    { ...fixture('gun', GUN), angle: gun.aim - Math.PI / 2, colour: gun.loaded },
    { ...fixture('next', RACK), colour: gun.next },
    ...blob.bubbles.map((bubble) => bubbleBody('bubble', inTank(blob, bubble))),
    ...flyers.map((flyer) =>
      bubbleBody(flyer.kind, flyer.age < 0 ? { ...flyer, vx: 0, vy: 0 } : flyer),
    ),
    ...falling.map((bubble) => bubbleBody('falling', bubble)),
  ];
}

export const rules: Rules<SpinnerState, SpinnerEvent, Knob, Action> = {
  field: FIELD,
  actions: ACTIONS,
  knobs: KNOBS,
  start: startState,
  stepper: () => ({
    step: (state, inputs, tuning, emit) => step({ state, tuning, emit }, itemAt(inputs, 0)),
  }),
  bot: createBot,
  isOver: (state) => state.outcome !== null,
  summary: ({ score, outcome, round, blob, volleys }) => ({
    score,
    outcome,
    facts: { round, spin: blob.spin, misses: volleys.misses },
  }),
  bodies,
  lab: LAB,
};
