// The athlete's body: rigid parts on a tree of joints. It faces -y, and its left is +x.
import { BufferAttribute, ConeGeometry, Matrix4, Object3D, type BufferGeometry } from 'three';
import { itemAt } from '../../../sim/data';
import { TAU } from '../../../sim/math';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { torus, lathe, upright } from '../../../render/modelling/solids';
import { CREAM, GOLD, NAVY } from './palette';
import { cap, ellipsoid, limb } from '../../../render/modelling/shapes';

export const HIP_HEIGHT = 0.98;
const THIGH = 0.44;
const SHIN = 0.42;
const UPPER_ARM = 0.34;
const FOREARM = 0.3;
const HEAD_RADIUS = 0.43;

const lit = (colour: string, roughness = 0.7): Finish => ({ colour, roughness, glow: 0.3 });
const SKIN = lit('#e89a62');
const JERSEY = lit('#00a6ff');
const SHORTS = lit(NAVY);
const WHITE = lit(CREAM);
const HAIR = lit('#7a3c16', 0.4);
const PUPIL = lit('#0c0c18', 0.2);
/** athlete.vert lights whatever has a lamp by the fast shoes' glow. */
const SHOE = { ...lit(GOLD, 0.4), lamp: 1 };

interface Side {
  /** 1 on the left and -1 on the right. */
  sign: number;
  thigh: Object3D;
  shin: Object3D;
  foot: Object3D;
  arm: Object3D;
  forearm: Object3D;
}

export class Figure {
  readonly root = new Object3D();
  readonly joints: Object3D[] = [];
  readonly hips = this.joint(this.root, 0, 0, HIP_HEIGHT);
  readonly chest = this.joint(this.hips, 0, 0, 0.1);
  readonly head = this.joint(this.chest, 0, 0, 0.62);
  /** The ponytail, in two links. */
  readonly tail = this.joint(this.head, 0, 0.36, 0.66);
  readonly tailTip = this.joint(this.tail, 0, 0, -0.3);
  readonly sides = [1, -1].map((sign): Side => {
    const thigh = this.joint(this.hips, sign * 0.19, 0, -0.05);
    const shin = this.joint(thigh, 0, 0, -THIGH);
    const arm = this.joint(this.chest, sign * 0.41, 0, 0.46);
    const forearm = this.joint(arm, 0, 0, -UPPER_ARM);
    return { sign, thigh, shin, foot: this.joint(shin, 0, 0, -SHIN), arm, forearm };
  });
  private readonly batch = new MeshBatch();

  /** Each point carries the number of its joint. */
  geometry(): BufferGeometry {
    this.buildTrunk();
    this.buildHead();
    for (const side of this.sides) this.buildLimbs(side);
    return this.batch.geometry();
  }

  newPose(): Matrix4[] {
    return this.joints.map(() => new Matrix4());
  }

  copyPose(pose: readonly Matrix4[]): void {
    this.root.updateMatrixWorld();
    for (let index = 0; index < this.joints.length; index++)
      pose[index]?.copy(itemAt(this.joints, index).matrixWorld);
  }

  private joint(parent: Object3D, x: number, y: number, z: number): Object3D {
    const joint = new Object3D();
    joint.position.set(x, y, z);
    parent.add(joint);
    this.joints.push(joint);
    return joint;
  }

  private add(
    joint: Object3D,
    geometry: BufferGeometry,
    finish: Finish,
    x = 0,
    y = 0,
    z = 0,
  ): void {
    const numbers = new Float32Array(geometry.getAttribute('position').count).fill(
      this.joints.indexOf(joint),
    );
    this.batch.add(
      geometry.setAttribute('joint', new BufferAttribute(numbers, 1)),
      finish,
      { x, y },
      z,
    );
  }

