import { clamp, type Point } from '../../sim/math';
import type { CameraRig } from './camera-rig';

/**
 * Enlarges the picture that a view has just framed, by `most` times at most, until `subject` fills the
 * rig's room. Points are in the picture, from (0, 0) at its bottom left to (1, 1).
 */
export function zoomTo({ camera, room }: CameraRig, subject: readonly Point[], most: number): void {
  const axes = (['x', 'y'] as const).map((axis) => {
    const places = subject.map((point) => point[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    return { low, high, min: room.min[axis], max: room.max[axis] };
  });
  const fits = axes.map(({ low, high, min, max }) => (max - min) / (high - low));
  const zoom = Math.min(most, ...fits);
  if (!(zoom > 1)) return;
  const [x = 0, y = 0] = axes.map(({ low, high, min, max }) => {
    // It keeps within what the view has framed, since a view may leave out what is beyond that.
    const reach = (max - min) / 2 / zoom;
    const middle = clamp((low + high) / 2, min + reach, max - reach);
    return min + max - 1 - zoom * (2 * middle - 1);
  });
  const { projectionMatrix, projectionMatrixInverse } = camera;
  const crop = projectionMatrix.clone().makeScale(zoom, zoom, 1).setPosition(x, y, 0);
  projectionMatrixInverse.copy(projectionMatrix.premultiply(crop)).invert();
}
