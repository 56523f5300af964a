// A camera that orbits, pans and zooms, within the range that the game's own cameras cover.
import { Box3, MathUtils, Quaternion, Vector3 } from 'three';
import type { CameraMove } from '../../render/camera/cinematic-camera';
import type { View } from '../../render/view';
import type { Point } from '../../sim/math';

/** Lens measures are on a plane one unit in front of the camera. */
export interface Pose {
  /** What the middle of the picture shows, and the camera turns about. */
  pivot: Vector3;
  yaw: number;
  pitch: number;
  /** From the camera to the pivot, along the camera's axis. */
  depth: number;
  /** The picture's height. */
  lens: number;
  /** Of the picture's middle from the camera's axis. */
  shift: Point;
  /** How many times taller everything is drawn than it is. */
  stretch: number;
}

export const LENSES = { narrowest: 0.15, widest: 1.4 };
/** How far it may go beyond the game's cameras: in radians, and as a share of their distance. */
const SLACK = { yaw: 0.2, pitch: 0.04, nearer: 0.6, farther: 1.2 };
/** For a game with one camera. */
const LEAST_SWING = 0.45;
/** A camera cannot look straight along its own up. */
const STEEPEST = 1.53;
const Y = new Vector3(0, 1, 0);

export class FreeCamera {
  pose: Pose;
  private readonly toYUp: Quaternion;
  private readonly pivots: Box3;
  private readonly yaws = { min: -LEAST_SWING, max: LEAST_SWING };
  private readonly pitches = { min: Infinity, max: -Infinity };
  private readonly depths = { min: Infinity, max: 0 };
  /** The most of the scene's height that a picture may show at the pivot. */
  private span = 0;

  /** It starts where the view's camera is. */
  constructor(
    private readonly view: Pick<View, 'rig' | 'field'>,
    field: { width: number; height: number },
    moves: readonly CameraMove[],
    aspect: number,
  ) {
    const { x, y, z, scale } = view.field;
    const corner = new Vector3(x + field.width * scale, y + field.height * scale, z);
    this.toYUp = new Quaternion().setFromUnitVectors(view.rig.camera.up, Y);
    this.pivots = new Box3(new Vector3(x, y, z), corner);
    for (const { from, to = from, at, lens } of moves) {
      for (const place of [from, to]) {
        const back = new Vector3(...place).sub(new Vector3(...at));
        const height = 2 * Math.tan(MathUtils.degToRad(lens / 2));
        this.allow({ ...this.anglesOf(back), depth: back.length(), lens: height });
      }
    }
    this.pose = this.takePose(aspect);
    const { pitches, pose } = this;
    if (moves.length === 0) pitches.min = Math.min(pitches.min, pose.pitch - LEAST_SWING);
    // A field that lies flat may be seen from overhead.
    pitches.max = Math.max(pitches.max, view.rig.camera.up.z > 0 ? STEEPEST : LEAST_SWING);
  }

  /** Goes to where the view's camera has just been placed, for a picture of this aspect. */
  takePose(aspect: number): Pose {
    const { camera, target } = this.view.rig;
    const { position, quaternion } = camera;
    const { 0: across = 1, 5: up = 1, 8: x = 0, 9: y = 0 } = camera.projectionMatrix.elements;
    const back = new Vector3(0, 0, 1).applyQuaternion(quaternion);
    const depth = position.clone().sub(target).dot(back);
    const shift = { x: x / across, y: y / up };
    const pivot = new Vector3(shift.x, shift.y, -1).applyQuaternion(quaternion);
    pivot.multiplyScalar(depth).add(position);
    const stretch = up / across / aspect;
    this.pose = { pivot, ...this.anglesOf(back), depth, lens: 2 / up, shift, stretch };
    this.allow(this.pose);
    this.pivots.expandByPoint(pivot);
    return this.pose;
  }

  /** In radians: to the right, and up. */
  orbit(right: number, up: number): void {
    const { pose, yaws, pitches } = this;
    this.pose = {
      ...pose,
      yaw: MathUtils.clamp(pose.yaw + right, yaws.min, yaws.max),
      pitch: MathUtils.clamp(pose.pitch + up, pitches.min, pitches.max),
    };
  }

  /** Along the field, in heights of the picture. */
  pan(right: number, up: number): void {
    const { pose } = this;
    const pivot = pose.pivot.clone();
    const [across, upward] = this.axes();
    for (const [axis, way] of [[across, right] as const, [upward, up] as const]) {
      // A field that is seen at a slant must move further for the same change in the picture.
      const slant = Math.max(0.2, axis.setZ(0).lengthSq());
      pivot.addScaledVector(axis, (way * pose.depth * pose.lens) / slant);
    }
    this.pose = { ...pose, pivot: pivot.clamp(this.pivots.min, this.pivots.max) };
  }

  /** Comes `times` as near. */
  zoom(times: number): void {
    const { pose, depths, span } = this;
    const farthest = Math.min(depths.max, span / pose.lens);
    this.pose = { ...pose, depth: MathUtils.clamp(pose.depth / times, depths.min, farthest) };
  }

  /** A wide lens may bring the camera nearer, to keep the scene's edges out of the picture. */
  setLens(lens: number): void {
    const widest = Math.max(LENSES.widest, this.pose.lens);
    this.pose = { ...this.pose, lens: MathUtils.clamp(lens, LENSES.narrowest, widest) };
    this.zoom(1);
  }

  /** Overrides the view's camera, after the view has placed it. */
  place(aspect: number): void {
    const { pivot, depth, lens, shift, stretch } = this.pose;
    const { rig } = this.view;
    const [across, upward, back] = this.axes();
    const target = pivot.clone();
    target.addScaledVector(across, -shift.x * depth).addScaledVector(upward, -shift.y * depth);
    rig.point(back.multiplyScalar(depth).add(target), target, lens / 2, aspect * stretch);
    const { projectionMatrix, projectionMatrixInverse } = rig.camera;
    projectionMatrix.elements[8] = (2 * shift.x) / (lens * aspect * stretch);
    projectionMatrix.elements[9] = (2 * shift.y) / lens;
    projectionMatrixInverse.copy(projectionMatrix).invert();
  }

  private anglesOf(back: Vector3): Pick<Pose, 'yaw' | 'pitch'> {
    const { x, y, z } = back.clone().applyQuaternion(this.toYUp);
    return { yaw: Math.atan2(x, z), pitch: Math.atan2(y, Math.hypot(x, z)) };
  }

  /** The camera's right, up and back. */
  private axes(): [Vector3, Vector3, Vector3] {
    const { yaw, pitch } = this.pose;
    const back = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw);
    back.applyQuaternion(this.toYUp.clone().invert());
    const across = this.view.rig.camera.up.clone().cross(back).normalize();
    return [across, back.clone().cross(across), back];
  }

  /** Widens the limits to take in one of the game's cameras. Scenes are as finished on the left as on the right. */
  private allow({ yaw, pitch, depth, lens }: Omit<Pose, 'pivot' | 'shift' | 'stretch'>): void {
    const { yaws, pitches, depths } = this;
    yaws.max = Math.max(yaws.max, Math.abs(yaw) + SLACK.yaw);
    yaws.min = -yaws.max;
    pitches.min = Math.min(pitches.min, pitch - SLACK.pitch);
    pitches.max = Math.max(pitches.max, pitch);
    depths.min = Math.min(depths.min, depth * SLACK.nearer);
    depths.max = Math.max(depths.max, depth * SLACK.farther);
    this.span = Math.max(this.span, depth * lens * SLACK.farther);
  }
}
