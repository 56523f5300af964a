import { lerp, type Point } from '../sim/math';
import type { Run } from '../sim/run';
import { gapTo } from '../sim/shapes';

/** As shares of the field's width, and of its height above the ground. The best come first. */
const COLUMNS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
const ROWS = [0.8, 0.7, 0.9, 0.6, 0.5];
/** As a share of the width. More room than this is no better. */
const ENOUGH_ROOM = 0.08;

/** Places for a new body: those with the most room first. */
export function openPlaces({ rules, labKit, placedState }: Run): Point[] {
  const { width, height } = rules.field;
  const shapes = labKit.shapes(placedState).filter(({ role }) => role !== 'sensor');
  const places = ROWS.flatMap((row) =>
    COLUMNS.map((column) => ({ x: column * width, y: lerp(labKit.ground, height, row) })),
  );
  const rooms = new Map(
    places.map((at) => [
      at,
      Math.min(ENOUGH_ROOM * width, ...shapes.map((shape) => gapTo(shape, at))),
    ]),
  );
  return places.toSorted((a, b) => (rooms.get(b) ?? 0) - (rooms.get(a) ?? 0));
}
