// A rocket that fires on a launch, a mission, or the shot that it shows.
import { SphereGeometry } from 'three';
import { DEGREE, TAU } from '../../../../../sim/math';
import { MeshBatch, neon } from '../../../../../render/modelling/mesh-batch';
import { points } from '../../../../../render/modelling/outlines';
import { lathe, rod, slab, torus, upright } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import type { Moment } from '../../../view/moment';
import type { SceneBuilder } from '../../../view/scene-builder';
import { CYAN, ORANGE } from '../palette';

const HEIGHT = 72;
const SCALE = 0.85;
const LEAN = -0.75;

export function buildRocket(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const { bat, brass, chrome } = builder.finishes;
  const paint = { colour: toy.colour ?? '#f0173c', roughness: 0.2 };
  const thrust = (moment: Moment): number =>
    Math.max(
      moment.flash('launch', 1.5),
      moment.made(toy.shows, 1.8),
      moment.flash('missionStart', 2.6),
      moment.flash('missionDone', 2),
    );
  const lamp = builder.lighting.lamp(
    (moment) => 0.2 + 0.06 * moment.pulse(2.7) + 1.5 * thrust(moment),
  );
  const fin = points(8, -28, 25, -42, 24, -22, 11, -2);
  const parts = new MeshBatch()
    .add(lathe([0, -30, 8.4, -30, 13, -12, 14, 6, 11.2, 22]), { ...bat, shade: 1 })
    .add(lathe([11.2, 22, 6.6, 36, 0, 48]), paint)
    .add(torus(11.5, 1.2, 22), brass)
    .add(lathe([9.6, -39, 6, -30]), brass)
    .add(lathe([0, -62, 5, -50, 7.2, -38]), neon('#ff8018', 7, lamp))
    .add(upright(torus(5.2, 1.3)), chrome, { x: 0, y: -13.4 }, 7)
    .add(new SphereGeometry(4.8, 12, 8), neon(CYAN, 1), { x: 0, y: -11.6 }, 7);
  for (const turn of [0.08, 0.42, 0.75])
    parts.add(upright(slab(fin, -1.2, 1.2, 0.7)).rotateZ(turn * TAU), paint);
  const joint = builder.addMoving(parts, toy, HEIGHT);
  joint.rotation.set(LEAN, 0, toy.angle * DEGREE - 0.3);
  joint.scale.setScalar(SCALE);
  builder.castAtRest(parts, joint);
  if (builder.layout.isCovered(toy)) builder.fixtures.add(rod(1.8, 0, HEIGHT), chrome, toy);
  builder.lighting.pool(
    { x: toy.x - 10, y: toy.y - 40 },
    { colour: ORANGE, radius: 90, strength: 3, lamp },
  );
  builder.animate((moment) => {
    const push = thrust(moment);
    joint.position.z = HEIGHT + 8 * push;
    joint.rotation.x = LEAN + 0.05 * push * Math.sin(moment.time * 55);
  });
}
