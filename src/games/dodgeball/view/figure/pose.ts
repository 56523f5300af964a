// A pose is a few vectors, so any two can be blended. Places are in metres: x is toward the
// throwing arm's side, y is forward and z is up.
import { Vector3 } from 'three';
import { itemAt } from '../../../../sim/data';

type Triple = [number, number, number];

/** The ready stance, which every pose starts from. */
const READY = {
  /** From where they are when it stands straight. The hands move with them. */
  hips: [0, 0, -0.06],
  /** In radians: forward, to the throwing side, and with the throwing shoulder back. */
  spine: [0.14, 0, 0],
  head: [0, 0, 0],
  hand: [0.56, 0.2, 0.86],
  offHand: [-0.54, 0.26, 0.9],
  foot: [0.29, -0.06, 0],
  offFoot: [-0.29, 0.08, 0],
  /** From the throwing hand. */
  ball: [0.16, -0.06, 0.3],
  /** The whole body: its turn over backward in radians, how stretched it is, and how dizzy. */
  body: [0, 0, 0],
  /** How open, how angry or, below 0, worried, and how glad. */
  eyes: [1, 0.45, 0],
  /** How much it smiles, how open it is, and how far the teeth are clenched. */
  mouth: [0.6, 0.1, 0],
} satisfies Record<string, Triple>;

type Channel = keyof typeof READY;
export type Pose = Record<Channel, Vector3>;
export type PoseSpec = Partial<Record<Channel, Triple>>;
const CHANNELS = Object.keys(READY) as Channel[];

export function createPose(spec: PoseSpec = {}): Pose {
  const entries = CHANNELS.map((name) => [name, new Vector3(...(spec[name] ?? READY[name]))]);
  return Object.fromEntries(entries) as Pose;
}

/** Moves `pose` a share of the way to `goal`. */
export function blendPose(pose: Pose, goal: Pose, share = 1): void {
  for (let index = 0; index < CHANNELS.length; index++) {
    const name = itemAt(CHANNELS, index);
    pose[name].lerp(goal[name], share);
  }
}
