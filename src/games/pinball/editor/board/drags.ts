// What a drag on the board does, from its first move to its release. Points are in the board's pixels.
import { itemAt } from '../../../../sim/data';
import { angleOf } from '../../../../render/modelling/outlines';
import { DEGREE, distance, type Point } from '../../../../sim/math';
import type { Edited, Piece } from '../model/edits';
import {
  boundsOf,
  centreOfParts,
  limitedMove,
  moved,
  placesOf,
  scaled,
  turned,
  withPlaces,
  withPointAfter,
} from '../model/geometry';
import type { PartSource } from '../model/source';
import type { Workbench } from '../workbench';
import type { Handle } from './handles';
import { gripsOf } from './shapes';
import { TURN_STEP } from './snap';

export interface Drag {
  /** `isFree` sets snapping aside. */
  move(at: Point, isFree: boolean): void;
  end(): void;
}

const SMALLEST_SCALE = 0.1;

function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

function editing(
  bench: Workbench,
  editAt: (at: Point, isFree: boolean) => Edited,
  onEnd = (): void => {},
): Drag {
  return {
    move(at, isFree) {
      try {
        bench.document.preview(editAt(at, isFree).source);
      } catch {
        // No file could hold that, so the last table that one could stays.
      }
    },
    end() {
      bench.cursor.value = null;
      if (bench.document.isPreviewing && bench.edit({ source: bench.document.shown.value.source }))
        onEnd();
    },
  };
}

/** Where a place goes when the pointer has moved from `start` to `at`. It keeps its distance from the pointer. */
function carried(bench: Workbench, place: Point, start: Point, at: Point, isFree: boolean): Point {
  const by = offset(bench.camera.toTable(start), bench.camera.toTable(at));
  return (bench.cursor.value = bench.snapped(
    { x: place.x + by.x, y: place.y + by.y },
    isFree,
    bench.document.selected[0]?.kind,
  ));
}

/** `held` is the part under the pointer. Its nearest point is the one that snaps. */
export function moveDrag(bench: Workbench, start: Point, held: PartSource): Drag {
  const { selected } = bench.document;
  const from = bench.camera.toTable(start);
  const grip = itemAt(
    placesOf(held).toSorted((a, b) => distance(a, from) - distance(b, from)),
    0,
  );
  return editing(
    bench,
    (at, isFree) => {
      const by = limitedMove(selected, offset(grip, carried(bench, grip, start, at, isFree)));
      return bench.withSelection((part) => moved(part, by));
    },
    () => bench.completeStep('move'),
  );
}

export function handleDrag(bench: Workbench, start: Point, { role, index }: Handle): Drag {
  const { camera, document } = bench;
  const centre = centreOfParts(document.selected);
  const from = camera.toTable(start);
  if (role === 'turn')
    return editing(bench, (at, isFree) => {
      const step = isFree || !bench.snaps.value ? 1 : TURN_STEP;
      const degrees = (angleOf(centre, camera.toTable(at)) - angleOf(centre, from)) / DEGREE;
      return bench.withSelection((part) => turned(part, centre, step * Math.round(degrees / step)));
    });
  if (role === 'resize')
    return editing(bench, (at) => {
      const factor = Math.max(
        SMALLEST_SCALE,
        distance(centre, camera.toTable(at)) / distance(centre, from),
      );
      return bench.withSelection((part) => scaled(part, centre, factor));
    });
  const held = role === 'insert' ? index + 1 : index;
  const prepared = (part: PartSource): PartSource =>
    role === 'insert' ? withPointAfter(part, index) : part;
  const grip = itemAt(placesOf(prepared(itemAt(document.selected, 0))), held);
  return editing(
    bench,
    (at, isFree) => {
      const to = carried(bench, grip, start, at, isFree);
      return bench.withSelection((part) =>
        withPlaces(prepared(part), (place, each) => (each === held ? to : place)),
      );
    },
    () => (document.point.value = held),
  );
}

/** It takes the parts that lie wholly inside, and keeps those that are `kept`. */
export function boxDrag(bench: Workbench, start: Point, kept: readonly number[]): Drag {
  const inside = (): number[] => {
    const { least, most } = boundsOf(bench.box.value ?? [start]);
    const isInside = ({ x, y }: Point): boolean =>
      x >= least.x && x <= most.x && y >= least.y && y <= most.y;
    return bench.source.parts.flatMap((part, index) =>
      gripsOf(part).every((grip) => isInside(bench.camera.toBoard(grip))) ? index : [],
    );
  };
  return {
    move(at) {
      bench.box.value = [start, at];
      bench.highlighted.value = inside();
    },
    end() {
      bench.select([...new Set([...kept, ...inside()])]);
      bench.box.value = null;
      bench.highlighted.value = [];
      bench.tool.value = 'select';
    },
  };
}

export function panDrag({ camera }: Workbench, start: Point): Drag {
  const place = camera.toTable(start);
  return { move: (at) => camera.hold(place, at), end() {} };
}

/** From the palette. Off the board it shows nothing, and adds nothing. */
export function addingDrag(bench: Workbench, piece: Piece, isGroup: boolean): Drag {
  const { camera, document } = bench;
  const centre = isGroup ? centreOfParts(piece.parts) : { x: 0, y: 0 };
  let edited: Required<Edited> | null = null;
  return {
    move(at, isFree) {
      const { width, height } = camera.size.value;
      const isOver = at.x > 0 && at.x < width && at.y > 0 && at.y < height;
      bench.cursor.value = isOver
        ? bench.snapped(camera.toTable(at), isFree, isGroup ? undefined : piece.parts[0]?.kind)
        : null;
      edited = bench.cursor.value && bench.withPiece(piece, offset(centre, bench.cursor.value));
      try {
        bench.highlighted.value = edited?.selection ?? [];
        if (edited) document.preview(edited.source);
        else document.cancelPreview();
      } catch {
        // The release will say why.
      }
    },
    end() {
      bench.cursor.value = null;
      bench.highlighted.value = [];
      document.cancelPreview();
      if (edited) bench.finishAdding(edited);
    },
  };
}
