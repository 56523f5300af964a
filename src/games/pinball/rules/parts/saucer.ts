// A hole that catches a ball, holds it and kicks it out.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { distance, length, lerp, type Point } from '../../../../sim/math';
import { between, pick } from '../../../../sim/random';
import { ticks } from '../../../../sim/time';
import { isCutOut } from '../kickers';
import { roundShape } from '../physics/shapes';
import { scoreShot } from '../scoring';
import { serveBall, type Ball, type PinballState } from '../state';
import { BALL_RADIUS } from '../table/cabinet';
import { ANGLE, choice, kickAt, NAMED, number, PLACE, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import type { Saucer, Tick } from '../table/table';
import { metres, toField } from '../table/units';
import { report } from '../tick';
import { addSolid, addZone, defineKind } from './kind';

export const SAUCER_RADIUS = 16;
const HOLD = ticks(1.1);
/** Time for an ejected ball to get clear. */
const GRACE = ticks(0.2);
const DEPTH = 0.005;
const DROP_HEIGHT = 0.05;
const SETTLING = 0.12;
const EJECT_SPEED = 0.6;
/** The kick aims between these distances in from a flipper's pivot, in millimetres. */
const AIM = { least: 20.5, most: 32.5 };
/** A flipper is aimed at only from this far above it, in metres. */
const LEAST_DROP = 0.1;
/** No ball is dropped in while another is within this many metres. */
const CLEARANCE = 0.05;

export const SAUCER = defineKind(
  v.strictObject({
    kind: v.literal('saucer'),
    ...NAMED,
    ...PLACE,
    /** From straight up the table. Without it, the kick aims at a main flipper. */
    angle: v.optional(ANGLE),
    speed: v.optional(number(0.3, 4), 1.2),
    /** The one main flipper that it aims at. */
    feeds: v.optional(choice('left', 'right')),
    score: v.optional(SCORE, 30),
  }),
  (part, table) => {
    const { id, index, x, y, angle, speed, feeds } = part;
    const kick = angle === undefined ? null : kickAt(angle, speed);
    const saucer = { id, index, kick, feeds, ...toField(part) };
    const isFull = (state: PinballState): boolean => heldBall(state, saucer) !== undefined;
    table.saucers.push(saucer);
    // A ball that lies in it is in the way of the next.
    const held = roundShape({ x, y, radius: BALL_RADIUS });
    addSolid(table, [held], { id, index, surface: 'gate', isPresent: isFull });
    addZone(table, { x, y, radius: SAUCER_RADIUS }, (tick, ball) => {
      const { state } = tick;
      if (state.tick - ball.movedAt < GRACE || isFull(state) || isCutOut(state, 'saucer')) return;
      take(state, ball, saucer, HOLD);
      state.kicks.saucer++;
      scoreShot(tick, 'saucerCatch', saucer, part);
    });
    addPartShot(table, part, 'saucer', { x, y });
  },
);

/** In that saucer, or in any. */
export function heldBall({ balls }: PinballState, saucer?: Saucer): Ball | undefined {
  for (const ball of balls)
    if (ball.place === 'saucer' && (!saucer || ball.saucer.index === saucer.index)) return ball;
  return undefined;
}

/** Keeps the ball that has just made a shot for `hold` ticks, if that shot was a saucer. */
export function holdLonger({ state }: Tick, hold: number): void {
  for (const ball of state.balls)
    if (ball.place === 'saucer' && ball.movedAt === state.tick)
      ball.saucer.ejectAt = state.tick + hold;
}

export function isSaucerClear({ balls }: PinballState, saucer: Saucer): boolean {
  return balls.every((ball) => distance(ball, saucer) > CLEARANCE);
}

/** A new ball comes down into it, and is held for `hold` ticks. */
export function dropIntoSaucer(state: PinballState, saucer: Saucer, hold: number): Ball {
  const ball = Object.assign(serveBall(state), { x: saucer.x, y: saucer.y, height: DROP_HEIGHT });
  take(state, ball, saucer, hold);
  return ball;
}

function take(state: PinballState, ball: Ball, { index }: Saucer, hold: number): void {
  ball.place = 'saucer';
  ball.movedAt = state.tick;
  ball.vx = ball.vy = ball.spin = 0;
  ball.saucer.index = index;
  ball.saucer.ejectAt = state.tick + hold;
}

export function holdInSaucer(tick: Tick, ball: Ball): void {
  const { state, table } = tick;
  const saucer = itemAt(table.saucers, ball.saucer.index);
  ball.x = lerp(ball.x, saucer.x, SETTLING);
  ball.y = lerp(ball.y, saucer.y, SETTLING);
  ball.height = lerp(ball.height, -DEPTH, SETTLING);
  if (state.tick < ball.saucer.ejectAt) return;

  const { x, y } = saucer.kick ?? aimedKick(tick, saucer);
  ball.place = 'playfield';
  ball.movedAt = state.tick;
  ball.height = 0;
  ball.vx = x;
  ball.vy = y;
  report(tick, 'saucerEject', saucer, saucer.index, saucer.kick ? length(x, y) : EJECT_SPEED);
}

/** The velocity that lands a ball on one main flipper or the other, at any gravity. */
function aimedKick({ state, tuning, table }: Tick, saucer: Saucer): Point {
  const below = table.mainFlippers.filter(
    ({ pivot, side }) =>
      saucer.y - pivot.y > LEAST_DROP && saucer.feeds !== (side < 0 ? 'right' : 'left'),
  );
  if (below.length === 0) return { x: 0, y: -EJECT_SPEED };
  const { pivot, side } = pick(state.random, below);
  const aim = pivot.x - side * metres(between(state.random, AIM.least, AIM.most));
  const drop = saucer.y - pivot.y;
  const arrivalSpeed = Math.sqrt(EJECT_SPEED * EJECT_SPEED + 2 * tuning.gravity * drop);
  const flightSeconds = (arrivalSpeed - EJECT_SPEED) / tuning.gravity;
  return { x: (aim - saucer.x) / flightSeconds, y: -EJECT_SPEED };
}