  private buildTrunk(): void {
    const { hips, chest } = this;
    this.add(hips, ellipsoid(0.36, 0.29, 0.25), SHORTS);
    const torso = [0, -0.04, 0.31, 0, 0.32, 0.2, 0.36, 0.42, 0.3, 0.56, 0.14, 0.63, 0, 0.64];
    this.add(chest, lathe(torso, 16).scale(1.08, 0.82, 1), JERSEY);
    this.add(chest, lathe([0.335, 0.24, 0.357, 0.36], 16).scale(1.09, 0.84, 1), WHITE);
    this.add(chest, torus(0.16, 0.045), WHITE, 0, 0, 0.61);
  }

  private buildHead(): void {
    const { head } = this;
    const middle = HEAD_RADIUS - 0.06;
    this.add(
      head,
      ellipsoid(HEAD_RADIUS, HEAD_RADIUS * 0.96, HEAD_RADIUS * 0.94, 18),
      SKIN,
      0,
      0,
      middle,
    );
    this.add(head, cap(HEAD_RADIUS + 0.035, 0.55, 18).rotateX(-0.85), HAIR, 0, 0.01, middle + 0.01);
    this.add(
      head,
      torus(HEAD_RADIUS - 0.02, 0.06).rotateX(-0.4),
      lit(GOLD),
      0,
      -0.04,
      middle + 0.17,
    );
    for (const lean of [-0.7, 0, 0.7]) {
      const tuft = upright(new ConeGeometry(0.13, 0.32, 7))
        .rotateX(0.6)
        .rotateY(lean);
      this.add(head, tuft, HAIR, lean * 0.3, -0.17, middle + 0.46 - Math.abs(lean) * 0.08);
    }
    for (const sign of [1, -1]) {
      this.add(head, ellipsoid(0.1, 0.05, 0.115, 10), WHITE, sign * 0.16, -0.355, middle + 0.02);
      this.add(head, ellipsoid(0.058, 0.04, 0.075, 8), PUPIL, sign * 0.15, -0.39, middle + 0.02);
      this.add(
        head,
        ellipsoid(0.11, 0.03, 0.026, 8).rotateY(-sign * 0.35),
        HAIR,
        sign * 0.16,
        -0.385,
        middle + 0.14,
      );
      this.add(head, ellipsoid(0.06, 0.07, 0.1, 8), SKIN, sign * HEAD_RADIUS, 0, middle - 0.03);
    }
    this.add(head, ellipsoid(0.11, 0.035, 0.04, 8), WHITE, 0, -0.355, middle - 0.19);
    this.add(this.tail, torus(0.09, 0.045), lit(GOLD));
    this.add(this.tail, ellipsoid(0.15, 0.15, 0.22, 10), HAIR, 0, 0, -0.17);
    this.add(
      this.tailTip,
      upright(new ConeGeometry(0.13, 0.4, 8)).rotateX(TAU / 2),
      HAIR,
      0,
      0,
      -0.16,
    );
  }

  private buildLimbs({ thigh, shin, foot, arm, forearm }: Side): void {
    this.add(thigh, limb(0.13, THIGH), SKIN);
    this.add(thigh, lathe([0.13, -0.27, 0.2, -0.26, 0.185, 0.04], 12), SHORTS);
    this.add(thigh, torus(0.19, 0.028), lit(GOLD), 0, 0, -0.25);
    this.add(shin, ellipsoid(0.145), SHORTS, 0, -0.02);
    this.add(shin, limb(0.11, SHIN - 0.1), SKIN);
    this.add(shin, limb(0.12, 0.12), WHITE, 0, 0, -0.27);
    this.add(foot, ellipsoid(0.17, 0.28, 0.14), SHOE, 0, -0.09, 0.05);
    this.add(foot, ellipsoid(0.18, 0.3, 0.06), WHITE, 0, -0.09, -0.02);
    this.add(arm, limb(0.145, 0.1), JERSEY);
    this.add(arm, limb(0.1, UPPER_ARM), SKIN);
    this.add(forearm, limb(0.095, FOREARM), SKIN);
    this.add(forearm, torus(0.1, 0.04), WHITE, 0, 0, -FOREARM + 0.08);
    this.add(forearm, ellipsoid(0.135), SKIN, 0, 0, -FOREARM - 0.06);
  }
}
