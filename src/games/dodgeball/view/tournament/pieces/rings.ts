// The rings under a person: their size, their stamina, their charge and their reach.
import { length } from '../../../../../sim/math';
import { REACH } from '../../../rules/tournament/contact';
import { chargeOf, wouldBlaze } from '../../../rules/tournament/person';
import { radiusOf, type Athlete } from '../../../rules/tournament/state';
import type { Actor } from './actor';
import { INKS, type Pens } from './pens';

const STREAK_SECONDS = 0.25;
/** Metres outside the body's own ring. */
const RINGS = { stamina: 0.2, charge: 0.48 };

function drawCharge({ floor, air }: Pens, { feet, grip }: Actor, athlete: Athlete): void {
  const radius = radiusOf(athlete) + RINGS.charge;
  const charge = chargeOf(athlete);
  if (!wouldBlaze(athlete)) {
    const ink = charge < 1 ? INKS.white : INKS.sides[athlete.side];
    return floor.ink(ink, 1.2, 1).gauge(feet.x, feet.y, radius, 0.17, charge);
  }
  floor.ink(INKS.gold, 3, 1).gauge(feet.x, feet.y, radius + 0.12, 0.32);
  floor.ink(INKS.fire, 2.5, 1).dashes(feet.x, feet.y, radius + 0.5, 0.26, 12);
  air.ink(INKS.gold, 2, 1).put('BURST', grip, 1);
}

export function drawRings(pens: Pens, actor: Actor, athlete: Athlete): void {
  const { floor } = pens;
  const { x, y } = actor.feet;
  const { side, stamina, isWinded, phase } = athlete;
  const radius = radiusOf(athlete);
  if (athlete.isSprinting) {
    const { vx, vy } = athlete;
    const streak = length(vx, vy) * STREAK_SECONDS;
    floor.ink(INKS.sides[side], 0.8, 0.7);
    floor.strip(
      'STREAK',
      x - vx * STREAK_SECONDS,
      y - vy * STREAK_SECONDS,
      Math.atan2(vy, vx),
      streak,
      radius,
    );
  }
  floor.ink(INKS.sides[side], 1.6, 1).ring(x, y, radius);
  if (stamina < 1) {
    floor.ink(isWinded ? INKS.life : INKS.safe, 1.2, Math.min(1, (1 - stamina) * 12));
    floor.gauge(x, y, radius + RINGS.stamina, 0.11, stamina);
  }
  if (phase === 'winding') drawCharge(pens, actor, athlete);
  if (phase === 'catching') floor.ink(INKS.white, 1.8, 1).gauge(x, y, radius + REACH, 0.12);
}
