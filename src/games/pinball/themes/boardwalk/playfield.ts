// The print on the playfield: a sea, a pier under the sun, and a night sky. The lanes are left as bare maple.
import { itemAt } from '../../../../sim/data';
import { clamp, distance, type Point } from '../../../../sim/math';
import {
  ORIGIN,
  points,
  regular,
  rounded,
  star,
  symmetric,
} from '../../../../render/modelling/outlines';
import { partsOf, type PlacedPart } from '../../rules/table/build';
import { lineOf } from '../../rules/table/fields';
import { toPlan } from '../../rules/table/units';
import { CENTRE, TABLE_AREA } from '../../view/dimensions';
import { courseOf } from '../../view/parts/wall';
import type { SceneBuilder } from '../../view/scene-builder';
import { balloons, cloud, coaster, firework, fish, gull, kite, starfish, tent } from './art/motifs';
import { bunting, waves, woodGrain } from './art/patterns';
import { Pen, rectangle, scalloped, through, type Motif } from './art/pen';
import { CREAM, DEEP, GOLD, INK, MINT, ORANGE, RED, SEA, TEAL, WHITE } from './palette';

const MAPLE = '#d09850';
const HORIZON = 346;
/** From the pier down: each row's height, wave length, water and foam. It is darkest where the ball meets the flippers. */
const SEA_ROWS = [
  [314, 22, MINT, WHITE],
  [296, 26, TEAL, CREAM],
  [274, 30, TEAL, MINT],
  [248, 34, SEA, MINT],
  [219, 38, DEEP, TEAL],
  [188, 42, '#042c38', SEA],
  [156, 42, DEEP, TEAL],
  [124, 42, SEA, MINT],
  [92, 42, TEAL, CREAM],
  [60, 42, MINT, WHITE],
] as const;
/** The right edge of the print, from a main flipper's pivot. */
const SHORE = points(-50, -90, 2, 14, 52, 110, 66, 216);

export function paintPlayfield(builder: SceneBuilder, parts: readonly PlacedPart[]): void {
  const { playfield, table } = builder;
  const pen = new Pen(playfield);
  const medallion = parts.find((part) => part.kind === 'toy' && part.model === 'medallion');
  const sun = medallion?.kind === 'toy' && medallion.y > HORIZON ? medallion : CENTRE;
  const dusk = clamp(Math.min(...partsOf(table, 'bumper').map(({ y }) => y)) - 70, 580, 700);
  const [flipper] = table.mainFlippers;
  const pivot = flipper ? toPlan(flipper.pivot) : { x: 88, y: 130 };
  const shore = SHORE.map(({ x, y }) => ({
    x: x + Math.abs(pivot.x),
    y: Math.min(HORIZON, y + pivot.y),
  }));
  const panel = rounded(symmetric([...shore, ...points(330, HORIZON + 14, 330, 1100)]), 16);
  pen.band(panel, 7, RED).inside(panel, () => {
    paintDay(pen, builder, sun, dusk);
    paintSea(pen, builder);
    paintNight(pen, builder, dusk);
  });
  pen.line(panel, 1.3);
  bareBorders(pen, builder, dusk);
  woodGrain(pen, TABLE_AREA, MAPLE);
  paintSurrounds(pen, parts);
}

/** Stamps each motif on the next bare place between two heights, while there are any. */
function scatter(
  pen: Pen,
  { layout }: SceneBuilder,
  motifs: readonly Motif[],
  from: number,
  to: number,
  room: number,
  reach = 240,
): void {
  const taken: Point[] = [];
  for (let step = 0; step < 500 && taken.length < motifs.length; step++) {
    const at = {
      x: reach * (2 * ((step * 0.755) % 1) - 1),
      y: from + (to - from) * ((step * 0.57) % 1),
    };
    if (taken.some((other) => distance(at, other) < 2.6 * room) || !layout.isFree(at, room))
      continue;
    // Taller than wide, to look right from the player's low view.
    pen.stamp(itemAt(motifs, taken.length), at, (at.x > 0 ? room : -room) / 20, room / 17);
    taken.push(at);
  }
}

