// What the keys and the inspector's buttons do to the selected parts.
import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import { twinsOf, withoutParts } from './model/edits';
import {
  canSparePoint,
  canTakePoint,
  centreOfParts,
  limitedMove,
  mirrored,
  moved,
  placesOf,
  scaled,
  turned,
  withinReach,
  withPlaces,
  withPointAfter,
} from './model/geometry';
import type { Workbench } from './workbench';

const COPY_OFFSET = { x: 30, y: -30 };

/** The selected point, or else the selection. */
export function nudgeSelection(bench: Workbench, by: Point): void {
  const { selected, point } = bench.document;
  const move = limitedMove(selected, by);
  const movePoint = (place: Point, index: number): Point =>
    index === point.value ? withinReach({ x: place.x + by.x, y: place.y + by.y }) : place;
  const edited = bench.withSelection((part) =>
    point.value === null ? moved(part, move) : withPlaces(part, movePoint),
  );
  if (selected.length === 0 || !bench.edit(edited, 'select', 'nudge')) return;
  bench.completeStep('move');
  const now = bench.document.selected;
  bench.camera.reveal(placesOf(itemAt(now, 0))[point.value ?? -1] ?? centreOfParts(now));
}

export function turnSelection(bench: Workbench, degrees: number): void {
  const centre = centreOfParts(bench.document.selected);
  bench.edit(
    bench.withSelection((part) => turned(part, centre, degrees)),
    'change',
    'turn',
  );
}

export function resizeSelection(bench: Workbench, factor: number): void {
  const centre = centreOfParts(bench.document.selected);
  bench.edit(
    bench.withSelection((part) => scaled(part, centre, factor)),
    'change',
    'resize',
  );
}

/** Left for right, where it stands. */
export function flipSelection(bench: Workbench): void {
  const { x } = centreOfParts(bench.document.selected);
  bench.edit(bench.withSelection((part) => moved(mirrored(part), { x: 2 * x, y: 0 })));
}

export function duplicateSelection(bench: Workbench): void {
  const parts = bench.document.selected;
  if (parts.length > 0) bench.finishAdding(bench.withPiece({ parts }, COPY_OFFSET));
}

/** The selected point, if its part can spare it, or else the selection. */
export function removeSelection(bench: Workbench): void {
  const {
    selected: [part],
    selection,
    point,
  } = bench.document;
  if (!part) return;
  if (point.value !== null && canSparePoint(part)) {
    const index = point.value;
    const edited = bench.withSelection((each) => ({
      ...each,
      points: each.points?.toSpliced(index, 1),
    }));
    bench.edit({ ...edited, selection: selection.value }, 'remove');
    return;
  }
  const twins = bench.mirrors.value ? twinsOf(bench.source, selection.value).values() : [];
  bench.edit(
    { source: withoutParts(bench.source, [...selection.value, ...twins]), selection: [] },
    'remove',
  );
}

/** Halfway along the stretch after the selected point, or the last stretch. */
export function insertPoint(bench: Workbench): void {
  const { selected, selection, point } = bench.document;
  const [part] = selected;
  if (selected.length !== 1 || !part?.points || !canTakePoint(part)) return;
  const index = Math.min(point.value ?? Infinity, part.points.length - 2);
  if (
    bench.edit(
      bench.withSelection((each) => withPointAfter(each, index)),
      'add',
    )
  )
    bench.document.select(selection.value, index + 1);
}
