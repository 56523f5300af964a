import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import type { Body, Rules } from '../../../sim/rules';
import { createBot } from './bots/bot';
import { BALL_RADIUS, FIELD, HIT_RADIUS, onField, START_X } from './court';
import type { DodgeballEvent } from './events';
import { KNOBS, type Knob } from './knobs';
import { LAB } from './lab';
import { PICKUP_RADIUS } from './pickups';
import { ACTIONS, type Action } from './player';
import { multiplierOf } from './scoring';
import { startState, velocityAlong, type DodgeballState } from './state';
import { step } from './step';
import { levelOf } from './throws';

export { rulesFor, versusRules } from './tournament';

function body(id: string, kind: string, at: Point, radius: number, vx = 0, vy = 0): Body {
  const { x, y } = onField(at);
  return { id, kind, x, y, vx, vy, radius };
}

function bodies(state: DodgeballState): Body[] {
  const { player, balls, throws, pickup, pace } = state;
  return [
    body('player', 'player', player, HIT_RADIUS, player.vx, player.vy),
    ...balls.map((ball) =>
      body(
        `ball-${ball.id}`,
        'ball',
        ball,
        BALL_RADIUS,
        velocityAlong(state, ball) * pace,
        ball.vy * pace,
      ),
    ),
    ...throws.map(({ id, y }) => body(`ball-${id}`, 'signal', { x: START_X, y }, BALL_RADIUS)),
    ...(pickup ? [body('pickup', pickup.kind, pickup, PICKUP_RADIUS)] : []),
  ];
}

export const rules: Rules<DodgeballState, DodgeballEvent, Knob, Action> = {
  field: FIELD,
  actions: ACTIONS,
  knobs: KNOBS,
  start: startState,
  stepper: () => ({
    step: (state, inputs, tuning, emit) => step({ state, tuning, emit }, itemAt(inputs, 0)),
  }),
  bot: createBot,
  isOver: (state) => state.outcome !== null,
  summary: (state) => ({
    score: Math.floor(state.score),
    outcome: state.outcome,
    facts: {
      level: levelOf(state),
      thrown: state.thrown,
      nearMisses: state.nearMisses,
      multiplier: multiplierOf(state),
      shield: Number(state.hasShield),
    },
  }),
  bodies,
  lab: LAB,
};
