// Gaps that are so nearly a ball's width that a ball would wedge in them.
import { along, direction, distance, type Point } from '../../../../sim/math';
import { nearestOnSegment } from '../../../../sim/shapes';
import { BALL_RADIUS } from '../table/cabinet';
import { middleOf } from '../table/units';
import type { Barrier } from './barriers';
import { describePart, fault, SAME_PLACE, type Fault } from './fault';
import type { OpenArea } from './open-area';

/** In millimetres. The ball is 27. */
const JAMS = { from: 26, to: 28 };
/** Sides that close in on each other more steeply than this allows for turn a ball back. */
const SLACK = 0.02;
/** Only a heap of parts on one spot has more neighbours. */
const MOST_PAIRS = 1_000_000;

/** The middle and the width of the narrowest place between two, if they do not cross. */
function pinchOf(first: Barrier, second: Barrier): { middle: Point; width: number } {
  const spans = [
    ...[first.from, first.to].map((from) => ({
      from,
      to: nearestOnSegment(second.from, second.to, from),
    })),
    ...[second.from, second.to].map((to) => ({
      from: nearestOnSegment(first.from, first.to, to),
      to,
    })),
  ];
  const { from, to } = spans.reduce((best, span) =>
    distance(span.from, span.to) < distance(best.from, best.to) ? span : best,
  );
  const width = distance(from, to) - first.radius - second.radius;
  return { middle: along(from, direction(from, to), first.radius + width / 2), width };
}

export function findGaps(area: OpenArea): Fault[] {
  const { barriers } = area;
  const faults: Fault[] = [];
  let pairs = 0;
  for (const first of barriers.all) {
    const neighbours = new Set(
      [first.from, middleOf(first), first.to].flatMap((at) => barriers.near(at)),
    );
    if ((pairs += neighbours.size) > MOST_PAIRS) break;
    for (const second of neighbours) {
      // A flipper opens its gap when it moves.
      if (first.part?.kind === 'flipper' || second.part?.kind === 'flipper') continue;
      if (first.part?.kind === 'diverter' && first.part === second.part) continue;
      const { middle, width } = pinchOf(first, second);
      if (!(width > JAMS.from && width < JAMS.to)) continue;
      if (faults.some((found) => distance(found, middle) < 2 * SAME_PLACE)) continue;
      if (barriers.overlapping(middle, width / 2 - SLACK) || !area.comesNear(middle)) continue;
      const sides = `${describePart(first.part)} and ${describePart(second.part)}`;
      const advice = `Make it wider than ${JAMS.to} mm, or narrower than ${JAMS.from}.`;
      faults.push(
        fault(
          'gap',
          middle,
          `The ${2 * BALL_RADIUS} mm ball jams in the gap of ${width.toFixed(1)} mm between ${sides}. ${advice}`,
        ),
      );
    }
  }
  return faults;
}