function paintDay(pen: Pen, builder: SceneBuilder, sun: Point, dusk: number): void {
  pen.rays(sun, 620, 56, [CREAM, GOLD], 0.5);
  const sky = { left: -290, bottom: HORIZON, width: 580, height: dusk - HORIZON };
  pen.halftone(sky, 4.6, RED, (x, y) => (Math.hypot(0.72 * (x - sun.x), y - sun.y) - 115) / 270);
  bunting(pen, { x: -250, y: HORIZON + 128 }, { x: -80, y: HORIZON + 108 }, 9);
  pen.stamp(coaster, { x: -146, y: HORIZON }, 0.95, 1.12);
  pen
    .stamp(tent(TEAL), { x: 172, y: HORIZON }, 0.95, 1.3)
    .stamp(tent(RED), { x: 126, y: HORIZON }, 1.3, 1.65);
  scatter(
    pen,
    builder,
    [balloons, cloud, kite, cloud, gull, gull, cloud, gull, gull, gull],
    HORIZON + 100,
    dusk - 40,
    19,
    190,
  );
}

function paintSea(pen: Pen, builder: SceneBuilder): void {
  pen.fill(rectangle(0, HORIZON / 2, 700, HORIZON), MINT);
  for (let x = -200; x < 200; x += 10.3)
    pen.ink(rectangle(x, HORIZON - 13, 2.6, 24), '#6b3a16', 0.6);
  pen.ink(rectangle(0, HORIZON - 1, 700, 6), RED);
  for (const [row, [y, length, water, foam]] of SEA_ROWS.entries())
    waves(pen, y, length, (row % 2) / 2, water, foam);
  scatter(pen, builder, [fish(GOLD), fish(MINT), fish(ORANGE)], 165, 250, 14, 90);
  pen.stamp(starfish, { x: 0, y: 84 });
}

function paintNight(pen: Pen, builder: SceneBuilder, dusk: number): void {
  const night = `M-300 ${dusk}${'q20-26 40 0'.repeat(15)}V1100H-300Z`;
  pen.band(night, 7, WHITE).fill(night, '#042c38');
  pen.inside(night, () =>
    pen.halftone(
      { left: -290, bottom: dusk - 16, width: 580, height: 150 },
      5.5,
      SEA,
      (_, y) => (dusk + 150 - y) / 260,
    ),
  );
  scatter(pen, builder, [GOLD, RED, GOLD, MINT].map(firework), dusk + 20, 960, 21);
  const stars = Array.from(
    { length: 80 },
    (_, index): Motif =>
      () =>
        pen.ink(
          star(ORIGIN, index % 3 ? 13 : 19, index % 3 ? 5.5 : 8, 5),
          index % 2 ? GOLD : WHITE,
          1.5,
        ),
  );
  scatter(pen, builder, stars, dusk + 6, 980, 8, 280);
}

/** By day the print stops short of the cabinet's sides and of wooden walls, at a red line. */
function bareBorders(pen: Pen, { table }: SceneBuilder, dusk: number): void {
  const walls = partsOf(table, 'wall').filter((wall) => !wall.closed && wall.material === 'wood');
  const border = new Path2D(
    `M-285 0V1000M243 0V1000${walls.map((wall) => through(courseOf(wall, 12))).join('')}`,
  );
  pen.inside(`M-300 ${HORIZON}H300V${dusk - 14}H-300Z`, () => {
    pen.blended('source-atop', () => pen.band(border, 44, RED).line(border, 35));
    pen.blended('destination-out', () => pen.line(border, 33).fill('M243 0h60v1000h-60Z', INK));
  });
}

/** A frame of print under each part, which stands on it. */
function paintSurrounds(pen: Pen, parts: readonly PlacedPart[]): void {
  const targets = parts.flatMap((part) =>
    part.kind === 'drop-target' || part.kind === 'standup' ? lineOf(part) : [],
  );
  const banks = targets.map(({ from, to }) => through([from, to])).join('');
  pen.band(banks, 68, WHITE).band(banks, 62, DEEP);
  for (const part of parts) {
    if (part.kind === 'bumper')
      pen
        .ink(scalloped(part, part.radius + 14, 16, 5), WHITE)
        .rays(part, part.radius + 12, 16, [RED, GOLD]);
    if (part.kind === 'saucer')
      pen.ink(star(part, 36, 25, 12), GOLD).ink(regular(part, 23, 32), WHITE);
    if (part.kind === 'button') pen.ink(scalloped(part, 14, 12, 2.5), WHITE, 0.8);
  }
}
