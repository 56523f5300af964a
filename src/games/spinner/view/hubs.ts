// Each hub with its flywheel, the motor that may drive it, and the bob that shows where the weight is.
import { MathUtils } from 'three';
import { distance, TAU, type Point } from '../../../sim/math';
import { angleOf, ORIGIN, points, polar, regular } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { showIf } from '../../../render/modelling/show-if';
import { slab, lathe } from '../../../render/modelling/solids';
import type { Blob } from '../rules/blob';
import { RADIUS } from '../rules/tank';
import { disc, dome, gearWheel, pitchRadius, ring, toothed } from './brasswork';
import { AMBER, AQUA, BRASS, BRONZE, COPPER, ENAMEL, lens } from './palette';
import { blobAngle, TANK_DEPTH, type SceneBuilder } from './scene-builder';

const FLYWHEEL = { teeth: 18, z: -1.9 };
const PINION_TEETH = 8;
const HANDLE = [0.13, 0.4, 0.07, 0.62, 0.06, 0.8, 0.12, 0.98, 0.1, 1.1, 0, 1.16];
/** It shows fully once the weight has this lever, in bubbles times their distance. */
const BOB = { z: -2.5, length: 7.4, fullMoment: 4, easing: 9 };

export function buildHubs(builder: SceneBuilder): void {
  const [first, second] = builder.blobs;
  const lamp = builder.lighting.lamp((moment) =>
    moment.state.outcome === 'lost'
      ? 0.1
      : 0.8 +
        0.25 * Math.abs(moment.state.blobs[0].spin) +
        2 * (moment.flash('cleared', 1.5) + moment.flash('solved', 1.5)),
  );
  // Geared flywheels are as large as they must be to meet, and the second is half a tooth round.
  const teeth = second
    ? distance(first, second) / pitchRadius(1) / (1 + 1 / Math.abs(second.gearing))
    : FLYWHEEL.teeth;
  buildHub(builder, first, lamp, Math.round(teeth), second ? angleOf(first, second) : 0);
  if (second) {
    const ownTeeth = Math.round(teeth / Math.abs(second.gearing));
    buildHub(builder, second, lamp, ownTeeth, angleOf(second, first) + Math.PI / ownTeeth);
  } else buildBob(builder, first);
  if (builder.mode.layout.motor !== 0) buildMotor(builder, first, Math.round(teeth));
}

/** Only the boss is in the plane of play, and it is the size of a bubble, as it collides. */
function buildHub(
  builder: SceneBuilder,
  blob: Blob,
  lamp: number,
  teeth: number,
  firstTooth: number,
): void {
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
  const flywheel = gearWheel(teeth, 6, { ...COPPER, shade: 0.45 });
  for (const stud of regular(ORIGIN, 0.84 * pitchRadius(teeth), 6))
    flywheel.add(dome(0.07), lens(AQUA, 0.5, lamp), stud, 0.2);
  const bossMesh = builder.addMesh(boss, blob);
  const wheelMesh = builder.addMesh(flywheel, blob, FLYWHEEL.z);
  builder.fixtures.add(disc(0.9, -TANK_DEPTH, -TANK_DEPTH + 0.4), BRONZE, blob);
  builder.lighting.pool(blob, { colour: '#ffffff', radius: 1.6, strength: 0.25, lamp });
  builder.lighting.glare(blob, 0.7, { colour: AQUA, radius: 0.9, strength: 0.6, lamp });
  builder.animate((moment) => {
    bossMesh.rotation.z = blobAngle(moment) * blob.gearing;
    wheelMesh.rotation.z = bossMesh.rotation.z + firstTooth;
  });
}

/** A finned drum on the back pane, whose pinion drives the flywheel from below. */
function buildMotor(builder: SceneBuilder, hub: Point, teeth: number): void {
  const at = polar(hub, pitchRadius(teeth) + pitchRadius(PINION_TEETH), -TAU / 4);
  builder.fixtures.add(disc(1.3, -TANK_DEPTH, FLYWHEEL.z - 0.5), BRONZE, at);
  for (const z of [0.6, 1.3, 2]) builder.fixtures.add(ring(1.35, 0.1), COPPER, at, FLYWHEEL.z - z);
  const pinion = new MeshBatch().add(
    slab(toothed(pitchRadius(PINION_TEETH) + 0.17, PINION_TEETH, 0.38), -0.2, 0.2, 0.06),
    BRASS,
  );
  for (const stud of regular(ORIGIN, 0.45, 3)) pinion.add(dome(0.12), lens(AMBER, 1.6), stud, 0.2);
  const mesh = builder.addMesh(pinion, at, FLYWHEEL.z);
  builder.animate((moment) => (mesh.rotation.z = (-blobAngle(moment) * teeth) / PINION_TEETH));
}

/** Under gravity an arm points from the hub through the centre of mass, so the blob can be seen for the pendulum that it is. */
function buildBob(builder: SceneBuilder, hub: Point): void {
  const length = BOB.length - Math.hypot(hub.x, hub.y);
  const tip = { x: length, y: 0 };
  const arm = new MeshBatch()
    .add(slab(points(0, -0.1, length, -0.05, length, 0.05, 0, 0.1), -0.06, 0.06, 0.03), {
      ...BRASS,
      shade: 1.5,
      glow: 0.3,
    })
    .add(
      slab(points(-0.7, 0, -0.1, -0.42, 0.8, 0, -0.1, 0.42), -0.15, 0.2, 0.12),
      { ...BRASS, shade: 2.4, glow: 0.5 },
      tip,
    )
    .add(dome(0.13), lens(AMBER, 1.5), tip, 0.2);
  const mesh = builder.addMesh(arm, hub, BOB.z);
  let heading = -TAU / 4;
  let shown = 0;
  builder.animate((moment) => {
    const { x, y } = moment.state.blobs[0].moment;
    const wanted =
      moment.frame.tuning.gravity > 0 ? Math.min(1, Math.hypot(x, y) / BOB.fullMoment) : 0;
    // The centre of mass jumps at a pop, and the arm follows it the short way round.
    const turn = MathUtils.euclideanModulo(Math.atan2(y, x) - heading + Math.PI, TAU) - Math.PI;
    heading = MathUtils.damp(heading, heading + turn, BOB.easing, builder.elapsed);
    shown = MathUtils.damp(shown, wanted, BOB.easing, builder.elapsed);
    mesh.rotation.z = blobAngle(moment) + heading;
    mesh.scale.setScalar(Math.max(shown, 0.01));
    showIf(mesh, shown > 0.02);
  });
}
