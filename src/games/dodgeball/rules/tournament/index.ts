import type { Body, Rules, Summary } from '../../../../sim/rules';
import { ACTIONS, type Action } from '../player';
import { createBot } from './bots/bot';
import { BALL_RADIUS, FIELD, onField } from './court';
import type { MatchEvent } from './events';
import { BALL_KINDS } from './kinds';
import { knobsOf, type Knob } from './knobs';
import { labOf } from './lab';
import { isVersus, VERSUS, type Match } from './plan';
import { medalOf, rivalsLeft } from './scoring';
import { startState } from './start';
import { isIn, playerOf, radiusOf, type Athlete, type Ball, type MatchState } from './state';
import { step } from './step';

function body(id: string, kind: string, moving: Athlete | Ball, radius: number): Body {
  const { x, y } = onField(moving);
  const { vx, vy, z: height, vz: climb } = moving;
  return { id, kind, x, y, vx, vy, radius, height, climb };
}

function bodies(state: MatchState): Body[] {
  const player = playerOf(state);
  const rivals = state.athletes.slice(1).filter(isIn);
  return [
    body('player', 'player', player, radiusOf(player)),
    ...rivals.map((rival) => body(`rival-${rival.id}`, 'rival', rival, radiusOf(rival))),
    ...state.balls.map((ball) => ({
      ...body(`ball-${ball.id}`, 'ball', ball, BALL_RADIUS),
      colour: BALL_KINDS.indexOf(ball.kind),
    })),
  ];
}

/** Two people's scores are the hits that each has landed. */
function summary(state: MatchState, match: Match): Summary {
  const { score, outcome, thrown, strikes, catches, livesLost, athletes } = state;
  const { lives, stamina } = playerOf(state);
  const rivalLives = athletes.slice(1).reduce((sum, rival) => sum + rival.lives, 0);
  const facts = { lives, livesLost, rivalLives, thrown, strikes, catches, stamina };
  if (isVersus(match)) return { score: strikes, against: livesLost, outcome, facts };
  return {
    score,
    outcome,
    facts: { medal: medalOf(state, match), rivals: rivalsLeft(state), ...facts },
  };
}

export function rulesFor(match: Match): Rules<MatchState, MatchEvent, Knob, Action> {
  return {
    field: FIELD,
    actions: ACTIONS,
    knobs: knobsOf(match.venue),
    start: ({ seed }) => startState(seed, match),
    stepper: () => ({
      step: (state, inputs, tuning, emit) => step({ state, tuning, emit, match }, inputs),
    }),
    bot: createBot,
    isOver: (state) => state.outcome !== null,
    summary: (state) => summary(state, match),
    bodies,
    lab: labOf(match),
  };
}

export const versusRules = rulesFor(VERSUS);
