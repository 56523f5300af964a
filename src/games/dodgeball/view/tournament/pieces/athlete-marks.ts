// An athlete's shadow, and the signs around it.
import { TAU } from '../../../../../sim/math';
import { chargeOf } from '../../../rules/tournament/person';
import { isIn, radiusOf, type Athlete } from '../../../rules/tournament/state';
import { TUMBLE } from '../../figure/motions';
import { EXIT, type Actor } from './actor';
import { drawChampion } from './champions';
import { INKS, type MatchMoment, type Pens } from './pens';
import { drawRings } from './rings';

const PIP = { size: 0.2, spacing: 0.32 };

function drawLives(
  { top }: Pens,
  { head, headroom }: Actor,
  { lives, mostLives, size }: Athlete,
): void {
  for (let pip = 0; pip < mostLives; pip++) {
    top.ink(pip < lives ? INKS.life : INKS.dark, 1.2, 1);
    top.put('HEART', head, PIP.size, (pip - (mostLives - 1) / 2) * PIP.spacing, headroom * size);
  }
}

function drawStars({ top }: Pens, { head, presence }: Actor, size: number, time: number): void {
  top.ink(INKS.warning, 1.4, presence);
  for (let star = 0; star < 4; star++) {
    const angle = time * 5 + (star * TAU) / 4;
    const depth = Math.sin(angle);
    top.put(
      'STAR',
      head,
      0.21 - 0.05 * depth,
      0.7 * size * Math.cos(angle),
      size * (0.7 + 0.18 * depth),
      angle,
    );
  }
}

function drawSweat({ top }: Pens, { head }: Actor, time: number): void {
  const share = (time * 1.6) % 1;
  top.ink(INKS.sides[0], 1.3, 1 - share ** 3);
  for (let side = -1; side <= 1; side += 2)
    top.put(
      'DROP',
      head,
      0.17,
      side * (0.6 + 0.4 * share),
      0.4 + share * (0.8 - 1.2 * share),
      side * (2 - 1.6 * share),
    );
}

/** The cloud in which one who is out leaves the court. */
function drawExit({ air }: Pens, { feet, outFor }: Actor, size: number): void {
  const share = (outFor - EXIT.from) / (2 * (EXIT.to - EXIT.from));
  if (share <= 0 || share >= 1) return;
  air.ink(INKS.dust, 1.1, 1 - share * share);
  for (let puff = 0; puff < 12; puff++) {
    const reach = size * Math.sqrt((share * puff) / 12);
    const width = size * (0.75 - 0.03 * puff) * Math.min(1, share * 4);
    const up = 0.6 + 0.7 * share + reach * Math.sin(puff * 2.4);
    air.put('PUFF', feet, width, reach * Math.cos(puff * 2.4), up);
  }
}

export function drawAthleteMarks(
  pens: Pens,
  actor: Actor,
  athlete: Athlete,
  moment: MatchMoment,
): void {
  const { feet, head, presence, outFor } = actor;
  const { size, phase, mind, protection } = athlete;
  const { time, state } = moment;
  pens.floor.shadow(feet.x, feet.y, radiusOf(athlete) * presence, 0.75);
  if (outFor > TUMBLE.seconds || (phase === 'dazed' && !state.outcome))
    drawStars(pens, actor, size, time);
  if (mind) drawExit(pens, actor, size);
  if (!isIn(athlete) || state.outcome) return;

  if (mind) drawLives(pens, actor, athlete);
  else drawRings(pens, actor, athlete);
  drawChampion(pens, actor, athlete, time);
  if (athlete.isWinded || phase === 'fumbling') drawSweat(pens, actor, time);
  if (mind && phase === 'winding') {
    const swell = Math.min(1, chargeOf(athlete) * 6);
    pens.top
      .ink(INKS.warning, 1.5, 1)
      .put('ALERT', head, 0.42 * swell, -0.85 * size, 0.7 * size, 0.25);
  }
  if (protection > 0)
    pens.top
      .ink(INKS.sides[athlete.side], 1.3, Math.min(0.7, protection / 80))
      .put('BUBBLE', head, 1.4 * size, 0, -0.4 * size);
}

/** On the opponent whom a person's throw would go to. It closes in as the throw is charged. */
export function drawTarget(
  { floor, top }: Pens,
  { feet, head, headroom }: Actor,
  target: Athlete,
  thrower: Athlete,
  time: number,
): void {
  const ink = INKS.sides[thrower.side];
  const radius = radiusOf(target) + 0.55 - 0.2 * chargeOf(thrower);
  floor.ink(ink, 1.5, 1).dashes(feet.x, feet.y, radius, 0.13, 4, time * 1.2);
  top
    .ink(ink, 1.4, 1)
    .put('ARROW', head, 0.3, 0, headroom * target.size + 0.45 + 0.06 * Math.sin(time * 6));
}
