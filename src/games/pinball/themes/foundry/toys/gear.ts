// A gear and its pinion. They idle, and race while what they show is running.
import { DEGREE } from '../../../../../sim/math';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { polar } from '../../../../../render/modelling/outlines';
import { rod } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import { DECK_HEIGHT } from '../../../view/dimensions';
import type { SceneBuilder } from '../../../view/scene-builder';
import { gear } from '../hardware';
import { BRASS, COPPER, STEEL } from '../palette';
import { readingOf } from './readings';

const GEARS = [
  { radius: 28, teeth: 13, finish: BRASS, offset: 0, way: 1 },
  { radius: 18, teeth: 8, finish: COPPER, offset: 41.5, way: -1 },
];
/** In teeth a second. Much faster, they would seem to turn backward. */
const PACE = { idle: 0.8, racing: 9 };
const LEAN = 0.75;

export function buildGears(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const reading = readingOf(builder.table, toy.shows);
  // Where a ball can roll they lie flush.
  const stands = builder.layout.isCovered(toy);
  const [height, yaw] = [stands ? DECK_HEIGHT + 26 : 0, toy.angle * DEGREE];
  for (const { radius, teeth, finish, offset, way } of GEARS) {
    const at = polar(toy, toy.x > 0 ? -offset : offset, yaw);
    const parts = new MeshBatch()
      .add(gear(radius, teeth, 5), { ...finish, shade: 1.3, metalness: 0.6 })
      .add(rod(4.5, 0, 8, 6), STEEL);
    const joint = builder.addMoving(parts, at, height);
    if (stands) builder.fixtures.add(rod(3, DECK_HEIGHT, height), STEEL, at);
    joint.scale.z = stands ? 1 : 0.07;
    let turned = 0;
    builder.animate((moment) => {
      turned +=
        builder.elapsed *
        (PACE.idle + PACE.racing * Math.min(1, reading(moment) + moment.show.strength));
      joint.rotation.set(stands ? LEAN : 0, 0, yaw);
      joint.rotateZ((way * 2 * Math.PI * turned) / teeth);
    });
  }
}
