// The editor's keys. They go by the letter, as shortcuts do, and not by its place on the keyboard.
import type { Signal } from '@preact/signals';
import type { Point } from '../../../../sim/math';
import { centreOfParts, placesOf, withinReach } from '../model/geometry';
import { partLabels } from '../model/palette';
import {
  duplicateSelection,
  flipSelection,
  insertPoint,
  nudgeSelection,
  removeSelection,
  resizeSelection,
  turnSelection,
} from '../selection-edits';
import type { Workbench } from '../workbench';
import { addPoint, chooseTool, finishLine, isDrawing, previewLine } from './drawing';
import { partsAt } from './shapes';
import { TURN_STEP } from './snap';

export const RESIZE_STEP = 1.1;
export const ZOOM_STEP = 1.4;
/** With Shift, in millimetres. */
const LONG_STEP = 25;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

export const KEY_HELP: readonly (readonly [keys: string, does: string])[] = [
  ['← ↑ ↓ →', 'Move the selection, or else the cursor. Shift goes farther'],
  ['Enter', 'Select, add a point or drop a ball at the cursor. Shift adds to the selection'],
  ['N', 'Next part. Shift goes back'],
  [', .', 'The part’s points in turn. I inserts one'],
  ['R', 'Turn. Shift turns the other way'],
  ['[ ]', 'Smaller, larger'],
  ['F', 'Flip'],
  ['Del', 'Delete'],
  ['Ctrl+D', 'Duplicate'],
  ['Ctrl+A', 'Select all'],
  ['Ctrl+Z', 'Undo. Shift redoes'],
  ['W A D', 'Draw a wall, draw a ramp, drop a ball'],
  ['S X', 'Snap, mirror. Alt sets snapping aside in a drag'],
  ['K H T', 'Shots, heat map, tilt'],
  ['+ − 0', 'Zoom in, out, and to the whole table'],
  ['Esc', 'Finish, or select nothing'],
];

export function toggle(bench: Workbench, flag: Signal<boolean>): void {
  flag.value = !flag.value;
  bench.sound('select');
}

export function undo(bench: Workbench): void {
  bench.undo();
  if (isDrawing(bench)) previewLine(bench);
}

function cursorOf({ cursor, camera, step }: Workbench): Point {
  const { x, y } = camera.view.value;
  return cursor.value ?? { x: step * Math.round(x / step), y: step * Math.round(y / step) };
}

function move(bench: Workbench, way: Point, isLong: boolean): void {
  const step = isLong ? LONG_STEP : bench.step;
  const by = { x: way.x * step, y: way.y * step };
  if (bench.document.selected.length > 0 && bench.tool.value === 'select')
    return nudgeSelection(bench, by);
  const { x, y } = cursorOf(bench);
  bench.cursor.value = { ...withinReach({ x: x + by.x, y: y + by.y }), lines: {} };
  bench.camera.reveal(bench.cursor.value);
  if (isDrawing(bench)) previewLine(bench);
}

function press(bench: Workbench, isAdding: boolean): void {
  const { camera, document, source } = bench;
  const at = (bench.cursor.value = { ...cursorOf(bench), lines: {} });
  if (isDrawing(bench)) return addPoint(bench, at);
  if (bench.tool.value === 'ball') return bench.dropBall(at);
  const under = partsAt(source.parts, camera, camera.toBoard(at), bench.reach.value).slice(0, 1);
  const keeps = isAdding || bench.tool.value === 'box';
  bench.select([...new Set([...(keeps ? document.selection.value : []), ...under])]);
}

function stepPart(bench: Workbench, step: number): void {
  const { length } = bench.source.parts;
  if (length === 0) return;
  const index =
    ((bench.document.selection.value.at(-1) ?? (step > 0 ? -1 : 0)) + step + length) % length;
  finishLine(bench);
  bench.select([index]);
  bench.camera.reveal(centreOfParts(bench.document.selected));
  bench.message.value = { text: partLabels(bench.source)[index] ?? '', isBad: false };
}

/** After the last point comes the whole part again. */
function stepPoint(bench: Workbench, step: number): void {
  const { selected, selection, point } = bench.document;
  if (selected.length !== 1 || !selected[0]?.points) return;
  const count = placesOf(selected[0]).length;
  const next = ((point.value ?? count) + step + count + 1) % (count + 1);
  bench.select(selection.value, next < count ? next : null);
}

/** A letter is in lower case. One of another script counts as the Latin letter in its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return (key > '~' && code.startsWith('Key') ? code.slice(-1) : key).toLowerCase();
}

/** Nothing for a key that the editor does not use. Only on the board do the arrows and Enter act. */
export function actionFor(
  bench: Workbench,
  event: KeyboardEvent,
  isOnBoard: boolean,
): (() => void) | undefined {
  const { shiftKey, ctrlKey, metaKey, altKey } = event;
  const key = keyOf(event);
  const way = shiftKey ? -1 : 1;
  // Some layouts type brackets with Alt or AltGr.
  if ((ctrlKey || metaKey) && !altKey) {
    const withControl: Record<string, () => void> = {
      z: () => (shiftKey ? bench.redo() : undo(bench)),
      y: () => bench.redo(),
      d: () => duplicateSelection(bench),
      a: () => bench.select([...bench.source.parts.keys()]),
    };
    return withControl[key];
  }
  if (altKey && !'[]'.includes(key)) return undefined;
  const arrow = ARROWS[key];
  if (arrow) return isOnBoard ? () => move(bench, arrow, shiftKey) : undefined;
  if (key === 'Enter' || key === ' ') return isOnBoard ? () => press(bench, shiftKey) : undefined;
  const remove = (): void =>
    isDrawing(bench) && bench.drawn.value.length > 0 ? undo(bench) : removeSelection(bench);
  const plain: Record<string, () => void> = {
    Escape: () => (bench.tool.value === 'select' ? bench.select([]) : finishLine(bench)),
    Delete: remove,
    Backspace: remove,
    n: () => stepPart(bench, way),
    '.': () => stepPoint(bench, 1),
    ',': () => stepPoint(bench, -1),
    i: () => insertPoint(bench),
    r: () => turnSelection(bench, way * (bench.snaps.value ? TURN_STEP : 1)),
    ']': () => resizeSelection(bench, RESIZE_STEP),
    '[': () => resizeSelection(bench, 1 / RESIZE_STEP),
    f: () => flipSelection(bench),
    w: () => chooseTool(bench, 'wall'),
    a: () => chooseTool(bench, 'ramp'),
    d: () => chooseTool(bench, 'ball'),
    s: () => toggle(bench, bench.snaps),
    x: () => toggle(bench, bench.mirrors),
    k: () => toggle(bench, bench.showsShots),
    h: () => toggle(bench, bench.showsHeat),
    t: () => toggle(bench, bench.camera.isTilted),
    '+': () => bench.zoom(ZOOM_STEP),
    '=': () => bench.zoom(ZOOM_STEP),
    '-': () => bench.zoom(1 / ZOOM_STEP),
    '0': () => bench.camera.fit(),
  };
  return plain[key];
}
