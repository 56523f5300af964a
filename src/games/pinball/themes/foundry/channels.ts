// Molten iron runs down the playfield in channels, which find their own way between the parts.
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';
import { between, seeded } from '../../../../sim/random';
import { around, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { beside, polar, regular, rounded } from '../../../../render/modelling/outlines';
import type { Layout } from '../../view/layout/layout';
import { plate, spacedAlong, stud } from './art/metalwork';
import { AMBER, EMBER, FIRE, INK } from './palette';

export interface Channel {
  course: Point[];
  width: number;
}

const GRID = { across: 8, along: 24, columns: 61, widestStep: 4 };
/** The room that a channel would like, and what a turn costs against a millimetre of that. */
const WANTED = { room: 16, turnCost: 0.9 };

/** The way from one place down to another that has the most room, and keeps away from the `others`. */
export function routeChannel(
  layout: Layout,
  from: Point,
  to: Point,
  others: readonly Channel[],
): Point[] {
  const rows = Math.max(2, Math.round((from.y - to.y) / GRID.along));
  const xOf = (column: number): number => (column - (GRID.columns - 1) / 2) * GRID.across;
  const placeOf = (row: number, column: number): Point => ({
    x: xOf(column),
    y: from.y + ((to.y - from.y) * row) / rows,
  });
  const taken = others.flatMap(({ course }) => course);
  let ways = Array.from({ length: GRID.columns }, (_, column) => ({
    cost: 5 * Math.abs(xOf(column) - from.x),
    course: [from],
  }));
  for (let row = 1; row <= rows; row++) {
    const before = ways;
    const near = taken.filter(({ y }) => Math.abs(y - placeOf(row, 0).y) < GRID.along);
    ways = before.map((_, column) => {
      const at = placeOf(row, column);
      const room = layout.isCovered(at) ? -20 : clamp(layout.roomAt(at), -10, WANTED.room);
      const crowding = near.some(({ x }) => Math.abs(x - at.x) < 70) ? 12 : 0;
      // A slow wave, so that it winds even across a bare table.
      const stray = Math.abs(at.x - to.x - 45 * Math.sin(at.y / 60)) / 25;
      let best = { cost: Infinity, course: [from] };
      for (let step = -GRID.widestStep; step <= GRID.widestStep; step++) {
        const way = before[column + step];
        const cost = (way?.cost ?? Infinity) + WANTED.turnCost * step * step;
        if (way && cost < best.cost) best = { cost, course: way.course };
      }
      return { cost: best.cost - room + crowding + stray, course: [...best.course, at] };
    });
  }
  const { course } = itemAt(
    ways,
    clamp(Math.round(to.x / GRID.across + (GRID.columns - 1) / 2), 0, GRID.columns - 1),
  );
  const eased = course.map((at, step) => ({
    x: ((course[step - 1] ?? at).x + 2 * at.x + (course[step + 1] ?? at).x) / 4,
    y: at.y,
  }));
  return rounded(eased, GRID.along, false);
}

export function paintChannel(painter: CanvasPainter, { course, width }: Channel): void {
  const random = seeded(9);
  painter
    .line(course)
    .stroke('#000000aa', width + 14)
    .stroke('#665c54', width + 9.5)
    .stroke('#2a0e06', width + 2.5)
    .stroke(EMBER, width)
    .stroke(FIRE, width * 0.72)
    .stroke(AMBER, width * 0.3);
  for (const at of spacedAlong(course, 4)) {
    const aside = between(random, -0.44, 0.44);
    const from = polar(at, aside * width, at.heading + Math.PI / 2);
    painter
      .line([from, polar(from, between(random, 2, 8), at.heading)])
      .stroke(Math.abs(aside) > 0.24 ? '#6a1202' : '#ffd810', between(random, 0.6, 1.6));
  }
  for (const side of [-1, 1])
    for (const at of spacedAlong(beside(course, side * (width / 2 + 3)), 11))
      stud(painter, at, 1.2);
  for (const end of [0, -1].flatMap((place) => course.at(place) ?? []))
    paintWell(painter, end, width + 1);
}

/** The iron wells up from a grate, and drains through another. */
function paintWell(painter: CanvasPainter, at: Point, radius: number): void {
  plate(painter, regular(at, radius + 5, 8), 'iron');
  painter
    .circle(at, radius)
    .fill(painter.radial(at, radius, AMBER, FIRE, EMBER))
    .stroke(INK, 1.5);
  for (const bar of [-0.5, 0, 0.5])
    painter.box(around({ x: at.x + bar * radius, y: at.y }, 2, 1.8 * radius)).fill(INK);
}
