// The hub with its flywheel, and the gears and pipes behind the tank, which turn with the blob.
import { TAU, type Point } from '../../../sim/math';
import { mirrored, ORIGIN, points, polar, regular } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { raised, slab, lathe, wire } from '../../../render/modelling/solids';
import { HUB, RADIUS } from '../rules/tank';
import { disc, dome, gearWheel, pitchRadius, ring, toothed } from './brasswork';
import { AQUA, BRASS, BRONZE, COPPER, ENAMEL, lens } from './palette';
import { blobAngle, SEABED, TANK_DEPTH, type SceneBuilder } from './scene-builder';

const FLYWHEEL = { teeth: 18, z: -1.6 };
const HANDLE = [0.13, 0.4, 0.07, 0.62, 0.06, 0.8, 0.12, 0.98, 0.1, 1.1, 0, 1.16];
const TRAIN = { large: 20, small: 12, z: -TANK_DEPTH + 2.2, ratio: 1.5, creep: 0.06 };
/** Each train's large wheel, and the direction from it to the small one. */
const TRAINS: readonly (Point & { toSmall: number })[] = [
  { x: 11.55, y: 4.4, toSmall: -TAU / 4 + TAU / 20 },
  { x: -11.55, y: -3.4, toSmall: TAU / 4 + TAU / 20 },
];
const PIPE = points(9.2, -5.9, 10.5, -5.9, 11.2, -6.1, 11.5, -6.9, 11.5, -8.5, 11.5, SEABED);

export function buildMachinery(builder: SceneBuilder): void {
  buildHub(builder);
  for (const train of TRAINS) buildTrain(builder, train);
  for (const side of [-1, 1]) {
    builder.fixtures.add(wire(raised(mirrored(PIPE, side), -0.6), 0.3, 24, 12), COPPER);
    for (const y of [-7.2, -9]) {
      builder.fixtures.add(ring(0.33, 0.12).rotateX(TAU / 4), BRASS, { x: side * 11.5, y }, -0.6);
    }
  }
}

/** Only the boss is in the plane of play, and it is the size of a bubble, as it collides. */
function buildHub(builder: SceneBuilder): void {
  const lamp = builder.lighting.lamp((moment) =>
    moment.state.outcome
      ? 0.1
      : 0.8 + 0.25 * Math.abs(moment.state.blob.spin) + 2 * moment.flash('cleared', 1.5),
  );
  // Dark, with a small white jewel, so that it is not taken for a bubble of any colour.
  const boss = new MeshBatch()
    .add(slab(toothed(RADIUS + 0.05, 12, 0.14), -0.2, 0.2, 0.03), { ...BRASS, shade: 1.6 })
    .add(disc(0.37, 0.2, 0.26), ENAMEL)
    .add(dome(0.13), lens('#d8ffff', 5, lamp), ORIGIN, 0.26)
    .add(disc(0.3, -TANK_DEPTH, 0), COPPER);
  // A helm's handles, behind the play, which show between the nearest bubbles.
  for (let handle = 0; handle < 6; handle++) {
    boss.add(
      lathe(HANDLE, 10)
        .rotateX(TAU / 4)
        .rotateZ((handle * TAU) / 6),
      BRASS,
      ORIGIN,
      -0.1,
    );
  }
  const flywheel = gearWheel(FLYWHEEL.teeth, 6, { ...COPPER, shade: 0.45 });
  for (const stud of regular(ORIGIN, 1.88, 6))
    flywheel.add(dome(0.07), lens(AQUA, 0.5, lamp), stud, 0.2);
  const turning = [builder.addMesh(boss, HUB), builder.addMesh(flywheel, HUB, FLYWHEEL.z)];
  builder.fixtures.add(disc(0.9, -TANK_DEPTH, -TANK_DEPTH + 0.4), BRONZE, HUB);
  builder.lighting.pool(HUB, { colour: '#ffffff', radius: 1.6, strength: 0.25, lamp });
  builder.lighting.glare(HUB, 0.7, { colour: AQUA, radius: 0.9, strength: 0.6, lamp });
  builder.animate((moment) => {
    for (const mesh of turning) mesh.rotation.z = blobAngle(moment);
  });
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
