import { Box2, MathUtils, PerspectiveCamera, Vector2, Vector3, Vector4 } from 'three';
import type { Point } from '../../sim/math';
import { isMotionReduced, LESS_MOTION, type GraphicsSettings } from '../graphics-settings';
import type { FieldTransform } from './field-transform';

/** Where a camera stands and what it must show. The lens follows from the window's shape. */
export interface Framing {
  position: Vector3;
  target: Vector3;
  /** Points that must all be in the picture. */
  subject: readonly Vector3[];
  /** The part of the window to fit them in, from (0, 0) at the bottom left to (1, 1). */
  region: Box2;
  /** How many times taller everything is drawn than it is. */
  stretch?: number;
}

/**
 * A shake is one dip of the picture, and the next is ignored for a while unless it is much harder.
 * Shaking to and fro would make every bright edge flicker.
 */
const SHAKE = { peakSeconds: 0.04, restSeconds: 0.8, muchHarder: 2 };
const X_AXIS = new Vector3(1, 0, 0);

/** Blends between two framings, fits them to any window, and adds shake. */
export class CameraRig {
  readonly camera: PerspectiveCamera;
  readonly target = new Vector3();
  /** Its `shake` multiplies every shake. */
  graphics: Readonly<Pick<GraphicsSettings, 'shake' | 'motion'>> = { shake: 1, motion: 'system' };
  /** Called for every shake, even one that the settings turn off. */
  onShake: (size: number) => void = () => {};
  /** Whether it was last placed by `point`, and not by a view's own framings. */
  isCinematic = false;
  /** The part of the window that touch controls leave to play. The picture goes on around it. */
  readonly room = region(0, 0, 1, 1);
  /** Used to measure a framing without moving the real camera. */
  private readonly testCamera: PerspectiveCamera;
  private readonly lens = new Vector4();
  private readonly otherLens = new Vector4();
  private readonly bounds = new Box2();
  private readonly fitted = new Box2();
  private readonly scratch = new Vector3();
  private readonly slope = new Vector2();
  private readonly shaking = { size: 0, since: 0 };
  private readonly reducedMotion = matchMedia(LESS_MOTION);

  constructor(near: number, far: number, up = new Vector3(0, 0, 1)) {
    this.camera = new PerspectiveCamera(45, 1, near, far);
    this.camera.up.copy(up);
    this.testCamera = this.camera.clone();
  }

  get isMotionReduced(): boolean {
    return isMotionReduced(this.graphics, this.reducedMotion);
  }

  /** The clock for a camera's idle wandering, which stands still when motion is reduced. */
  drift(time: number): number {
    return this.isMotionReduced ? 0 : time;
  }

  /** From 0 to 1: how far the camera has flown from the title's side of the field to the turned one. */
  turnAt({ isTurned, titleShare }: { isTurned?: boolean; titleShare: number }): number {
    return isTurned ? 1 - this.ease(titleShare) : 0;
  }

  /** `size` is a share of the window's height. */
  shake(size: number, time: number): void {
    const { shaking } = this;
    this.onShake(size);
    if (time - shaking.since < SHAKE.restSeconds && size < SHAKE.muchHarder * shaking.size) return;
    shaking.size = size;
    shaking.since = time;
  }

  reset(): void {
    this.shaking.size = 0;
  }

  /** `from` is the framing of play, which keeps to the `room`. */
  frame(from: Framing, to: Framing, share: number, aspect: number, time: number): void {
    const { camera, lens } = this;
    this.isCinematic = false;
    const eased = this.ease(share);
    this.fit(from, this.inRoom(from), aspect, lens);
    lens.lerp(this.fit(to, to.region, aspect, this.otherLens), eased);
    camera.position.lerpVectors(from.position, to.position, eased);
    camera.lookAt(this.target.lerpVectors(from.target, to.target, eased));
    camera.updateMatrixWorld();

    const { near, far } = camera;
    const height = lens.z * near;
    const shake = this.isMotionReduced ? 0 : this.graphics.shake * this.shakeAt(time) * height;
    const left = lens.x * near;
    const bottom = lens.y * near + shake;
    camera.projectionMatrix.makePerspective(
      left,
      left + lens.w * near,
      bottom + height,
      bottom,
      near,
      far,
    );
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  }

  /** Places the camera directly. `slope` is the tangent of half the vertical field of view. */
  point(position: Vector3, target: Vector3, slope: number, aspect: number): void {
    const { camera } = this;
    this.isCinematic = true;
    camera.position.copy(position);
    camera.lookAt(this.target.copy(target));
    camera.updateMatrixWorld();
    camera.fov = MathUtils.radToDeg(2 * Math.atan(slope));
    camera.aspect = aspect;
    camera.updateProjectionMatrix();
  }

