import { Color, Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import { TAU } from '../../../../sim/math';
import type { DrawContext } from '../draw-context';
import { VoxelModel } from '../voxels/model';
import { Chain } from './chain';
import * as sculptures from './orrery-sculptures';
import type { BossPose } from './pose';
import { BossRig } from './rig';

const PART = { moon: 0, drill: 4, eye: 6 };
const MOON_COLOURS = ['#d8d4e0', '#e08868', '#78b0e0', '#b890e0'].map((code) => new Color(code));

const EXHAUST = new Color('#2c7868');
const AT = new Vector3();
const TAIL = new Vector3();

export function* buildOrrery(context: DrawContext): Work<void> {
  const { builder, plumes } = context;
  const front = (capacity: number) => ({ hidden: ['-z'], capacity }) as const;
  const hull = yield* VoxelModel.build(builder, sculptures.sculptHull(), front(1));
  const iris = yield* VoxelModel.build(builder, sculptures.sculptIris(), front(1));
  const stack = yield* VoxelModel.build(builder, sculptures.sculptStack(), front(2));
  const moon = yield* VoxelModel.build(builder, sculptures.sculptMoon(), front(4));
  const housing = yield* VoxelModel.build(builder, sculptures.sculptDrillHousing(), front(2));
  const strut = yield* VoxelModel.build(builder, sculptures.sculptStrut(), front(4));
  const mandible = yield* VoxelModel.build(builder, sculptures.sculptMandible(), { capacity: 2 });
  const drill = yield* VoxelModel.build(builder, sculptures.sculptDrill(), { capacity: 2 });
  const pupil = yield* VoxelModel.build(builder, sculptures.sculptPupil(), front(1));
  // These are behind the play, so they are dimmer.
  const wheel = yield* VoxelModel.build(builder, sculptures.sculptWheel(), {
    ...front(4),
    key: 0.55,
  });
  const rail = yield* VoxelModel.build(builder, sculptures.sculptRail(), {
    capacity: 4,
    key: 0.9,
  });
  const arm = new Chain();
  /** In radians. The works race as it winds up, and when it is hurt. */
  let spin = 0;
  builder.resets.push(() => (spin = 0));

  function drawSide(rig: BossRig, pose: BossPose, index: number): void {
    const { time, charge, recoil, pain } = pose;
    const side = 2 * index - 1;

    stack.position.set(2.5 * side, 4 + 0.25 * Math.sin(4 * spin + 3 * index) + 0.5 * charge, -1.8);
    stack.rotation.z = -0.55 * side;
    rig.putPiece(stack, 3.3 - 0.4 * index);
    if (pose.death < 2.8)
      plumes.put(
        pose.onBody(4.1 * side, 6.5, -1.8, AT),
        TAIL.set(side, 2.4, -1),
        0.6,
        side,
        EXHAUST,
        0.5,
      );
    const bite = 0.1 * Math.sin(time * 3) + 0.55 * Math.max(charge, pain) - 0.3 * recoil;
    mandible.position.set(2.3 * side, -0.8, 0.5);
    mandible.rotation.set(0, index ? 0 : Math.PI, bite + 0.3 * pose.part(PART.eye).openness);
    rig.putPiece(mandible, 3.6 + 0.3 * index);

    const part = pose.part(PART.drill + index);
    pose.onBody(2.7 * side, 1, -0.9, arm.from);

    arm.drawTo(rig, part, strut, 2, 1, 2.4 + index);
    rig.putHousing(housing, part);
    drill.position.set(0, -1.1 + 0.5 * part.recoil - 0.3 * charge, -0.1);
    drill.scale.set(1.1, 1.3, 1.1);
    drill.rotation.y = 5 * side * spin;
    rig.putHousing(drill, part);
  }

  function drawMoon(rig: BossRig, pose: BossPose, index: number): void {
    const part = pose.part(PART.moon + index);

    moon.tint.copy(itemAt(MOON_COLOURS, index));
    moon.rotation.z = 0.4 * pose.time + index;
    moon.scale.setScalar(1.1 - 0.15 * part.recoil);
    rig.putHousing(moon, part);
  }

  yield* BossRig.build(context, {
    id: 'orrery',
    entrance: [10, 34, -36],
    colour: new Color(sculptures.FURNACE.colour),
    body: hull,
    housings: [moon, moon, moon, moon, housing, housing],
    draw(rig, pose) {
      spin += builder.elapsed * (0.25 + 0.9 * pose.charge + 0.5 * pose.pain + 2 * pose.absence);
      hull.scale.set(1.08, 1.2, 1);
      rig.putPiece(hull);
      iris.position.z = 0.75 - 0.3 * pose.recoil;
      iris.scale.setScalar(1.05);
      iris.rotation.z = 2 * spin;
      rig.putPiece(iris, 4.1);
      const eye = pose.part(PART.eye);
      pupil.position.set(pose.gaze * 0.35, -0.05, 1.4);
      pupil.scale.set(1 - 0.6 * pose.charge, eye.openness, 1);
      rig.putHousing(pupil, eye);
      for (let quarter = 0; quarter < 4; quarter++) {
        const angle = (quarter * TAU) / 4 - spin;
        // The small offset sends each quarter its own way when it comes off.
        wheel.position.set(0.01 * Math.cos(angle + 0.8), 1.4, -4.6);
        wheel.scale.setScalar(1.2);
        wheel.rotation.z = angle;
        rig.putPiece(wheel, 1.3 + 0.4 * quarter);
        const isLeft = quarter % 2 === 0;
        rail.position.set(isLeft ? -0.01 : 0.01, 0, -1.4);
        rail.rotation.set(quarter < 2 ? 0 : Math.PI, isLeft ? Math.PI : 0, 0);
        rig.putPiece(rail, 0.3 + 0.25 * quarter, pose.plane);
        drawMoon(rig, pose, quarter);
      }
      drawSide(rig, pose, 0);
      drawSide(rig, pose, 1);
    },
  });
}
