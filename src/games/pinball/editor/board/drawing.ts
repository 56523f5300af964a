// Drawing a wall or a ramp, point by point.
import { distance, type Point } from '../../../../sim/math';
import type { Pair } from '../../rules/table/fields';
import type { Edited } from '../model/edits';
import { readDraft } from '../model/source';
import type { Tool, Workbench } from '../workbench';
import type { Snapped } from './snap';

export function isDrawing({ tool }: Workbench): boolean {
  return tool.value === 'wall' || tool.value === 'ramp';
}

/** Where the next point would go, for a pointer at a point of the board. */
export function pointAt(bench: Workbench, at: Point, isFree: boolean): Snapped {
  return bench.snapped(bench.camera.toTable(at), isFree, bench.tool.value, bench.drawn.value);
}

function withLine(bench: Workbench, places: readonly Point[], isClosed = false): Required<Edited> {
  const points = places.map(({ x, y }): Pair => [x, y]);
  const kind = bench.tool.value === 'ramp' ? 'ramp' : 'wall';
  return bench.withPiece({ parts: [{ kind, points, ...(isClosed && { closed: true }) }] });
}

/** Shows the line as a real part, on to the cursor if it can go there. */
export function previewLine(bench: Workbench): void {
  const [drawn, cursor] = [bench.drawn.value, bench.cursor.value];
  for (const places of [cursor ? [...drawn, cursor] : drawn, drawn].filter(
    ({ length }) => length > 1,
  )) {
    try {
      return bench.document.preview(withLine(bench, places).source);
    } catch {
      // Its last two points are too close together.
    }
  }
  bench.document.cancelPreview();
}

/** A point on the last one ends the line, and one on the first closes a wall. `isNear` says what counts as on one. */
export function addPoint(
  bench: Workbench,
  { x, y }: Point,
  isNear = (point: Point) => distance(point, { x, y }) < 1,
): void {
  const drawn = bench.drawn.value;
  const [first, last] = [drawn[0], drawn.at(-1)];
  if (last && isNear(last)) return drawn.length > 1 ? finishLine(bench) : undefined;
  if (first && drawn.length > 2 && bench.tool.value === 'wall' && isNear(first))
    return finishLine(bench, true);
  const places = [...drawn, { x, y }];
  if (!bench.attempt(() => last && readDraft(withLine(bench, places).source))) return;
  bench.drawn.value = places;
  bench.sound('select');
  previewLine(bench);
}

export function finishLine(bench: Workbench, isClosed = false): void {
  const drawn = bench.drawn.value;
  const edited = drawn.length > 1 && withLine(bench, drawn, isClosed);
  bench.drawn.value = [];
  bench.cursor.value = null;
  bench.document.cancelPreview();
  bench.tool.value = 'select';
  if (edited) bench.finishAdding(edited);
}

/** A line that was being drawn is kept. Choosing the tool that is in hand puts it down. */
export function chooseTool(bench: Workbench, tool: Tool): void {
  const next = tool === bench.tool.value ? 'select' : tool;
  finishLine(bench);
  bench.tool.value = next;
  bench.message.value = null;
  if (next !== 'select' && next !== 'box') bench.document.select([]);
  bench.sound('select');
}
