import { Vector3 } from 'three';
import { itemAt } from '../../../../../sim/data';
import { HALF_HEIGHT, HALF_WIDTH, signOf, type Side } from '../../../rules/tournament/court';
import { INKS, type Pens } from './pens';

const COUNT = 220;
const TOP = 7;
const SECONDS = 9;
const COLOURS = [INKS.gold, INKS.sides[0], INKS.life, INKS.white, INKS.safe];
const AT = new Vector3();

/** From 0 to 1, and evenly spread over the pieces. */
function spread(piece: number, step: number): number {
  return (piece * step) % 1;
}

/** It falls on the winner's half, and lies there a while. */
export function drawConfetti({ air }: Pens, side: Side, seconds: number): void {
  if (seconds > SECONDS) return;
  for (let piece = 0; piece < COUNT; piece++) {
    const age = seconds - 2 * spread(piece, 0.8191) ** 2;
    if (age < 0) continue;
    const fall = Math.min(age, TOP / (1.5 + spread(piece, 0.381)));
    const flutter = fall * (3 + 2 * spread(piece, 0.31)) + piece;
    AT.set(
      signOf(side) * HALF_WIDTH * spread(piece, 0.7549) + 0.3 * Math.sin(flutter),
      HALF_HEIGHT * (2 * spread(piece, 0.5698) - 1),
      0.1 + TOP - fall * (1.5 + spread(piece, 0.381)),
    );
    air.ink(itemAt(COLOURS, piece % COLOURS.length), 1 + 0.3 * Math.cos(flutter), 1);
    air.put('PAPER', AT, 0.13 * Math.min(1, age * 5, SECONDS - seconds), 0, 0, flutter);
  }
}
