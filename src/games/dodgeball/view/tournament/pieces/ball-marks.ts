// What tells where a ball is, where it is going, and whom it can hurt.
import type { Color } from 'three';
import { TICK_SECONDS } from '../../../../../sim/time';
import { BALL_RADIUS } from '../../../rules/tournament/court';
import { advance, copyFlight, emptyFlight, findLanding } from '../../../rules/tournament/flight';
import type { MatchTuning } from '../../../rules/tournament/knobs';
import type { Ball, Flight } from '../../../rules/tournament/state';
import { INKS, type Pens } from './pens';

const TRAIL = { steps: 6, seconds: 0.11 };
/** A landing mark is this many metres wider for each second that is left, up to the widest. */
const CLOSING = { rate: 1, widest: 0.85 };
/** A hop lower than this, in metres, needs no marks. */
const LOWEST = 0.15;
const OTHER = emptyFlight();

/** A stalk down to its shadow, and the place where it will land. */
export function drawHeight(
  { floor, ribbons }: Pens,
  flight: Flight,
  tuning: MatchTuning,
  ink: Color,
  opacity: number,
): void {
  const { x, y, z, vz } = flight;
  const height = z - BALL_RADIUS;
  if (height + (vz * vz) / (2 * tuning.gravity) < LOWEST) return;
  ribbons.ink(INKS.white, 0.5, opacity).moveTo(x, y, 0.02, 0.03, 0.9).lineTo(flight, 0.03, 0.35);
  const seconds = findLanding(flight, tuning, OTHER);
  if (seconds === null) return;
  // A faint mark, which is a dead ball's, is also small.
  const gap = Math.min(CLOSING.widest, seconds * CLOSING.rate) * opacity ** 2;
  floor.ink(INKS.white, 1.1, opacity).cross(OTHER.x, OTHER.y, BALL_RADIUS * 0.8);
  floor
    .ink(ink, 1.4, opacity * (1 - 0.3 * gap))
    .gauge(OTHER.x, OTHER.y, BALL_RADIUS + gap, 0.04 + 0.07 * opacity);
}

/** Where the trail has come to, which is `heat` of the way back to the ball. */
function drawFlame(air: Pens['air'], heat: number, flicker: number): void {
  const size = 0.3 + heat * (0.62 + 0.1 * flicker);
  const up = (1 - heat) * (0.1 + 0.2 * flicker);
  const lean = -Math.sign(OTHER.vx) * (1.15 + 0.25 * flicker);
  air.ink(INKS.fire, 1.1, 0.5 + 0.5 * heat).put('FLAME', OTHER, size, 0, up, lean);
}

/** It is found by flying the ball backward, so it needs no history. */
export function drawTrail(
  { ribbons, air }: Pens,
  flight: Flight,
  ball: Ball,
  tuning: MatchTuning,
  ink: Color,
  time: number,
): void {
  const { isBlazing, age, id } = ball;
  const seconds = Math.min(TRAIL.seconds, age * TICK_SECONDS);
  const width = BALL_RADIUS * (isBlazing ? 1.4 : 1);
  copyFlight(OTHER, flight);
  OTHER.vx *= -1;
  OTHER.vy *= -1;
  OTHER.vz *= -1;
  OTHER.curl *= -1;
  air.ink(ink, 1, 0.7).put('GLOW', flight, width * 1.6);
  ribbons.ink(isBlazing ? INKS.fire : ink, 1, 0.7).moveTo(flight.x, flight.y, flight.z, width, 1);
  for (let step = 1; step <= TRAIL.steps; step++) {
    const left = 1 - step / TRAIL.steps;
    advance(OTHER, tuning, seconds / TRAIL.steps);
    ribbons.lineTo(OTHER, width * (0.15 + 0.85 * left), left, 1);
    if (!isBlazing) continue;
    drawFlame(air, left, Math.sin(time * 19 + step * 2.4 + id));
  }
}

/** Round a dead ball that a person with empty hands could pick up. */
export function drawOffer({ floor, top }: Pens, flight: Flight, time: number): void {
  floor.ink(INKS.safe, 1.2, 0.9).dashes(flight.x, flight.y, BALL_RADIUS + 0.28, 0.08, 8, time);
  top.ink(INKS.safe, 1.2, 1).put('ARROW', flight, 0.22, 0, 0.7 + 0.08 * Math.sin(time * 6));
}
