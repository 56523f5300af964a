// The joints that an athlete's rigid parts follow. It faces -y. Limbs reach for the places that a
// pose gives, and stretch to get there.
import { Object3D, Vector3, type Matrix4 } from 'three';
import { itemAt } from '../../../../sim/data';
import type { Build } from './looks';
import type { Pose } from './pose';

export const BONE = 0.26;
const HIP_HEIGHT = 0.64;
const ANKLE_HEIGHT = 0.13;
const SHOULDER = { out: 0.33, up: 0.44 };
const HEAD_ABOVE_HIPS = 1.04;
/** It turns over about this height. */
const MIDDLE = 1.1;
/** The head tips back this far, in radians, to show its face to a camera above it. */
const FACE_LIFT = 0.42;
const DOWN = new Vector3(0, 0, -1);
const UP = new Vector3(0, 0, 1);
const [FROM, BEND, MIDWAY, WAY] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

export interface Limb {
  upper: Object3D;
  lower: Object3D;
  end: Object3D;
}

function span(bone: Object3D, from: Vector3, to: Vector3): void {
  bone.position.copy(from);
  bone.scale.z = WAY.subVectors(to, from).length() / BONE;
  bone.quaternion.setFromUnitVectors(DOWN, WAY.normalize());
}

/** Joins `from` to the limb's end, with the elbow or knee toward `bend`. */
function reach({ upper, lower, end }: Limb, from: Vector3, bend: Vector3): void {
  const slack = Math.sqrt(Math.max(0.002, BONE ** 2 - from.distanceToSquared(end.position) / 4));
  MIDWAY.lerpVectors(from, end.position, 0.5).addScaledVector(bend, slack);
  span(upper, from, MIDWAY);
  span(lower, MIDWAY, end.position);
}

export class Skeleton {
  readonly root = new Object3D();
  readonly joints: Object3D[] = [];
  private readonly middle = new Object3D();
  private readonly body = new Object3D();
  readonly torso = this.joint(this.body);
  readonly head = this.joint(this.body);
  /** Whatever swings from the back of the head, and from the shoulders. */
  readonly tail = this.joint(this.head);
  readonly cape = this.joint(this.torso);
  /** Where a ball is held. */
  readonly grip = this.joint(this.body);
  /** The first of each is on the side of +x. */
  readonly arms = [this.limb(), this.limb()];
  readonly legs = [this.limb(), this.limb()];
  readonly matrices: Matrix4[] = this.joints.map(({ matrixWorld }) => matrixWorld);

  /** `throwingSide` is the sign of x on that arm's side. */
  constructor(
    private readonly build: Build,
    readonly throwingSide: number,
  ) {
    this.root.add(this.middle.add(this.body));
    this.middle.position.z = MIDDLE;
    this.body.position.z = -MIDDLE;
    this.tail.position.set(0, 0.3, 0.36);
    this.cape.position.set(0, 0.12, 0.52);
  }

  /** `toCamera` is the turn that would make it face the camera, and `swing` lifts what trails. */
  apply(pose: Pose, toCamera: number, swing: number): void {
    const { torso, head, middle, build, throwingSide: side } = this;
    const { spine, body } = pose;
    middle.rotation.x = -body.x;
    middle.scale.set(1 - body.y / 2, 1 - body.y / 2, 1 + body.y);
    middle.position.z = MIDDLE * (1 + body.y);
    this.place(torso, pose.hips, HIP_HEIGHT + build.legs);
    torso.rotation.set(spine.x + build.stoop, side * spine.y, side * spine.z);
    torso.updateMatrix();

    // The face keeps three-quarters to the camera, unless the back is turned.
    const away = Math.max(0.5 * Math.abs(toCamera), Math.abs(toCamera) - 0.75);
    head.position.set(0, 0, HEAD_ABOVE_HIPS).applyMatrix4(torso.matrix);
    head.quaternion.setFromAxisAngle(UP, toCamera);
    head.rotateX(-FACE_LIFT).rotateZ(-Math.sign(toCamera) * away + side * pose.head.z);
    head.rotateX(pose.head.x + 0.2 * spine.x).rotateY(side * pose.head.y);
    // It trails to one side of the picture, where the head does not hide it.
    this.tail.rotation.set(
      0.6 * swing,
      -2 * side * pose.head.y,
      -0.9 * Math.tanh(2 * toCamera),
      'ZYX',
    );
    this.cape.rotation.x = 0.1 + 0.6 * swing;

    for (let index = 0; index < 2; index++) this.placeLimbs(pose, index);
    this.place(this.grip, WAY.addVectors(pose.hand, pose.ball).add(pose.hips), build.legs);
    this.grip.position.x += side * SHOULDER.out * (build.girth - 1);
    this.root.updateMatrixWorld();
  }

  private placeLimbs(pose: Pose, index: number): void {
    const { torso, build } = this;
    const sign = 1 - 2 * index;
    const isThrowing = sign === this.throwingSide;
    const arm = itemAt(this.arms, index);
    this.place(
      arm.end,
      WAY.addVectors(isThrowing ? pose.hand : pose.offHand, pose.hips),
      build.legs,
    );
    arm.end.position.x += sign * SHOULDER.out * (build.girth - 1);
    FROM.set(sign * SHOULDER.out * build.girth, 0, SHOULDER.up).applyMatrix4(torso.matrix);
    reach(arm, FROM, BEND.set(sign * 0.6, 0.6, -0.5));
    arm.end.quaternion.copy(arm.lower.quaternion);

    const leg = itemAt(this.legs, index);
    const foot = isThrowing ? pose.foot : pose.offFoot;
    this.place(leg.end, foot, ANKLE_HEIGHT);
    leg.end.rotation.set(-2 * foot.y * Math.min(0.8, 5 * foot.z), 0, sign * 0.3);
    FROM.set(sign * 0.17 * build.girth, 0, -0.04).applyMatrix4(torso.matrix);
    reach(leg, FROM, BEND.set(sign * 0.3, -0.9, 0.2));
  }

  private place(joint: Object3D, { x, y, z }: Vector3, height: number): void {
    joint.position.set(x * this.throwingSide, -y, z + height);
  }

  private joint(parent: Object3D): Object3D {
    const joint = new Object3D();
    parent.add(joint);
    this.joints.push(joint);
    return joint;
  }

  private limb(): Limb {
    const { body } = this;
    return { upper: this.joint(body), lower: this.joint(body), end: this.joint(body) };
  }
}
