// What gates and spinners have in common: a plate that hangs from a wire arch across a lane.
import type { Object3D } from 'three';
import { around } from '../../../../render/modelling/canvas-painter';
import { MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { angleOf, ORIGIN, points, roundedBox } from '../../../../render/modelling/outlines';
import { slab, upright } from '../../../../render/modelling/solids';
import { middleOf, type Line } from '../../rules/table/units';
import { wireArch } from '../fittings';
import type { SceneBuilder } from '../scene-builder';

const AXLE_HEIGHT = 30;
const ARCH = points(
  -0.5,
  0,
  -0.5,
  24,
  -0.42,
  AXLE_HEIGHT,
  0,
  AXLE_HEIGHT,
  0.42,
  AXLE_HEIGHT,
  0.5,
  24,
  0.5,
  0,
);

/** `drop` is how far its middle is below the axle. */
export function plate(width: number, height: number, finish: Finish, drop: number): MeshBatch {
  const outline = roundedBox(around(ORIGIN, Math.max(8, width), height), 3);
  return new MeshBatch().add(upright(slab(outline, -0.8, 0.8, 0.4)), finish, ORIGIN, -drop);
}

/** The part turns about its x axis. */
export function hang(builder: SceneBuilder, line: Line, part: MeshBatch): Object3D {
  builder.fixtures.add(wireArch(line, ARCH), builder.finishes.wire);
  const joint = builder.addMoving(part, middleOf(line), AXLE_HEIGHT);
  joint.rotation.z = angleOf(line.from, line.to);
  return joint;
}
