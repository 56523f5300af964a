import { itemAt } from '../../../src/sim/data';
import { hold } from '../../../src/sim/input';
import { clamp, length, type Point } from '../../../src/sim/math';
import { between, seeded, type Random } from '../../../src/sim/random';
import type { Rules } from '../../../src/sim/rules';
import { TICK_SECONDS, ticks } from '../../../src/sim/time';

export interface DotState {
  tick: number;
  score: number;
  dot: Point;
  speed: Point;
  coin: Point;
  random: Random;
}

export interface DotEvent {
  type: 'coin';
}

export interface Course {
  name: string;
  summary: string;
  /** In the order that they appear. */
  coins: Point[];
  /** The seconds within which silver and gold are earned. */
  silver: number;
  gold: number;
}

export const FIELD = { width: 16, height: 9 };
const GAME_TICKS = ticks(60);
const SPEED = 5;
const RADIUS = { dot: 0.3, coin: 0.2 };

function placeCoin(random: Random): Point {
  return { x: between(random, 1, FIELD.width - 1), y: between(random, 1, FIELD.height - 1) };
}

function isOver(state: DotState): boolean {
  return state.tick >= GAME_TICKS;
}

export const rules: Rules<DotState, DotEvent, 'gravity', 'up' | 'down' | 'left' | 'right'> = {
  field: FIELD,
  actions: ['up', 'down', 'left', 'right'],
  knobs: {
    gravity: {
      label: 'Gravity',
      unit: 'm/s',
      min: 0,
      max: 3,
      step: 0.1,
      default: 1,
      help: 'Pulls the dot down.',
    },
  },
  start({ seed }) {
    const random = seeded(seed);
    return {
      tick: 0,
      score: 0,
      dot: { x: 8, y: 4.5 },
      speed: { x: 0, y: 0 },
      coin: placeCoin(random),
      random,
    };
  },
  stepper: () => ({
    step(state, inputs, tuning, emit) {
      const { held, stick } = itemAt(inputs, 0);
      const { dot, speed, coin } = state;
      state.tick++;
      speed.x = SPEED * (Number(held.right) - Number(held.left) + stick.x);
      speed.y = SPEED * (Number(held.up) - Number(held.down) + stick.y) - tuning.gravity;
      dot.x = clamp(dot.x + speed.x * TICK_SECONDS, RADIUS.dot, FIELD.width - RADIUS.dot);
      dot.y = clamp(dot.y + speed.y * TICK_SECONDS, RADIUS.dot, FIELD.height - RADIUS.dot);
      if (length(dot.x - coin.x, dot.y - coin.y) > RADIUS.dot + RADIUS.coin) return;
      state.score++;
      state.coin = placeCoin(state.random);
      emit({ type: 'coin' });
    },
  }),
  bot: (skill) => ({
    memory: {},
    play({ dot, coin }, _tuning, input) {
      if (skill === 'idle') return;
      hold(input, 'left', coin.x < dot.x - 0.2);
      hold(input, 'right', coin.x > dot.x + 0.2);
      hold(input, 'down', coin.y < dot.y - 0.2);
      hold(input, 'up', coin.y > dot.y + 0.2);
    },
  }),
  isOver,
  summary: (state) => ({ score: state.score, outcome: isOver(state) ? 'lost' : null, facts: {} }),
  bodies: ({ dot, speed, coin }) => [
    { id: 'player', kind: 'player', ...dot, vx: speed.x, vy: speed.y, radius: RADIUS.dot },
    { id: 'coin', kind: 'coin', ...coin, vx: 0, vy: 0, radius: RADIUS.coin },
  ],
};

/** A course's own rules. They close over its file, so that none of it is in the state. */
export function rulesFor({ coins, silver, gold }: Course): typeof rules {
  const isDone = (state: DotState): boolean => state.score === coins.length;
  const medalOf = ({ tick }: DotState): number =>
    1 + [silver, gold].filter((limit) => tick <= ticks(limit)).length;
  return {
    ...rules,
    start(setup) {
      const state = rules.start(setup);
      return { ...state, dot: placeCoin(state.random), coin: { ...itemAt(coins, 0) } };
    },
    stepper() {
      const stepper = rules.stepper();
      return {
        step(state, ...rest) {
          stepper.step(state, ...rest);
          Object.assign(state.coin, coins[state.score]);
        },
      };
    },
    isOver: (state) => isDone(state) || isOver(state),
    summary: (state) =>
      isDone(state)
        ? { score: state.score, outcome: 'won', facts: { medal: medalOf(state) } }
        : { ...rules.summary(state), facts: { medal: 0 } },
  };
}
