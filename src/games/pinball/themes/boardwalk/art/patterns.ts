// Borders and grounds that run to any length.
import { itemAt } from '../../../../../sim/data';
import { distance, lerp, type Point } from '../../../../../sim/math';
import { between, seeded } from '../../../../../sim/random';
import type { Area } from '../../../../../render/modelling/canvas-painter';
import { angleOf } from '../../../../../render/modelling/outlines';
import { GOLD, RED, TEAL, WHITE } from '../palette';
import { rectangle, through, type Pen } from './pen';

export function stripes(pen: Pen, colour: string, width: number): void {
  pen.flood(WHITE);
  for (let stripe = -12; stripe <= 12; stripe++)
    pen.ink(rectangle(2 * stripe * width, 0, width, 900), colour, 0.7);
}

export function bunting(pen: Pen, from: Point, to: Point, sag: number, drop = 15): void {
  const flags = Math.round(distance(from, to) / drop);
  const cord = Array.from({ length: flags + 1 }, (_, knot) => {
    const share = knot / flags;
    const y = lerp(from.y, to.y, share) - 4 * sag * share * (1 - share);
    return { x: lerp(from.x, to.x, share), y };
  });
  for (let flag = 0; flag < flags; flag++) {
    const [left, right] = [itemAt(cord, flag), itemAt(cord, flag + 1)];
    const tip = { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 - 1.15 * drop };
    pen.ink([left, right, tip], itemAt([RED, WHITE, TEAL, GOLD], flag % 4), 0.9);
  }
  pen.line(through(cord), 1.3);
}

/** An awning's scallops, which hang on the left of the way from one point to the other. */
export function awning(pen: Pen, from: Point, to: Point, drop: number): void {
  const length = distance(from, to);
  const count = Math.round(length / 15);
  pen.painter.at(from, angleOf(from, to), () => {
    for (let lobe = 0; lobe < count; lobe++)
      pen.ink(
        rectangle(((lobe + 0.5) * length) / count, 0, length / count, 2 * drop, 7.5),
        lobe % 2 ? WHITE : RED,
        0.9,
      );
  });
}

/** A row of curling waves across the table, and the water below it. `shift` is in waves. */
export function waves(
  pen: Pen,
  y: number,
  length: number,
  shift: number,
  water: string,
  foam: string,
): void {
  const curl = 'c35 0 35 42 72 42q18 0 20-14c-22 8-22-28 8-28';
  const scale = length / 100;
  const crest = `M0 0${curl.repeat(Math.ceil(720 / length))}`;
  const body = new Path2D(`${crest}v${-70 / scale}H0Z`);
  pen.stamp(
    () => {
      pen.fill(body, water).inside(body, () => {
        pen.line(crest, 13, foam).stamp(() => pen.line(crest, 0.6 / scale, foam), { x: 0, y: -20 });
      });
      pen.line(crest, 1.5 / scale);
    },
    { x: -330 - shift * length, y },
    scale,
  );
}

/** Its grain runs along y. It goes under whatever is painted there already. */
export function woodGrain(pen: Pen, { left, bottom, width, height }: Area, colour: string): void {
  const random = seeded(7);
  pen.blended('destination-over', () => {
    for (let streak = 0; streak < (width * height) / 700; streak++) {
      const start = `${between(random, left, left + width)} ${between(random, bottom - 200, bottom + height)}`;
      const course = `${between(random, -6, 6)} 120 ${between(random, -3, 3)} ${between(random, 160, 380)}`;
      pen.line(
        `M${start}q${course}`,
        between(random, 0.3, 1.8),
        streak % 3 ? '#4c1c0440' : '#ffd89020',
      );
    }
    pen.flood(colour);
  });
}
