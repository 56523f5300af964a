// A coil under the playfield. Within its radius R, a ball at r = qR is pulled to the middle with
// 4q(1 − q) of its full force. One that catches also brakes the ball, as eddy currents do.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { distance, length, type Point } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { isCutOut } from '../kickers';
import { isSwitchedOn } from '../lights';
import { BALL_MASS, STEP_SECONDS } from '../physics/limits';
import { scoreShot } from '../scoring';
import { isTilted, type Ball, type MagnetState, type PinballState } from '../state';
import { ANGLE, choice, ID, kickAt, NAMED, number, PLACE, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import type { Magnet, Tick } from '../table/table';
import { metres, toField } from '../table/units';
import { report } from '../tick';
import { addZone, defineKind } from './kind';

/** At the middle, the brake equals the full force for a ball at this speed, in m/s. */
const BRAKE_SPEED = 0.5;
/** The current takes this long to rise. */
const RISE_SECONDS = 0.025;
/** A ball is caught once it has stayed this long within half the radius, and is slower than this. */
const CAUGHT = { after: ticks(0.15), speed: 0.05 };
/** A coil that has pulled on a ball for this long without catching it cuts out, until the ball has gone. */
const LONGEST_PULL = ticks(2);

export const MAGNET = defineKind(
  v.strictObject({
    kind: v.literal('magnet'),
    ...NAMED,
    ...PLACE,
    /** Of its plate, and of its pull. */
    radius: v.optional(number(20, 120), 36),
    /** As a multiple of the `magnetStrength` knob. */
    strength: v.optional(number(0.05, 4), 1),
    action: v.optional(choice('bend', 'catch', 'throw'), 'bend'),
    /** How long it holds a ball that it has caught. */
    seconds: v.optional(number(0.1, 5), 1),
    /** Of a throw, from straight up the table. */
    angle: v.optional(ANGLE, 0),
    speed: v.optional(number(0.3, 4), 1.2),
    when: v.optional(ID),
    score: v.optional(SCORE, 10),
  }),
  (part, table) => {
    const { id, index, x, y, radius, strength, action, when, score } = part;
    const magnet = {
      id,
      index,
      strength,
      when,
      score,
      ...toField(part),
      radius: metres(radius),
      hold: action === 'bend' ? 0 : ticks(part.seconds),
      kick: action === 'throw' ? kickAt(part.angle, part.speed) : null,
    };
    table.magnets.push(magnet);
    addZone(table, { x, y, radius }, (tick, ball, was) => {
      const { state } = tick;
      if (itemAt(state.magnets, index).power === 0 || distance(was, magnet) <= magnet.radius)
        return;
      const speed = length(ball.vx, ball.vy);
      state.kicks.magnet++;
      if (magnet.hold > 0) report(tick, 'magnetBend', magnet, index, speed);
      else scoreShot(tick, 'magnetBend', magnet, magnet, speed);
    });
    addPartShot(table, part, 'magnet', { x, y });
  },
);

export function restingMagnet(): MagnetState {
  return { power: 0, held: 0, pulled: 0, settled: 0, thrown: 0, throwLeft: 0 };
}

export function isOnMagnet(
  { magnets }: Pick<PinballState, 'magnets'>,
  { id }: Pick<Ball, 'id'>,
): boolean {
  for (const { held } of magnets) if (held === id) return true;
  return false;
}

/** Changes the velocity of a ball at `at` by one step of every magnet's force. */
export function pullBall(
  { state, table, tuning }: Tick,
  id: number,
  at: Point,
  velocity: Point,
): void {
  for (const magnet of table.magnets) {
    const coil = itemAt(state.magnets, magnet.index);
    const q = length(at.x - magnet.x, at.y - magnet.y) / magnet.radius;
    if (q >= 1) continue;
    const fullGain = (tuning.magnetStrength * magnet.strength * STEP_SECONDS) / BALL_MASS;
    if (coil.thrown === id && magnet.kick) {
      const gain = Math.min(fullGain, coil.throwLeft);
      const share = gain / length(magnet.kick.x, magnet.kick.y);
      velocity.x += share * magnet.kick.x;
      velocity.y += share * magnet.kick.y;
      coil.throwLeft -= gain;
      continue;
    }
    const gain = fullGain * coil.power;
    const pull = (4 * (1 - q) * gain) / magnet.radius;
    // Dividing keeps the strongest brake from turning the ball back.
    const brake = magnet.hold > 0 ? 1 + ((1 - q * q) * gain) / BRAKE_SPEED : 1;
    velocity.x = velocity.x / brake + pull * (magnet.x - at.x);
    velocity.y = velocity.y / brake + pull * (magnet.y - at.y);
  }
}

/** The ball that is nearest to its middle, of those within its pull. */
function ballOver({ balls }: PinballState, magnet: Magnet): Ball | null {
  let nearest: Ball | null = null;
  let least = magnet.radius;
  for (const ball of balls) {
    const span = length(ball.x - magnet.x, ball.y - magnet.y);
    if (ball.place !== 'playfield' || span >= least) continue;
    nearest = ball;
    least = span;
  }
  return nearest;
}

export function powerMagnets(tick: Tick): void {
  const { state, table } = tick;
  for (const magnet of table.magnets) {
    const coil = itemAt(state.magnets, magnet.index);
    const ball = ballOver(state, magnet);
    if (!ball) coil.held = coil.pulled = coil.settled = coil.thrown = coil.throwLeft = 0;
    else if (coil.held) holdBall(tick, magnet, coil, ball);
    else if (coil.power > 0) catchBall(tick, magnet, coil, ball);
    // A catch may put its own light out, and the hold goes on.
    const isOn = coil.held
      ? !isTilted(state)
      : coil.pulled < LONGEST_PULL &&
        !isCutOut(state, 'magnet') &&
        isSwitchedOn(table, state, magnet.when);
    coil.power = isOn ? Math.min(1, coil.power + TICK_SECONDS / RISE_SECONDS) : 0;
  }
}

function catchBall(tick: Tick, magnet: Magnet, coil: MagnetState, ball: Ball): void {
  coil.pulled++;
  coil.settled = distance(ball, magnet) < magnet.radius / 2 ? coil.settled + 1 : 0;
  const isStill = coil.settled >= CAUGHT.after && length(ball.vx, ball.vy) < CAUGHT.speed;
  if (magnet.hold === 0 || !isStill) return;
  coil.held = ball.id;
  coil.settled = 0;
  scoreShot(tick, 'magnetCatch', magnet, magnet);
}

/** Another ball may take the place of the one that was caught. */
function holdBall(tick: Tick, magnet: Magnet, coil: MagnetState, ball: Ball): void {
  const { kick, index } = magnet;
  coil.held = ball.id;
  if (++coil.settled < magnet.hold && !isTilted(tick.state)) return;
  coil.held = 0;
  coil.pulled = LONGEST_PULL;
  coil.thrown = ball.id;
  coil.throwLeft = kick && !isTilted(tick.state) ? length(kick.x, kick.y) : 0;
  report(tick, 'magnetThrow', magnet, index, coil.throwLeft);
}
