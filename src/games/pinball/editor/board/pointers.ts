// The mouse, a pen and fingers on the board.
import { itemAt } from '../../../../sim/data';
import { distance, type Point } from '../../../../sim/math';
import { middleOf } from '../../rules/table/units';
import { MOST_PINS, PIN_SIZE, type Pin } from '../fault-words';
import type { Workbench } from '../workbench';
import { boxDrag, handleDrag, moveDrag, panDrag, type Drag } from './drags';
import { addPoint, isDrawing, pointAt, previewLine } from './drawing';
import { handlesOf, type Handle } from './handles';
import { partsAt } from './shapes';

/** In pixels. A press that moves less than half of it is a click. */
export const REACH = { mouse: 8, touch: 16 };
const ZOOM_PER_PIXEL = { wheel: 0.0018, pinch: 0.01 };
const PIXELS_PER_LINE = 30;
const CURSORS: Record<Handle['role'], string> = {
  point: 'grab',
  insert: 'copy',
  turn: 'alias',
  resize: 'nwse-resize',
};

interface Press {
  start: Point;
  startDrag(): Drag;
  click(): void;
  drag?: Drag;
}

export function pointIn(board: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = board.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export class BoardPointers {
  private readonly down = new Map<number, Point>();
  private press: Press | null = null;

  constructor(
    private readonly bench: Workbench,
    private readonly board: HTMLElement,
  ) {}

  listen(signal: AbortSignal): void {
    const { bench, board } = this;
    board.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    board.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    board.addEventListener('pointerup', (event) => this.onUp(event), { signal });
    board.addEventListener('pointercancel', () => this.cancel(true), { signal });
    board.addEventListener('pointerleave', () => (bench.highlighted.value = []), { signal });
    board.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    board.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    signal.addEventListener('abort', () => this.cancel(true));
  }

  private cancel(areAllUp = false): void {
    const { bench } = this;
    if (this.press?.drag) bench.document.cancelPreview();
    if (areAllUp) this.down.clear();
    this.press = bench.cancelDrag = bench.box.value = bench.cursor.value = null;
  }

  private onDown(event: PointerEvent): void {
    const { bench, board } = this;
    const at = pointIn(board, event);
    // First, so that a field that is being typed in is applied to the part that it was for.
    board.focus({ preventScroll: true });
    board.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.cancel(true);
    this.down.set(event.pointerId, at);
    if (this.down.size > 1) return this.cancel();
    const isTouch = event.pointerType === 'touch';
    bench.reach.value = isTouch ? REACH.touch : REACH.mouse;
    const pan = { start: at, startDrag: () => panDrag(bench, at) };
    if (event.button !== 0) this.press = { ...pan, click() {} };
    else if (bench.tool.value === 'ball')
      this.press = { ...pan, click: () => bench.dropBall(bench.camera.toTable(at)) };
    else if (isDrawing(bench)) this.press = this.drawingPress(at, event.altKey);
    else
      this.press = this.selectingPress(
        at,
        event.shiftKey || event.ctrlKey || event.metaKey,
        isTouch,
      );
  }

  /** A click adds a point, and a drag adds one at each end. */
  private drawingPress(start: Point, isFree: boolean): Press {
    const { bench } = this;
    const isNear = (at: Point) => (point: Point) =>
      distance(bench.camera.toBoard(point), at) < bench.reach.value;
    const add = (at: Point): void => addPoint(bench, pointAt(bench, at, isFree), isNear(at));
    const startDrag = (): Drag => {
      let end = start;
      const last = bench.drawn.value.at(-1);
      if (!last || !isNear(start)(last)) add(start);
      return {
        move: (at) => this.hover((end = at), isFree),
        end: () =>
          isDrawing(bench) && distance(start, end) > 2 * bench.reach.value ? add(end) : undefined,
      };
    };
    return { start, startDrag, click: () => add(start) };
  }

  private selectingPress(start: Point, isAdding: boolean, isTouch: boolean): Press {
    const { bench } = this;
    const selection = bench.document.selection.value;
    const isBox = bench.tool.value === 'box';
    const handle = isBox || isAdding ? undefined : this.handleAt(start);
    if (handle) {
      const click = (): void =>
        bench.select(selection, handle.role === 'point' ? handle.index : null);
      return { start, startDrag: () => handleDrag(bench, start, handle), click };
    }
    const under = this.partsAt(start);
    const held = under.find((index) => selection.includes(index)) ?? under[0];
    const startBox = (): Drag => boxDrag(bench, start, isAdding || isBox ? selection : []);
    if (held === undefined) {
      const pin = this.pinAt(start);
      const click = (): void =>
        pin ? bench.showFault(pin) : bench.select(isAdding ? selection : []);
      return {
        start,
        startDrag: isTouch && !isBox ? () => panDrag(bench, start) : startBox,
        click,
      };
    }
    const isSelected = selection.includes(held);
    if (isAdding || isBox) {
      const click = (): void =>
        bench.select(isSelected ? selection.filter((each) => each !== held) : [...selection, held]);
      return { start, startDrag: startBox, click };
    }
    if (!isSelected) bench.select([held]);
    // Another click on a pile of parts goes on to the next of them.
    const next =
      selection.length === 1 && isSelected
        ? itemAt(under, (under.indexOf(held) + 1) % under.length)
        : held;
    return {
      start,
      startDrag: () => moveDrag(bench, start, itemAt(bench.source.parts, held)),
      click: () => (isSelected ? bench.select([next]) : undefined),
    };
  }

  private onMove(event: PointerEvent): void {
    const { bench, press, down } = this;
    const at = pointIn(this.board, event);
    const [was, other] = [
      down.get(event.pointerId),
      [...down].find(([id]) => id !== event.pointerId)?.[1],
    ];
    if (!was) return this.hover(at, event.altKey);
    down.set(event.pointerId, at);
    if (other) {
      const held = bench.camera.toTable(middleOf({ from: was, to: other }));
      bench.camera.hold(
        held,
        middleOf({ from: at, to: other }),
        distance(at, other) / (distance(was, other) || 1),
      );
    } else if (press && (press.drag || distance(at, press.start) > bench.reach.value / 2)) {
      if (!press.drag) bench.highlighted.value = [];
      bench.cancelDrag = () => this.cancel();
      (press.drag ??= press.startDrag()).move(at, event.altKey);
    }
  }

  private onUp(event: PointerEvent): void {
    const { press } = this;
    this.down.delete(event.pointerId);
    this.press = this.bench.cancelDrag = null;
    if (press?.drag) press.drag.end();
    else press?.click();
  }

  private onWheel(event: WheelEvent): void {
    const { camera } = this.bench;
    const at = pointIn(this.board, event);
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl.
    camera.zoomBy(
      Math.exp(-pixels * ZOOM_PER_PIXEL[event.ctrlKey ? 'pinch' : 'wheel']),
      camera.toTable(at),
    );
  }

  private hover(at: Point, isFree: boolean): void {
    const { bench, board } = this;
    if (isDrawing(bench)) {
      bench.cursor.value = pointAt(bench, at, isFree);
      previewLine(bench);
    } else bench.cursor.value = null;
    const isSelecting = bench.tool.value === 'select';
    const handle = isSelecting ? this.handleAt(at) : undefined;
    const under = isSelecting && !handle ? this.partsAt(at).slice(0, 1) : [];
    if (String(under) !== String(bench.highlighted.value)) bench.highlighted.value = under;
    board.title = this.pinAt(at)?.text ?? '';
    board.style.cursor = handle
      ? CURSORS[handle.role]
      : under.length > 0
        ? 'move'
        : isSelecting
          ? ''
          : 'crosshair';
  }

  private handleAt(at: Point): Handle | undefined {
    const { document, camera, reach } = this.bench;
    return handlesOf(document.selected, camera, reach.value)
      .filter((handle) => distance(handle, at) <= reach.value)
      .toSorted((a, b) => distance(a, at) - distance(b, at))[0];
  }

  private pinAt(at: Point): Pin | undefined {
    const { pins, camera } = this.bench;
    const tip = { x: at.x - PIN_SIZE / 2, y: at.y + PIN_SIZE / 2 };
    return pins.value
      .slice(0, MOST_PINS)
      .findLast((pin) => distance(camera.toBoard(pin), tip) < PIN_SIZE / 2);
  }

  private partsAt(at: Point): number[] {
    const { source, camera, reach } = this.bench;
    return partsAt(source.parts, camera, at, reach.value * 0.7);
  }
}
