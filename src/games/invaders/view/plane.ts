// The scene is in metres, with y up and z toward the camera. The rules' field is a plane through the
// x axis that leans away from the camera, which brings the ship close and makes it larger.
import { Vector3 } from 'three';
import type { FieldTransform } from '../../../render/camera/field-transform';
import type { Frame } from '../../../render/view';
import { TICK_SECONDS } from '../../../sim/time';
import { HALF_WIDTH } from '../rules/field';
import type { Moving } from '../rules/state';

export const LEAN = 0.33;
export const FIELD_TRANSFORM: FieldTransform = { x: -HALF_WIDTH, y: 0, z: 0, scale: 1, lean: LEAN };

const COS = Math.cos(LEAN);
const SIN = Math.sin(LEAN);
const SHARED = new Vector3();

/**
 * A place or a velocity on the field, in the scene. `lift` is out of the plane, toward the camera.
 * Without `into`, the result is overwritten by the next call.
 */
export function onPlane(x: number, y: number, lift = 0, into = SHARED): Vector3 {
  return into.set(x, y * COS + lift * SIN, lift * COS - y * SIN);
}

/** Where a body is in the scene in this frame, which is part of the way through the last tick. */
export function placeOf(
  { blend }: Pick<Frame<unknown>, 'blend'>,
  body: Moving,
  into = SHARED,
): Vector3 {
  const back = (1 - blend) * TICK_SECONDS;
  const y = body.y - body.vy * back;
  into.x = body.x - body.vx * back;
  into.y = y * COS;
  into.z = -y * SIN;
  return into;
}
