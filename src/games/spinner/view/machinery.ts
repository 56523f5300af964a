// The gears and pipes behind the tank. The gears turn with the blob.
import { TAU, type Point } from '../../../sim/math';
import { mirrored, points, polar } from '../../../render/modelling/outlines';
import { raised, wire } from '../../../render/modelling/solids';
import { gearWheel, pitchRadius, ring } from './brasswork';
import { BRASS, BRONZE, COPPER } from './palette';
import { blobAngle, SEABED, TANK_DEPTH, type SceneBuilder } from './scene-builder';

const TRAIN = { large: 20, small: 12, z: -TANK_DEPTH + 2.2, ratio: 1.5, creep: 0.06 };
/** Each train's large wheel, and the direction from it to the small one. */
const TRAINS: readonly (Point & { toSmall: number })[] = [
  { x: 11.55, y: 4.4, toSmall: -TAU / 4 + TAU / 20 },
  { x: -11.55, y: -3.4, toSmall: TAU / 4 + TAU / 20 },
];
const PIPE = points(9.2, -5.9, 10.5, -5.9, 11.2, -6.1, 11.5, -6.9, 11.5, -8.5, 11.5, SEABED);

export function buildMachinery(builder: SceneBuilder): void {
  for (const train of TRAINS) buildTrain(builder, train);
  for (const side of [-1, 1]) {
    builder.fixtures.add(wire(raised(mirrored(PIPE, side), -0.6), 0.3, 24, 12), COPPER);
    for (const y of [-7.2, -9]) {
      builder.fixtures.add(ring(0.33, 0.12).rotateX(TAU / 4), BRASS, { x: side * 11.5, y }, -0.6);
    }
  }
}

function buildTrain(builder: SceneBuilder, train: (typeof TRAINS)[number]): void {
  const { large, small, z } = TRAIN;
  const smallAt = polar(train, pitchRadius(large) + pitchRadius(small), train.toSmall);
  const largeWheel = builder.addMesh(gearWheel(large, 6, COPPER), train, z);
  const smallWheel = builder.addMesh(gearWheel(small, 5, BRASS), smallAt, z);
  for (const axle of [train, smallAt]) {
    const anchor = { x: Math.sign(axle.x) * 9, y: axle.y, height: -TANK_DEPTH - 0.3 };
    const bracket = [{ ...axle, height: z }, { ...axle, height: z - 1.2 }, anchor];
    builder.fixtures.add(wire(bracket, 0.22, 10, 8), BRONZE);
  }
  builder.animate((moment) => {
    const turn = blobAngle(moment) * TRAIN.ratio + moment.time * TRAIN.creep;
    largeWheel.rotation.z = train.toSmall + turn;
    // Half a tooth round, so that a gap meets the large wheel's tooth.
    smallWheel.rotation.z = train.toSmall + Math.PI + Math.PI / small - (turn * large) / small;
  });
}
