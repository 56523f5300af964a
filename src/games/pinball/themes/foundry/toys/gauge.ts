// A pressure gauge on a standpipe. Its dial is modelled, not painted, so it looks the same in any theme.
import { RingGeometry } from 'three';
import { clamp, DEGREE, lerp } from '../../../../../sim/math';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { ORIGIN, points } from '../../../../../render/modelling/outlines';
import { flat, lathe, rod, type RaisedPoint } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import type { Level } from '../../../view/insert-levels';
import type { SceneBuilder } from '../../../view/scene-builder';
import { rivet } from '../hardware';
import { BRASS, COPPER } from '../palette';
import { readingOf } from './readings';

/** The needle's angle when it reads nothing, and when it reads all. */
const SWEEP = { from: 3.85, to: -0.7 };
const MARKS = 13;
const LEAN = 0.85;
const HEIGHT = 52;
const BLACK = { colour: '#100804', roughness: 1 };

export function buildGauge(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const stands = builder.layout.isCovered(toy);
  if (stands)
    builder.fixtures
      .add(rod(4, 0, HEIGHT - 6), COPPER, toy)
      .add(lathe([9, 16, 9, 19, 4, 21], 8), BRASS, toy);
  // Where a ball can roll it lies flush.
  buildDial(
    builder,
    { x: toy.x, y: toy.y, height: stands ? HEIGHT : 0.1 },
    toy.angle * DEGREE,
    readingOf(builder.table, toy.shows),
  );
}

export function buildDial(
  builder: SceneBuilder,
  at: RaisedPoint,
  yaw: number,
  reading: Level,
): void {
  const face = new MeshBatch()
    .add(lathe([0, -7, 18, -7, 18, 2, 16.5, 3, 15.4, 0]), BRASS)
    .add(lathe([15.5, 0.3, 0, 0.3]), { colour: '#e8b868', shade: 0.45, glow: 0.6, roughness: 0.9 })
    .add(new RingGeometry(9, 14, 6, 1, SWEEP.to, 1.1).translate(0, 0, 0.7), {
      colour: '#d02008',
      roughness: 0.9,
    });
  for (let mark = 0; mark < MARKS; mark++)
    face.add(
      flat(
        points(mark % 3 ? 11.5 : 9.5, -0.5, 14, -0.5, 14, 0.5, mark % 3 ? 11.5 : 9.5, 0.5),
        1,
      ).rotateZ(lerp(SWEEP.from, SWEEP.to, mark / (MARKS - 1))),
      BLACK,
    );
  const hand = new MeshBatch()
    .add(flat(points(-4, -1.4, 13, 0, -4, 1.4), 1.6), BLACK)
    .add(rivet(2.4), BLACK, ORIGIN, 1.4);
  const [dial, needle] = [
    builder.addMoving(face, at, at.height),
    builder.addMoving(hand, at, at.height),
  ];
  const isFlush = at.height < 1;
  dial.rotation.set(isFlush ? 0 : LEAN, 0, yaw);
  dial.scale.z = needle.scale.z = isFlush ? 0.25 : 1;
  let shown = 0;
  builder.animate((moment) => {
    shown = lerp(
      shown,
      clamp(reading(moment), 0, 1),
      builder.elapsed > 0 ? 1 - Math.exp(-9 * builder.elapsed) : 1,
    );
    const tremble = 0.06 * (0.3 + shown) * Math.sin(moment.time * 23);
    needle.quaternion.copy(dial.quaternion);
    needle.rotateZ(lerp(SWEEP.from, SWEEP.to, 0.08 + 0.9 * shown) + tremble);
  });
}
