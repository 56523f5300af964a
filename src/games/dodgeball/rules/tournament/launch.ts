// Works out the throw that reaches a mark, in the present gravity.
import { atan2, clamp, DEGREE, length, rotated, type Point } from '../../../../sim/math';
import { BALL_RADIUS, CHEST_HEIGHT, HALF_HEIGHT, HAND_HEIGHT, signOf } from './court';
import { habitOf } from './habits';
import { KINDS, type BallKind } from './kinds';
import type { MatchTuning } from './knobs';
import type { Aim, Athlete, Flight } from './state';

/** No arm throws upward faster than this, in m/s, so a weak throw or strong gravity drops short. */
const MOST_LIFT = 6;
const LOB_HEIGHT = 5.2;
/** A skip meets the floor this far along. */
const SKIP_SHARE = 0.62;
/** Metres between the marks of a fan. */
const FAN_SPACING = 2.5;
/** The sine of the widest angle at which a curve ball sets off. */
const WIDEST_CURVE = 0.7;
const WALL = HALF_HEIGHT - BALL_RADIUS;

const WAY: Point = { x: 0, y: 0 };

/** The y to throw at, beyond the nearer wall, for the rebound to come to `y`. */
function mirrored(from: number, y: number, bounce: number): number {
  const wall = from + y < 0 ? -WALL : WALL;
  return wall + (wall - y) / Math.max(0.4, bounce);
}

function lob(flight: Flight, span: number, gravity: number): number {
  const rise = Math.max(0.5, LOB_HEIGHT - flight.z);
  flight.vz = Math.sqrt(2 * gravity * rise);
  const drop = flight.z + rise - BALL_RADIUS;
  return span / (flight.vz / gravity + Math.sqrt((2 * drop) / gravity));
}

/**
 * Writes to `flight` the throw of one of the aim's balls, by its `index`. The first is the one in
 * the hand, of the given kind, and the rest are a champion's spares.
 */
export function planThrow(
  thrower: Athlete,
  aim: Aim,
  inHand: BallKind,
  index: number,
  tuning: MatchTuning,
  flight: Flight,
): Flight {
  const { style } = aim;
  const kind = (index > 0 && thrower.mind && habitOf(thrower.mind.habit).fan?.kind) || inHand;
  const aside = Math.ceil(index / 2) * (index % 2 ? 1 : -1) * (aim.y > 0 ? -1 : 1);
  const markY = clamp(aim.y + aside * FAN_SPACING, -WALL, WALL);
  const bounce = KINDS[kind].bounce(tuning.elasticity);
  const x = aim.x - thrower.x;
  const y = (style === 'bank' ? mirrored(thrower.y, markY, bounce) : markY) - thrower.y;
  const span = Math.max(0.1, length(x, y));
  flight.kind = kind;
  flight.x = thrower.x;
  flight.y = thrower.y;
  flight.z = style === 'low' ? BALL_RADIUS : thrower.z + HAND_HEIGHT;
  flight.vz = flight.curl = 0;
  let speed = aim.speed * KINDS[kind].speed;
  let seconds = span / speed;
  let turn = 0;

  if (kind === 'curve' && style === 'straight' && tuning.curve > 0) {
    // It swings out over the middle of the court, where no wall spoils it.
    const rate = tuning.curve * DEGREE;
    const sine = Math.min(WIDEST_CURVE, (seconds * rate) / 2);
    const angle = atan2(sine, Math.sqrt(1 - sine * sine));
    flight.curl = (thrower.y + markY < 0 ? 1 : -1) * signOf(thrower.side) * (index % 2 ? -1 : 1);
    turn = -flight.curl * angle;
    seconds *= angle / sine;
  }
  if (style === 'lob') speed = lob(flight, span, tuning.gravity);
  else if (style !== 'low') {
    const [height, time] =
      style === 'skip' ? [BALL_RADIUS, seconds * SKIP_SHARE] : [CHEST_HEIGHT, seconds];
    flight.vz = Math.min(MOST_LIFT, (height - flight.z) / time + (tuning.gravity * time) / 2);
  }
  rotated((x * speed) / span, (y * speed) / span, turn, WAY);
  flight.vx = WAY.x;
  flight.vy = WAY.y;
  return flight;
}

/** About how long a throw takes to come so far, for leading a runner. */
export function flightSeconds({ style, speed }: Aim, span: number, gravity: number): number {
  return style === 'lob' ? 2 * Math.sqrt((2 * (LOB_HEIGHT - 1)) / gravity) : span / speed;
}
