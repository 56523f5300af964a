// The station in orbit: a plated deck in a glass hull, high over a planet.
import { Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import type { Mirror } from '../../../../render/effects/mirror';
import { around, faded, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { neon } from '../../../../render/modelling/mesh-batch';
import {
  angleOf,
  ORIGIN,
  points,
  regular,
  subdivided,
  symmetric,
} from '../../../../render/modelling/outlines';
import { block, roundedBlock } from '../../../../render/modelling/shapes';
import { flat, slab, upright } from '../../../../render/modelling/solids';
import { distance, TAU, type Point } from '../../../../sim/math';
import { between, seeded } from '../../../../sim/random';
import type { Match } from '../../rules/tournament/plan';
import type { Seat } from '../crowd';
import { addFloor } from '../floor';
import { CYAN, DARK_STEEL } from '../palette';
import type { MatchBuilder } from './builder';
import { COURT, floorPainter, lightCourt, paintCourt } from './court';
import { floatLooseThings } from './loose-things';
import { buildSky } from './sky';
import { seedOf, teamsOf } from './teams';

/** Anticlockwise. The hull's ribs stand at its corners. */
const DECK = symmetric(points(9, -15, 14, -9, 14, -3, 14, 3.4, 11.4, 7.6, 5.6, 8.4));
/** A rib from the side: x runs outward, and y up. */
const RIB = points(
  -0.9,
  0,
  0.4,
  0,
  1.1,
  2,
  1.2,
  5,
  0.4,
  9,
  -2,
  13,
  -0.2,
  8.8,
  0.55,
  5,
  0.4,
  2.2,
  -0.3,
  0.9,
);
const RIB_LIGHT = points(0.3, 2.2, 0.42, 2.2, 0.57, 5, 0.05, 7.6, -0.07, 7.6, 0.45, 5);
const HULL = { colour: '#7484a8', roughness: 0.4 };
const TILE = 0.8;

function paintDeck(painter: CanvasPainter, match: Match): void {
  const random = seeded(seedOf(match));
  painter.box().fill('#1c2642');
  for (let x = -15; x < 16; x += 2)
    for (let y = -9; y < 10; y += 2)
      painter.box(around({ x, y }, 1.9), 0.15).fill('#303c5e').stroke('#48587e', 0.03);
  painter.box(around(ORIGIN, COURT.width + 1.4, COURT.height + 1.4), 0.5).stroke('#141a30', 0.5);
  painter.stroke(CYAN, 0.06, [0.9, 0.5]);
  painter.box(COURT).fill('#84c4e8');
  painter.inside(() => {
    for (let column = -9; column <= 9; column++) {
      for (let row = -5; row <= 5; row++) {
        const centre = {
          x: column * TILE * 1.5,
          y: (row + (column & 1) / 2) * TILE * Math.sqrt(3),
        };
        const shade = `hsl(226 20% ${between(random, 40, 45)}%)`;
        painter.polygon(regular(centre, TILE - 0.018, 6)).fill(shade);
        painter.polygon(regular(centre, TILE - 0.08, 6)).stroke(faded('#101830', 0.16), 0.05);
      }
    }
  });
  paintCourt(painter, match, '#a8f0ff', 0.15);
}

function buildHull({ fixtures, lighting }: MatchBuilder, match: Match): void {
  const [home, away] = teamsOf(match);
  for (const [index, corner] of DECK.entries()) {
    const next = DECK[index + 1];
    if (!next || Math.max(corner.y, next.y) < -4) continue;
    const { light } = corner.x < 0 ? home : away;
    const outward = angleOf({ x: corner.x * 0.4, y: 0 }, corner);
    // The turned camera looks in from behind the player, where a rib would hide the court.
    if (corner.x > -12) {
      fixtures.add(upright(slab(RIB, -0.3, 0.3, 0.06)).rotateZ(outward), HULL, corner);
      fixtures.add(
        upright(slab(RIB_LIGHT, -0.07, 0.07)).rotateZ(outward),
        neon(light, 2.2),
        corner,
      );
    }
    lighting.pool(corner, { colour: '#a8c8ff', radius: 4, strength: 0.55 });

    const middle = { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 };
    const [length, angle] = [distance(corner, next), angleOf(next, corner)];
    fixtures.add(roundedBlock(length, 0.8, 0.6, 0.12).rotateZ(angle), HULL, middle);
    fixtures.add(block(length - 1.4, 0.84, 0.26).rotateZ(angle), DARK_STEEL, middle, 0.14);
    for (let key = -length / 2 + 1; key < length / 2 - 0.8; key += 0.45) {
      const lens = neon(Math.sin(key * 9) > 0.5 ? '#ffb040' : CYAN, 1.2);
      fixtures.add(block(0.26, 0.88, 0.07).translate(key, 0, 0).rotateZ(angle), lens, middle, 0.24);
    }
  }
}

/** They drift in two loose rings, between the field and the glass. */
function floatingSeats(match: Match): Seat[] {
  const random = seeded(seedOf(match));
  const ring = (x: number, y: number, spacing: number): Point[] =>
    subdivided(points(-x, -4, -x, y - 1.5, 1.5 - x, y, x - 1.5, y, x, y - 1.5, x, -4), spacing);
  const seat = ({ x, y }: Point, low: number, high: number): Seat => ({
    place: new Vector3(
      x + between(random, -0.3, 0.3),
      y + between(random, -0.3, 0.3),
      between(random, low, high),
    ),
    angle: angleOf({ x: x * 0.6, y: 0 }, { x, y }) - TAU / 4,
    brightness: 0.8,
  });
  return [
    ...ring(11.4, 6.9, 1.5).map((at) => seat(at, 0.8, 1.3)),
    ...ring(12.7, 7.6, 3)
      .filter(({ x }) => Math.abs(x) > 6)
      .map((at) => seat(at, 2.6, 4)),
  ];
}

export function* buildStation(builder: MatchBuilder, match: Match, mirror: Mirror): Work<Seat[]> {
  const painter = floorPainter(builder);
  yield paintDeck(painter, match);
  addFloor(builder, mirror, flat(DECK, 0), painter, { glints: 0.06, gloss: 0.85, glow: 0.8 });
  lightCourt(builder, match, '#e0eeff');
  buildSky(builder, match);
  yield buildHull(builder, match);
  floatLooseThings(builder, match);
  return floatingSeats(match);
}
