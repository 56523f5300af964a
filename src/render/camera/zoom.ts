import { Box2, MathUtils, Matrix4, Vector2 } from 'three';
import type { Point } from '../../sim/math';
import type { CameraRig } from './camera-rig';

/**
 * Enlarges the picture that a view has just framed, by `most` times at most, until `subject` fills the
 * rig's room. Points are in the picture, from (0, 0) at its bottom left to (1, 1).
 */
export function zoomTo({ camera, room }: CameraRig, subject: readonly Point[], most: number): void {
  const box = new Box2().setFromPoints(subject.map(({ x, y }) => new Vector2(x, y)));
  const size = room.getSize(new Vector2());
  const fit = size.clone().divide(box.getSize(new Vector2()));
  const zoom = MathUtils.clamp(Math.min(fit.x, fit.y), 1, most);
  if (!(zoom > 1)) return;
  // It keeps within what the view has framed, since a view may leave out what is beyond that.
  const limits = room.clone().expandByVector(size.multiplyScalar(-0.5 / zoom));
  const from = limits.clampPoint(box.getCenter(new Vector2()), new Vector2());
  const to = room.getCenter(new Vector2());
  const shift = (axis: 'x' | 'y'): number => 2 * to[axis] - 1 - zoom * (2 * from[axis] - 1);
  const crop = new Matrix4().makeScale(zoom, zoom, 1).setPosition(shift('x'), shift('y'), 0);
  camera.projectionMatrix.premultiply(crop);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}
