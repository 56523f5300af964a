// A ramp is a riveted chute with lit arrows: it comes home on wires of steel from the left, and of copper from the right.
import { itemAt } from '../../../../../sim/data';
import { neon } from '../../../../../render/modelling/mesh-batch';
import { beside } from '../../../../../render/modelling/outlines';
import { loft, rod, wire } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import { buildRamp, every, type Trough } from '../../../view/parts/ramp';
import type { SceneBuilder } from '../../../view/scene-builder';
import { rivet } from '../hardware';
import { BRASS, COPPER, FIRE, IRON, SOOT, STEEL } from '../palette';

const ARROWS = { spacing: 26, halfWidth: 10, length: 9, lamps: 4 };
/** A chute hides what is under it, so it ends sooner than a clear one would. */
const LONGEST_CHUTE = 330;

export function buildChute(builder: SceneBuilder, ramp: PartOf<'ramp'>): void {
  const metal = itemAt(ramp.points, 0)[0] < 0 ? STEEL : COPPER;
  buildRamp(builder, ramp, {
    wire: metal,
    longestTrough: LONGEST_CHUTE,
    buildTrough: (_, { colour = FIRE }, trough) => buildSheet(builder, trough, colour),
  });
}

function buildSheet(builder: SceneBuilder, { course, lines, lamp }: Trough, colour: string): void {
  const { fixtures, lighting, layout, coarseness } = builder;
  const sheet = { ...STEEL, shade: 0.62, metalness: 0.88, roughness: 0.28 };
  fixtures.add(loft(lines), sheet).add(loft(lines.toReversed()), sheet);
  for (const edge of [itemAt(lines, 0), itemAt(lines, lines.length - 1)]) {
    fixtures.add(wire(edge, 1.7, edge.length), { ...STEEL, shade: 1.8 });
    for (const at of every(edge, 110))
      if (layout.isCovered(at)) fixtures.add(rod(2.2, 0, at.height), IRON, at);
  }
  for (const side of [-1, 1])
    for (const at of every(beside(course, 13 * side), ARROWS.spacing * coarseness))
      fixtures.add(rivet(1.7), BRASS, at, at.height + 0.5);
  const chasers = Array.from({ length: ARROWS.lamps }, (_, place) =>
    lighting.lamp(
      (moment) =>
        0.55 + moment.chase(place / ARROWS.lamps, 0.9) + 2 * moment.flash('rampEnter', 1.3),
    ),
  );
  const [left, right] = [beside(course, -ARROWS.halfWidth), beside(course, ARROWS.halfWidth)];
  for (const [count, at] of every(course, ARROWS.spacing * coarseness).entries()) {
    const tip = course.find(({ travel }) => travel >= at.travel + ARROWS.length);
    if (!tip) continue;
    const arrow = [itemAt(left, course.indexOf(at)), tip, itemAt(right, course.indexOf(at))];
    fixtures.add(wire(arrow, 2.8, 2, 4).translate(0, 0, -0.6), SOOT);
    fixtures.add(
      wire(arrow, 1.4, 2, 4).translate(0, 0, 1.5),
      neon(colour, 2.6, chasers[count % ARROWS.lamps]),
    );
  }
  for (const at of every(course, 90 * coarseness))
    lighting.pool(at, { colour, radius: 85, strength: 2.5, lamp });
}
