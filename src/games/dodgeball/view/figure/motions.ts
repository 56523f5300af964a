// Movements that repeat or run their course. Each is added to a pose.
import { MathUtils } from 'three';
import { length, TAU } from '../../../../sim/math';
import { bouncing } from '../slow-motion';
import { blendPose, type Pose } from './pose';
import { POSES } from './poses';

export const TUMBLE = { seconds: 0.55, height: 1.1 };

/** It bobs on its toes. */
export function addBob(pose: Pose, time: number, size: number): void {
  const bob = Math.sin(time * 6.5) * size;
  const late = Math.sin(time * 6.5 - 1) * size;
  pose.hips.z += 0.03 * bob;
  pose.head.x += 0.04 * late;
  pose.hand.z += 0.03 * late;
  pose.offHand.z += 0.04 * late;
}

/** `phase` is half a turn for each step. It runs `aside` and `ahead`, which are 1 at full speed. */
export function addRun(
  pose: Pose,
  phase: number,
  aside: number,
  ahead: number,
  arms: number,
): void {
  const amount = Math.min(1, length(aside, ahead));
  const swing = Math.sin(phase);
  const lift = Math.cos(phase) * amount;
  pose.foot.x += 0.3 * aside * swing - 0.08 * amount;
  pose.offFoot.x -= 0.3 * aside * swing - 0.08 * amount;
  pose.foot.y += 0.42 * ahead * swing;
  pose.offFoot.y -= 0.42 * ahead * swing;
  pose.foot.z += 0.3 * Math.max(0, lift) + 0.08 * amount * swing * swing;
  pose.offFoot.z += 0.3 * Math.max(0, -lift) + 0.08 * amount * swing * swing;
  pose.hips.z += 0.11 * amount * swing * swing;
  pose.spine.x += 0.14 * ahead;
  pose.spine.y += 0.18 * aside;
  pose.spine.z += 0.3 * swing * amount * arms;
  pose.head.y += 0.06 * lift;
  pose.hand.y -= 0.3 * swing * amount * arms;
  pose.offHand.y += 0.36 * swing * amount * arms;
  pose.offHand.z += 0.12 * swing * amount * arms;
}

export function addSway(pose: Pose, time: number): void {
  pose.spine.x += 0.14 * Math.cos(time * 5);
  pose.spine.y += 0.18 * Math.sin(time * 5);
  pose.head.y += 0.22 * Math.sin(time * 5 - 0.8);
}

export function addFlail(pose: Pose, time: number, size: number): void {
  const up = Math.sin(time * 24) * size;
  const out = Math.cos(time * 24) * size;
  pose.hand.z += up;
  pose.offHand.z -= up;
  pose.hand.y += out;
  pose.offHand.y -= out;
}

/** It hops and punches the air. */
export function addCheer(pose: Pose, time: number): void {
  const hop = Math.abs(Math.sin(time * 5));
  const punch = Math.sin(time * 5);
  pose.hips.z += 0.5 * hop - 0.1;
  pose.foot.z += 0.62 * hop * hop;
  pose.offFoot.z += 0.55 * hop * hop;
  pose.body.y += 0.14 * hop - 0.08;
  pose.hand.z += 0.25 * punch;
  pose.offHand.z -= 0.25 * punch;
  pose.head.y += 0.15 * punch;
}

/** A back flip that ends sitting on the floor. It replaces the pose, and returns its height. */
export function tumble(pose: Pose, seconds: number): number {
  const landed = MathUtils.smoothstep(seconds, TUMBLE.seconds * 0.65, TUMBLE.seconds);
  blendPose(pose, POSES.reel);
  addFlail(pose, seconds, 0.2);
  blendPose(pose, POSES.sit, landed);
  pose.body.x = TAU * MathUtils.smoothstep(seconds, -0.08, TUMBLE.seconds);
  if (landed === 1) addSway(pose, seconds);
  return bouncing(seconds, TUMBLE.seconds, TUMBLE.height);
}