  /**
   * Where a framing shows the plane z = 0 at a point of the picture, from (0, 0) at the bottom left
   * to (1, 1). Flight and shake are left out, so that they never move a player's aim.
   */
  groundPoint(framing: Framing, aspect: number, { x, y }: Point): Point {
    const lens = this.fit(framing, this.inRoom(framing), aspect, this.otherLens);
    const ray = this.scratch.set(lens.x + x * lens.w, lens.y + y * lens.z, -1);
    ray.applyQuaternion(this.testCamera.quaternion);
    const reach = -framing.position.z / ray.z;
    return { x: framing.position.x + ray.x * reach, y: framing.position.y + ray.y * reach };
  }

  /** Where a place in the scene shows now, from (0, 0) at the picture's bottom left to (1, 1). */
  picturePoint(x: number, y: number, z: number): Point {
    const seen = this.scratch.set(x, y, z).project(this.camera);
    return { x: (seen.x + 1) / 2, y: (seen.y + 1) / 2 };
  }

  /** The same for a place on a game's field, or at a `height` above it. */
  fieldToPicture(field: FieldTransform, { x, y, height = 0 }: Point & { height?: number }): Point {
    const place = this.scratch.set(x, y, height).applyAxisAngle(X_AXIS, -(field.lean ?? 0));
    place.multiplyScalar(field.scale).add(field);
    return this.picturePoint(place.x, place.y, place.z);
  }

  /** The place on a game's field that shows now at a point of the picture. */
  pictureToField(field: FieldTransform, { x, y }: Point): Point {
    const onField = (place: Vector3): Vector3 =>
      place
        .sub(field)
        .divideScalar(field.scale)
        .applyAxisAngle(X_AXIS, field.lean ?? 0);
    const eye = onField(this.camera.position.clone());
    const ray = onField(this.scratch.set(2 * x - 1, 2 * y - 1, 0.5).unproject(this.camera)).sub(
      eye,
    );
    // Above the horizon, it is far away.
    const reach = Math.abs(eye.z / ray.z);
    return { x: eye.x + ray.x * reach, y: eye.y + ray.y * reach };
  }

  private shakeAt(time: number): number {
    const age = Math.max(0, time - this.shaking.since) / SHAKE.peakSeconds;
    return this.shaking.size * age * Math.exp(1 - age);
  }

  private ease(share: number): number {
    return this.isMotionReduced ? Math.round(share) : MathUtils.smootherstep(share, 0, 1);
  }

  /** In a tiny window the controls may leave no room at all. */
  private inRoom({ region }: Framing): Box2 {
    const { min, max } = this.fitted.copy(region).intersect(this.room);
    return max.x > min.x && max.y > min.y ? this.fitted : region;
  }

  /** The window's left edge, bottom edge, height and width, on a plane one unit in front of the camera. */
  private fit(
    { position, target, subject, stretch = 1 }: Framing,
    region: Box2,
    aspect: number,
    lens: Vector4,
  ): Vector4 {
    const { testCamera, bounds, scratch: point } = this;
    testCamera.position.copy(position);
    testCamera.lookAt(target);
    testCamera.updateMatrixWorld();
    bounds.makeEmpty();
    for (const each of subject) {
      point.copy(each).applyMatrix4(testCamera.matrixWorldInverse);
      bounds.expandByPoint(this.slope.set(point.x, point.y).divideScalar(-point.z));
    }
    const { min, max } = bounds;
    const height = Math.max(
      (max.y - min.y) / (region.max.y - region.min.y),
      (max.x - min.x) / (region.max.x - region.min.x) / (aspect * stretch),
    );
    const width = height * aspect * stretch;
    return lens.set(
      (min.x + max.x - (region.min.x + region.max.x) * width) / 2,
      (min.y + max.y - (region.min.y + region.max.y) * height) / 2,
      height,
      width,
    );
  }
}

export function region(left: number, bottom: number, right: number, top: number): Box2 {
  return new Box2(new Vector2(left, bottom), new Vector2(right, top));
}

/** By default it fills the window. Most views set its position and target in each frame. */
export function createFraming(parts: Partial<Framing> = {}): Framing {
  const [position, target] = [new Vector3(), new Vector3()];
  return { position, target, subject: [], region: region(0, 0, 1, 1), ...parts };
}

/** For a turned field: below the HUD, which has the head of a tall window. */
export const TURNED_REGION = region(0, 0, 1, 0.87);

const TITLE_REGION = {
  wide: region(0.42, -0.04, 0.97, 0.98),
  tall: region(0.03, 0.46, 0.97, 0.97),
};

/** Clear of the title's menu, which is at the left of a wide window and the foot of a tall one. */
export function titleRegion(aspect: number): Box2 {
  return aspect > 5 / 4 ? TITLE_REGION.wide : TITLE_REGION.tall;
}
