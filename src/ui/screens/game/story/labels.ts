// Finds room on the chart for each moment's name.
import { clamp, type Point } from '../../../../sim/math';

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Where a label is tried, in turn: across in its own widths, and down in its own heights. */
const PLACES = [-1.6, 0.6, -2.8, 1.8, -4, 3].flatMap((down) =>
  [-0.5, -0.9, -0.1].map((across) => ({ across, down })),
);

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** What the line from a point to its label covers. */
export function stemOf({ x, y }: Point, label: Box): Box {
  const middle = label.y + label.height / 2;
  return { x: x - 1, y: Math.min(y, middle), width: 2, height: Math.abs(y - middle) };
}

/** The nearest box to `point` that is within `area` and clear of all that is `taken`, if there is one. Its stem crosses none of the other `labels`. */
export function placeLabel(
  point: Point,
  { width, height }: Size,
  area: Size,
  taken: readonly Box[],
  labels: readonly Box[],
): Box | undefined {
  return PLACES.map(({ across, down }) => ({
    x: clamp(point.x + across * width, 0, area.width - width),
    y: point.y + down * height,
    width,
    height,
  })).find(
    (box) =>
      box.y >= 0 &&
      box.y + height <= area.height &&
      !taken.some((other) => overlaps(box, other)) &&
      !labels.some((other) => overlaps(stemOf(point, box), other)),
  );
}
