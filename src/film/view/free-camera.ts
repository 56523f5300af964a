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

/** One of the game's own cameras. `height` is along the camera's up. */
type Known = Pick<Pose, 'yaw' | 'pitch' | 'depth' | 'lens'> & { height: number };

export const LENSES = { narrowest: 0.15, widest: 1.4 };
/** How far it may go beyond the game's cameras: in radians, and as a share of their distance. */
const SLACK = { yaw: 0.08, pitch: 0.04, nearer: 0.6, farther: 1.2 };
/** For a game with one camera. */
const LEAST_SWING = 0.45;
/** A camera cannot look straight along its own up. */
const STEEPEST = 1.53;
/** A camera that is a radian lower than one of the game's must be this share nearer, or it would be behind the scenery. */
const NEARER_WHEN_LOW = 1.6;
/** Zoomed right out, the pivot keeps this share of the field's size from its edges. */
const WIDE_INSET = 0.35;
const Y = new Vector3(0, 1, 0);

export class FreeCamera {
  pose: Pose;
  private readonly toYUp: Quaternion;
  private readonly field: Box3;
  private readonly moves: Known[];
  /** The pose that it was last put at, which is always within the limits. */
  private home: Pose;

  /** It starts where the view's camera is. */
  constructor(
    private readonly view: Pick<View, 'rig' | 'field'>,
    field: { width: number; height: number },
    moves: readonly CameraMove[],
    aspect: number,
  ) {
    const { x, y, z, scale, lean = 0 } = view.field;
    const length = field.height * scale;
    const corner = new Vector3(
      x + field.width * scale,
      y + length * Math.cos(lean),
      z - length * Math.sin(lean),
    );
    this.toYUp = new Quaternion().setFromUnitVectors(view.rig.camera.up, Y);
    this.field = new Box3().setFromPoints([new Vector3(x, y, z), corner]);
    this.moves = moves.flatMap(({ from, to = from, at, lens }) =>
      [from, to].map((place) => {
        const eye = new Vector3(...place);
        const back = eye.clone().sub(new Vector3(...at));
        const slope = Math.tan(MathUtils.degToRad(lens / 2));
        const height = eye.dot(view.rig.camera.up);
        return { ...this.anglesOf(back), depth: back.length(), lens: 2 * slope, height };
      }),
    );
    this.pose = this.home = this.readPose(aspect);
  }

  goTo(pose: Pose): void {
    this.pose = this.home = pose;
  }

  /** Where the view's camera has just been placed, for a picture of this aspect. */
  readPose(aspect: number): Pose {
    const { camera, target } = this.view.rig;
    const { position, quaternion } = camera;
    const { 0: across = 1, 5: up = 1, 8: x = 0, 9: y = 0 } = camera.projectionMatrix.elements;
    const back = new Vector3(0, 0, 1).applyQuaternion(quaternion);
    const depth = position.clone().sub(target).dot(back);
    const shift = { x: x / across, y: y / up };
    const pivot = new Vector3(shift.x, shift.y, -1).applyQuaternion(quaternion);
    pivot.multiplyScalar(depth).add(position);
    const stretch = up / across / aspect;
    return { pivot, ...this.anglesOf(back), depth, lens: 2 / up, shift, stretch };
  }

  /** In radians: to the right, and up. */
  orbit(right: number, up: number): void {
    this.move({ yaw: this.pose.yaw + right, pitch: this.pose.pitch + up });
  }

  /** Along the field, in heights of the picture. */
  pan(right: number, up: number): void {
    const { pose } = this;
    const pivot = pose.pivot.clone();
    const [across, upward] = this.axesOf(pose);
    for (const [axis, way] of [[across, right] as const, [upward, up] as const]) {
      // A field that is seen at a slant must move further for the same change in the picture.
      const slant = Math.max(0.2, axis.setZ(0).lengthSq());
      pivot.addScaledVector(axis, (way * pose.depth * pose.lens) / slant);
    }
    this.move({ pivot });
  }

  /** Comes `times` as near. */
  zoom(times: number): void {
    this.move({ depth: this.pose.depth / times });
  }

  /** A wide lens may bring the camera nearer, to keep the scene's edges out of the picture. */
  setLens(lens: number): void {
    const widest = Math.max(LENSES.widest, this.home.lens);
    this.move({ lens: MathUtils.clamp(lens, LENSES.narrowest, widest) });
  }

  /** Overrides the view's camera, after the view has placed it. */
  place(aspect: number): void {
    const { lens, shift, stretch } = this.pose;
    const { rig } = this.view;
    const { eye, target } = this.placesOf(this.pose);
    rig.point(eye, target, lens / 2, aspect * stretch);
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
  private axesOf({ yaw, pitch }: Pose): [Vector3, Vector3, Vector3] {
    const back = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw);
    back.applyQuaternion(this.toYUp.clone().invert());
    const across = this.view.rig.camera.up.clone().cross(back).normalize();
    return [across, back.clone().cross(across), back];
  }

  private placesOf(pose: Pose): { eye: Vector3; target: Vector3 } {
    const { pivot, depth, shift } = pose;
    const [across, upward, back] = this.axesOf(pose);
    const target = pivot.clone();
    target.addScaledVector(across, -shift.x * depth).addScaledVector(upward, -shift.y * depth);
    return { eye: back.multiplyScalar(depth).add(target), target };
  }

  private heightOf(pose: Pose): number {
    return this.placesOf(pose).eye.dot(this.view.rig.camera.up);
  }

  /** As far as the limits let it. Scenes are as finished on the left as on the right. */
  private move(changes: Partial<Pose>): void {
    const { home, field } = this;
    const pose = { ...this.pose, ...changes };
    const known = [...this.moves, { ...home, height: this.heightOf(home) }];
    const least = (read: (camera: Known) => number): number => Math.min(...known.map(read));
    const most = (read: (camera: Known) => number): number => Math.max(...known.map(read));

    const swing = Math.max(LEAST_SWING, most(({ yaw }) => Math.abs(yaw)) + SLACK.yaw);
    // A field that lies flat may be seen from overhead.
    const steepest = this.view.rig.camera.up.z > 0 ? STEEPEST : LEAST_SWING;
    const dip = this.moves.length > 0 ? SLACK.pitch : LEAST_SWING;
    pose.yaw = MathUtils.clamp(pose.yaw, -swing, swing);
    pose.pitch = MathUtils.clamp(
      pose.pitch,
      least(({ pitch }) => pitch) - dip,
      Math.max(steepest, home.pitch),
    );

    const span = SLACK.farther * most(({ depth, lens }) => depth * lens);
    const reach = ({ depth, pitch }: Known): number =>
      SLACK.farther * depth * (1 - NEARER_WHEN_LOW * Math.max(0, pitch - pose.pitch));
    const nearest = SLACK.nearer * least(({ depth }) => depth);
    pose.depth = MathUtils.clamp(pose.depth, nearest, Math.min(most(reach), span / pose.lens));

    const inset = field
      .getSize(new Vector3())
      .multiplyScalar(-WIDE_INSET * Math.min(1, (pose.depth * pose.lens) / span));
    const pivots = field.clone().expandByVector(inset).expandByPoint(home.pivot);
    pose.pivot = pivots.clampPoint(pose.pivot, new Vector3());

    // Before a field that stands up, it could otherwise sink through the ground.
    const sunk = least(({ height }) => height) - this.heightOf(pose);
    if (sunk > 0 && this.view.rig.camera.up.z === 0) pose.pitch += sunk / pose.depth;
    this.pose = pose;
  }
}
