// Shows where a throw will go, by flying it with the rules' own functions.
import { MathUtils, type Color } from 'three';
import { distance, length } from '../../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../../sim/time';
import { LOCK_TICKS } from '../../../rules/tournament/attacks';
import { ATHLETE, BALL_RADIUS, HALF_WIDTH } from '../../../rules/tournament/court';
import {
  advance,
  copyFlight,
  emptyFlight,
  LIVE_SPEED,
  speedOf,
} from '../../../rules/tournament/flight';
import type { MatchTuning } from '../../../rules/tournament/knobs';
import { planThrow } from '../../../rules/tournament/launch';
import { chargeOf, takeOffSpeed, wouldBlaze } from '../../../rules/tournament/person';
import type { Aim, Athlete, Ball, Flight } from '../../../rules/tournament/state';
import type { PathShape } from '../../decals';
import { INKS, type Pens } from './pens';

const LONGEST = ticks(5);
/** In metres: the longest stretch that is drawn straight, and how far a warning runs past its mark. */
const STRETCH = 0.5;
const OVERRUN = 2.5;
const DOT_SPACING = 0.55;
/** A ball counts as low if its top is under this share of a jump, and under the waist. */
const JUMPABLE = { share: 0.8, height: 1.2 };
const PATH_INKS: Record<PathShape, Color> = {
  LOW: INKS.warning,
  LEVEL: INKS.danger,
  OVERHEAD: INKS.white,
};
const [FLIGHT, FROM] = [emptyFlight(), emptyFlight()];

function shapeOf({ z }: Flight, tuning: MatchTuning): PathShape {
  if (z - BALL_RADIUS > ATHLETE.height) return 'OVERHEAD';
  const jump = takeOffSpeed(tuning) ** 2 / (2 * tuning.gravity);
  return z + BALL_RADIUS < Math.min(JUMPABLE.height, jump * JUMPABLE.share) ? 'LOW' : 'LEVEL';
}

/** A warning is faint over the rivals' half, where it only tells whose it is, and fades at its end. */
function strengthAt({ x }: Flight, endX: number): number {
  return (1 - 0.75 * MathUtils.smoothstep(x, -1, 1.5)) * MathUtils.smoothstep(x, endX, endX + 1.5);
}

/**
 * Follows `FLIGHT`, which is `age` ticks from the hand, until it is dead, at `endX`, turned by the end wall, or
 * back at the centre line.
 */
function drawOnFloor(
  { floor }: Pens,
  tuning: MatchTuning,
  endX: number,
  boldness: number,
  age = 0,
  isCurveOnly = false,
): void {
  const halfWidth = BALL_RADIUS * (0.4 + 0.6 * boldness);
  const opacity = 0.8 + 0.2 * boldness;
  let shape = shapeOf(FLIGHT, tuning);
  // The pattern stays put on the floor. It would flicker if it ran along with the ball.
  let before = age * TICK_SECONDS * length(FLIGHT.vx, FLIGHT.vy);
  copyFlight(FROM, FLIGHT);
  for (let tick = 0; tick < LONGEST; tick++) {
    const contact = advance(FLIGHT, tuning);
    const next = shapeOf(FLIGHT, tuning);
    const span = length(FROM.x - FLIGHT.x, FROM.y - FLIGHT.y);
    const isOver =
      FLIGHT.x < endX ||
      (FLIGHT.vx > 0 && (FLIGHT.x > 0 || FROM.vx < 0)) ||
      (contact !== null && (isCurveOnly || speedOf(FLIGHT) < LIVE_SPEED));
    if (!isOver && span < STRETCH && next === shape && contact !== 'wall') continue;
    floor.ink(PATH_INKS[shape], 0.9 + 0.5 * boldness ** 2, opacity * strengthAt(FLIGHT, endX));
    floor.path(shape, FROM, FLIGHT, halfWidth, before, opacity * strengthAt(FROM, endX));
    if (isOver) return;
    before += span;
    shape = next;
    copyFlight(FROM, FLIGHT);
  }
}

/** It is narrow while it follows the player, and the ball's full width once it is locked. */
export function drawWarning(
  pens: Pens,
  rival: Athlete,
  aim: Aim,
  held: Ball,
  tuning: MatchTuning,
): void {
  const isLocked = rival.age > rival.duration - LOCK_TICKS;
  const boldness = isLocked ? 1 : 0.35 * chargeOf(rival);
  for (let index = 0; index < aim.count; index++) {
    planThrow(rival, aim, held.kind, index, tuning, FLIGHT);
    drawOnFloor(pens, tuning, aim.x - OVERRUN, boldness);
  }
  pens.floor.ink(isLocked ? INKS.white : INKS.sides[1], 1.4, 0.6 + 0.4 * boldness);
  pens.floor.dashes(
    aim.x,
    aim.y,
    isLocked ? 0.8 : 1.3 - 0.5 * chargeOf(rival),
    0.06 + 0.05 * boldness,
    4,
  );
}

/** The rest of a rival's curve ball's path, which the eye cannot guess. */
export function drawCurve(pens: Pens, ball: Ball, tuning: MatchTuning): void {
  const endX = -HALF_WIDTH - 0.5;
  copyFlight(FLIGHT, ball);
  drawOnFloor(pens, tuning, endX, 0.6, ball.age, true);
}

/** The rest of the path of a ball that comes back from the end wall, behind the player. */
export function drawRebound(pens: Pens, ball: Ball, tuning: MatchTuning): void {
  if (ball.x > 0) return;
  copyFlight(FLIGHT, ball);
  drawOnFloor(pens, tuning, -HALF_WIDTH - 1.5, 0.6, ball.age);
}

/** A person's: dots through the air, as far as the mark or the floor. */
export function drawAimingArc(
  { air, floor }: Pens,
  person: Athlete,
  aim: Aim,
  held: Ball,
  tuning: MatchTuning,
): void {
  const ink = wouldBlaze(person) ? INKS.gold : INKS.sides[person.side];
  const way = Math.sign(aim.x - person.x);
  copyFlight(FROM, planThrow(person, aim, held.kind, 0, tuning, FLIGHT));
  air.ink(ink, 1.5, 0.9);
  for (let tick = 0; tick < LONGEST && (aim.x - FLIGHT.x) * way > 0; tick++) {
    if (advance(FLIGHT, tuning) === 'bounce')
      return floor.ink(ink, 1.3, 0.9).cross(FLIGHT.x, FLIGHT.y, 0.25);
    if (length(FROM.x - FLIGHT.x, FROM.y - FLIGHT.y) < DOT_SPACING) continue;
    if (distance(person, FLIGHT) > 1) air.put('DOT', FLIGHT, 0.07 + 0.04 * chargeOf(person));
    copyFlight(FROM, FLIGHT);
  }
}
