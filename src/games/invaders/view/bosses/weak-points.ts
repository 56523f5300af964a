// Every part that can be shot has an amber core, behind two shutters that open in its phase.
import { Vector3, type Color } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import type { DrawContext } from '../draw-context';
import { INKS } from '../palette';
import { VoxelModel } from '../voxels/model';
import { Sculpture } from '../voxels/sculpture';
import type { BossPose, PartPose } from './pose';
import { BLACK, sculptCore, STEEL } from './shared-sculptures';

/** Of its part's radius. The housing around it is the rest. */
const CORE_SHARE = 0.66;
const SIDES = [-1, 1];
const SPARK_COUNT = 7;
const AT = new Vector3();
const TAIL = new Vector3();

/** The upper of two. */
function sculptShutter(): Sculpture {
  const [slat, lip] = [{ colour: '#585c78' }, { colour: '#9094b0' }];
  const seam = { colour: '#ffffff', glow: 0.9, isTinted: true };
  return new Sculpture(0.22, true).ball(
    [0, -0.11, 0],
    [1.14, 1.14, 1.1],
    (x, y, z) => {
      if (y < 0 || z < 0) return undefined;
      if (y < 0.1) return z > 0.7 ? undefined : x < 0.7 ? seam : BLACK;
      return y < 0.3 ? lip : y < 0.7 ? slat : STEEL;
    },
    2.8,
  );
}

export class WeakPoints {
  static *build(context: DrawContext, count: number, colour: Color): Work<WeakPoints> {
    const { builder } = context;
    const core = yield* VoxelModel.build(builder, sculptCore(), {
      capacity: count,
      hidden: ['-z'],
    });
    const shutter = yield* VoxelModel.build(builder, sculptShutter(), { capacity: 2 * count });
    return new WeakPoints(context, core, shutter, colour);
  }

  private constructor(
    private readonly context: DrawContext,
    readonly core: VoxelModel,
    private readonly shutter: VoxelModel,
    private readonly colour: Color,
  ) {}

  draw(pose: BossPose): void {
    for (let index = 0; index < pose.parts.length; index++) {
      const part = itemAt(pose.parts, index);
      const radius = itemAt(pose.design.parts, index).radius * CORE_SHARE;
      if (!part.isWhole) continue;
      if (part.openness > 0.02) this.drawCore(pose, part, radius);
      if (part.openness < 0.95) this.drawShutters(part, radius);
    }
  }

  private drawCore({ time, charge }: BossPose, part: PartPose, radius: number): void {
    const { core } = this;
    const { glows, builder, plumes } = this.context;
    const heat = part.openness * (0.9 + 0.1 * Math.sin(time * 5) + 0.3 * charge);
    core.position.z = 0.45;
    core.scale.setScalar(radius * (1 + 0.12 * charge - 0.15 * part.recoil));
    core.glow = heat;
    core.flash = 0.15 * part.flash;
    core.put(part.matrix);
    AT.set(0, 0, 1.2).applyMatrix4(part.matrix);
    glows.soft(AT, 2.4 * radius, INKS.amber, 0.1 * heat);
    if (part.wear > 0.45)
      plumes.fire(part.place, TAIL.set(0.4, 3, -0.6), 0.75 * part.wear, radius, 1 - part.wear);
    // Light is drawn into it as it winds up.
    const gathered = charge * part.openness;
    for (let spark = 0; spark < SPARK_COUNT && gathered > 0.05; spark++) {
      const angle = spark * 0.9 + part.place.y;
      const reach = radius + 2.4 * (1 - ((time * 2.2 + spark * 0.37) % 1));
      TAIL.set(Math.cos(angle), Math.sin(angle), 0);
      AT.set(0, 0, 1).applyMatrix4(part.matrix).addScaledVector(TAIL, reach);
      glows.streak(AT, TAIL, 0.11, INKS.spark, 3 * gathered);
    }
    builder.lights.add(AT.set(0, 0, 2.2).applyMatrix4(part.matrix), 1.8, INKS.fire, 0.45 * heat);
  }

  private drawShutters({ openness, matrix }: PartPose, radius: number): void {
    const { shutter } = this;
    for (const side of SIDES) {
      shutter.position.set(0, side * 0.06 * radius, 0.4);
      shutter.rotation.set(-side * 1.9 * openness, 0, side < 0 ? Math.PI : 0);
      shutter.scale.setScalar(radius * (1 - 0.2 * openness));
      shutter.tint.copy(this.colour);
      shutter.put(matrix);
    }
  }
}
