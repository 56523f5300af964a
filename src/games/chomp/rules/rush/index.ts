import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import type { Body, Rules } from '../../../../sim/rules';
import { TICK_SECONDS } from '../../../../sim/time';
import { FIELD, onField } from '../board';
import { ACTIONS, type Action } from '../hero';
import { createBot } from './bots/bot';
import { levelOf } from './chain';
import { medalFor } from './clock';
import type { RushEvent } from './events';
import { knobsOf, type Knob } from './knobs';
import { labOf } from './lab';
import { createObstacles, obstaclesAt } from './obstacles';
import type { RushBoard } from './plan';
import { routesOf } from './routes';
import { FRUIT_RADIUS, HERO_RADIUS, ORB_RADIUS } from './sizes';
import { startState } from './start';
import { radiusOf, type Ghost, type RushState } from './state';
import { step } from './step';

function body(
  id: string,
  kind: string,
  at: Point & { vx?: number; vy?: number },
  radius: number,
): Body {
  const { x, y } = onField(at);
  return { id, kind, x, y, vx: at.vx ?? 0, vy: at.vy ?? 0, radius };
}

/** A sleeper keeps its id as it wakes. */
function ghostBody(ghost: Ghost): Body {
  const name = ghost.isHunter ? 'hunter' : 'ghost';
  const kind = ghost.phase === 'asleep' ? 'sleeper' : name;
  return body(`${name}-${ghost.id}`, kind, ghost, radiusOf(ghost));
}

function bodies({ hero, ghosts, trails, orb }: RushState): Body[] {
  return [
    body('player', 'player', hero, HERO_RADIUS),
    ...ghosts.filter(({ phase }) => phase !== 'away').map(ghostBody),
    ...trails.flatMap(({ fruit }, zone) =>
      fruit ? [body(`fruit-${zone}`, 'fruit', fruit, FRUIT_RADIUS)] : [],
    ),
    ...(orb ? [body('orb', 'orb', orb, ORB_RADIUS)] : []),
  ];
}

export function rulesFor(board: RushBoard): Rules<RushState, RushEvent, Knob, Action> {
  const routes = routesOf(board);
  return {
    field: FIELD,
    actions: ACTIONS,
    knobs: knobsOf(board),
    start: ({ seed }) => startState(seed, board, routes),
    stepper() {
      const obstacles = createObstacles(board);
      return {
        step(state, inputs, tuning, emit) {
          obstaclesAt(board, state.tick + 1, obstacles);
          step({ state, tuning, emit, board, routes, obstacles }, itemAt(inputs, 0));
        },
      };
    },
    bot: (skill, seed) => createBot(board, routes, skill, seed),
    isOver: (state) => state.outcome !== null,
    summary: (state) => ({
      score: state.score,
      outcome: state.outcome,
      facts: {
        medal: state.outcome ? medalFor(board, state.score) : 0,
        clock: state.clock * TICK_SECONDS,
        chain: levelOf(state),
        bestChain: state.chain.best,
        train: state.train,
        bestFeast: state.bestFeast,
        fruits: state.fruits,
        catches: state.catches,
        power: state.power * TICK_SECONDS,
        protection: state.hero.protection * TICK_SECONDS,
      },
    }),
    bodies,
    lab: labOf(board),
  };
}
