// The crucible's parts, about the middle of its axle. It pours toward -y.
import { Vector3, type BufferGeometry } from 'three';
import { TAU } from '../../../../../sim/math';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import {
  angleOf,
  ORIGIN,
  points,
  regular,
  symmetric,
} from '../../../../../render/modelling/outlines';
import { lathe, reshape, rod, slab, upright, wire } from '../../../../../render/modelling/solids';
import { SIDES } from '../../../rules/table/cabinet';
import { gear, hot, pathOf, rivet } from '../hardware';
import { BRASS, IRON, RED_LEAD, SOOT, STEEL } from '../palette';

/** Its trestles lean out from their feet, so that it can stand on a small island. */
export const FRAME = { halfSpan: 68, feet: 48, axle: 60 };
export const MELT_HEIGHT = 27;
export const LIP = new Vector3(0, -70, 33);
const SIDES_OF_POT = 32;

/** Turns a part that is built along z to lie along the axle. */
function onAxle(geometry: BufferGeometry, x: number): BufferGeometry {
  return geometry.rotateY(TAU / 4).translate(x, 0, 0);
}

/** The trunnions, on two trestles unless it hangs. */
export function frameParts(stands: boolean): MeshBatch {
  const { halfSpan, feet, axle } = FRAME;
  const parts = new MeshBatch();
  const trestle = symmetric(points(0.01, 11, 10, 6, 30, 7 - axle, 30, -axle));
  const window = points(-16, 11 - axle, 16, 11 - axle, 0, -16);
  for (const side of SIDES) {
    const x = side * halfSpan;
    if (stands)
      parts.add(
        reshape(
          upright(slab(trestle, -4.5, 4.5, 1.2, [window])).rotateZ(TAU / 4),
          (point) => (point.x += (side * (halfSpan - feet) * point.z) / axle),
        ),
        RED_LEAD,
        {
          x,
          y: 0,
        },
      );
    parts
      .add(onAxle(rod(6, -14, 14), x - 4 * side), STEEL)
      .add(onAxle(lathe([0, -4, 12, -4, 12, 4, 0, 4], 8), x - 11 * side), BRASS);
  }
  return parts;
}

export function driveGear(): MeshBatch {
  return new MeshBatch().add(onAxle(gear(30, 14, 5), FRAME.halfSpan + 6), BRASS);
}

export function potParts(): MeshBatch {
  // prettier-ignore
  const shell = [0, -48, 18, -46, 32, -40, 41, -29, 47, -15, 52, 12, 53, 24, 58, 26, 58, 32, 54, 34, 49, 33, 48, 30];
  const parts = new MeshBatch()
    .add(lathe(shell, SIDES_OF_POT), { colour: '#787274', metalness: 0.35, roughness: 0.26 })
    .add(lathe([49, -1, 52.5, -1, 54.5, 9, 51, 9], SIDES_OF_POT), { ...BRASS, metalness: 0.7 })
    .add(slab(points(-15, -49, -7, -70, 7, -70, 15, -49), 23, 33, 2), IRON);
  for (const at of regular(ORIGIN, 53.6, 22)) {
    parts.add(
      rivet(2.4)
        .rotateY(TAU / 4)
        .rotateZ(angleOf(ORIGIN, at)),
      SOOT,
      at,
      4,
    );
    parts.add(rivet(2), BRASS, at, 33.6);
  }
  return parts;
}

/** The iron in it, the lining that it heats, and the cracks in its belly. */
export function meltParts(lamp: number): MeshBatch {
  const parts = new MeshBatch()
    .add(lathe([47, MELT_HEIGHT, 0, MELT_HEIGHT], SIDES_OF_POT), hot(1, lamp))
    .add(lathe([49, 33.2, 46.5, MELT_HEIGHT], SIDES_OF_POT), hot(0.55, lamp))
    .add(slab(points(-9, -43, -3.5, -71, 3.5, -71, 9, -43), 27, 34.4), hot(1.15, lamp));
  for (let crack = 0; crack < TAU; crack += TAU / 16)
    parts.add(
      wire(pathOf(38, 0, -33, 44, 0, -22, 48, 0, -9), 1.5, 3, 4).rotateZ(crack),
      hot(1, lamp),
    );
  return parts;
}
