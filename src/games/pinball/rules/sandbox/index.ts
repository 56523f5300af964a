// The rules of a table whose file has `sandbox`: balls in a rubber box, with no score and no end.
import { itemAt } from '../../../../sim/data';
import { hold } from '../../../../sim/input';
import { clamp, distance, length, type Point } from '../../../../sim/math';
import type { Bot, Rules, Stepper } from '../../../../sim/rules';
import type { SkillName } from '../../../../sim/skills';
import { ticks } from '../../../../sim/time';
import type { Action, PinballInput } from '../actions';
import type { PinballEvent } from '../events';
import type { Knob } from '../knobs';
import { startState } from '../start';
import type { Ball, PinballState } from '../state';
import type { BuiltTable } from '../table/build';
import { BALL_RADIUS, SANDBOX_BOX } from '../table/cabinet';
import { pointOf } from '../table/fields';
import type { Sandbox } from '../table/schema';
import type { Tick } from '../table/table';
import { BALL_RADIUS_METRES, FIELD, metres, toField } from '../table/units';
import { report } from '../tick';
import { touchAt } from './flight';
import { SandboxPhysics } from './physics';

/** What a flipper key adds to the drop's height or takes from it, and the lowest drop. In millimetres. */
const DROP_STEP = 50;
const HIGHEST_DROP = SANDBOX_BOX.top - 2 * BALL_RADIUS;
const STICK_PULL = 0.25;
/** A bot drops the ball again if it is slower than this, in m/s, at one of its looks. */
const BOT = { restingSpeed: 0.001, interval: ticks(1.5) };

export interface SandboxState extends PinballState {
  /** Where the first ball is dropped from, in the file's millimetres. */
  drop: Point;
  isStickPulled: boolean;
  /** The y of the first ball's first two peaks since it was last dropped or moved by hand. */
  peaks: number[];
  /** How the last tick left that ball, by which a move by hand is noticed. */
  left: Pick<Ball, 'x' | 'y' | 'vx' | 'vy'>;
}

type SandboxRules = Rules<PinballState, PinballEvent, Knob, Action>;

/** Holds a ball still at the drop, or beside it if another ball or a part is there. */
function lift(table: Tick['table'], state: SandboxState, ball: Ball): void {
  const others = state.balls.filter((other) => other !== ball);
  const places = Array.from({ length: 17 }, (_, count) => {
    const aside = Math.ceil(count / 2) * (count % 2 ? 1 : -1) * 2.2 * BALL_RADIUS;
    return toField({ x: state.drop.x + aside, y: state.drop.y });
  });
  const isFree = (at: Point): boolean =>
    at.x > 0 &&
    at.x < FIELD.width &&
    !touchAt(table, at) &&
    others.every((other) => distance(at, other) > 2 * BALL_RADIUS_METRES);
  Object.assign(ball, places.find(isFree) ?? itemAt(places, 0), { vx: 0, vy: 0, spin: 0 });
}

function readInput(tick: Tick, state: SandboxState, input: PinballInput, floor: number): void {
  const { pressed, stick } = input;
  const wasPulled = state.isStickPulled;
  state.isStickPulled = stick.y < -STICK_PULL;
  const change = DROP_STEP * (Number(pressed.right) - Number(pressed.left));
  if (change === 0 && !pressed.plunge && (!wasPulled || state.isStickPulled)) return;
  const y = state.drop.y + change;
  if (y >= floor + DROP_STEP && y <= HIGHEST_DROP) state.drop.y = y;
  const ball = itemAt(state.balls, 0);
  lift(tick.table, state, ball);
  report(tick, 'serve', ball);
}

function notePeak(state: SandboxState, was: SandboxState['left'], gravity: number): void {
  const { x, y, vx, vy } = itemAt(state.balls, 0);
  const { left, peaks } = state;
  if (was.x !== left.x || was.y !== left.y || was.vx !== left.vx || was.vy !== left.vy)
    peaks.length = 0;
  // The peak lies between two ticks, and so a little above the later one.
  if (was.vy >= 0 && vy < 0 && peaks.length < 2 && y > was.y - gravity / ticks(1) / ticks(1))
    peaks.push(y + (vy * vy) / (2 * gravity));
  state.left = { x, y, vx, vy };
}

function stepperFor(
  table: BuiltTable,
  { floor }: Sandbox,
): Stepper<SandboxState, PinballEvent, Knob, Action> {
  const physics = new SandboxPhysics(table);
  return {
    step(state, inputs, tuning, emit) {
      const tick: Tick = { state, tuning, table, emit };
      state.tick++;
      readInput(tick, state, itemAt(inputs, 0), floor);
      const was = { ...itemAt(state.balls, 0) };
      physics.move(tick);
      notePeak(state, was, tuning.gravity);
      for (const ball of state.balls) {
        const isBoxed = ball.y > metres(floor - BALL_RADIUS) && ball.y < FIELD.height;
        if (isBoxed && ball.x === clamp(ball.x, 0, FIELD.width)) continue;
        lift(table, state, ball);
        report(tick, 'serve', ball);
      }
    },
  };
}

function botFor(skill: SkillName): Bot<PinballState, Knob, Action> {
  return {
    memory: {},
    play({ tick, balls }, _tuning, input) {
      const { vx, vy } = itemAt(balls, 0);
      const isLooking = skill !== 'idle' && tick > 0 && tick % BOT.interval === 0;
      hold(input, 'plunge', isLooking && length(vx, vy) < BOT.restingSpeed);
    },
  };
}

/** `usual` are the rules that the table would have without `sandbox`. Both modes play alike. */
export function sandboxRules(
  table: BuiltTable,
  sandbox: Sandbox,
  usual: SandboxRules,
): SandboxRules {
  return {
    ...usual,
    start({ seed }): SandboxState {
      const state = {
        ...startState(table, { seed, mode: 'one-ball' }),
        goal: null,
        drop: pointOf(sandbox.drop),
        isStickPulled: false,
        peaks: [],
        left: { x: 0, y: 0, vx: 0, vy: 0 },
      };
      lift(table, state, itemAt(state.balls, 0));
      return state;
    },
    stepper: () => stepperFor(table, sandbox),
    bot: botFor,
    lab: {
      ...usual.lab,
      ground: metres(sandbox.floor),
      unusedKnobs: [
        'flipperStrength',
        'bumperKick',
        'slingshotKick',
        'plungerPower',
        'scatter',
        'magnetStrength',
        'discSpeed',
      ],
      landmarks: { serve: { label: 'Drop', tone: 'plain' } },
    },
  };
}
