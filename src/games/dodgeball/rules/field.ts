// The rules measure from a court's centre, and the host from its bottom-left corner.
import type { Point } from '../../../sim/math';

type Conversion = (point: Point) => Point;

export function conversionsOf(field: {
  width: number;
  height: number;
}): Record<'onField' | 'fromField', Conversion> {
  const [halfWidth, halfHeight] = [field.width / 2, field.height / 2];
  return {
    onField: ({ x, y }) => ({ x: x + halfWidth, y: y + halfHeight }),
    fromField: ({ x, y }) => ({ x: x - halfWidth, y: y - halfHeight }),
  };
}
