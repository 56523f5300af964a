// The part of the window that shows the table: it takes the pointers and keys, and holds the pins and messages.
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { finishLine } from '../board/drawing';
import { actionFor, keyOf } from '../board/keys';
import { BoardPointers } from '../board/pointers';
import { MOST_PINS, PIN_SIZE } from '../fault-words';
import { withValue } from '../model/source';
import type { Tool, Workbench } from '../workbench';
import { ViewButtons } from './tools';

export interface BoardProps {
  bench: Workbench;
  board: { current: HTMLDivElement | null };
  overlay: { current: HTMLCanvasElement | null };
  isSettled: ReadonlySignal<boolean>;
}

const TOOL_HINTS: Partial<Record<Tool, string>> = {
  wall: 'Set each corner in turn. Press the last again to finish, or the first to close it.',
  ramp: 'Start at the mouth, and end where the ball drops off. Press the last point again to finish.',
  ball: 'Press anywhere on the table to let a ball go.',
  box: 'Drag a box round parts, or press them one by one.',
};
/** These keep their keys. */
const FIELDS = 'input[type="text"], select';

function listen({ bench }: BoardProps, board: HTMLElement, signal: AbortSignal): void {
  new BoardPointers(bench, board).listen(signal);
  const measure = (): void =>
    void (bench.camera.size.value = {
      width: board.clientWidth || 1,
      height: board.clientHeight || 1,
    });
  const observer = new ResizeObserver(measure);
  observer.observe(board);
  signal.addEventListener('abort', () => observer.disconnect());
  measure();
  const onKeyDown = (event: KeyboardEvent): void => {
    const { target, defaultPrevented, ctrlKey, metaKey } = event;
    const field = target instanceof Element ? target.closest(FIELDS) : null;
    // A list has no undo of its own, and nor has a field whose text has been applied.
    const isUndo =
      (ctrlKey || metaKey) && /^[zy]$/.test(keyOf(event)) && !field?.matches('[data-typed]');
    if (defaultPrevented || (field && !isUndo) || document.querySelector('dialog:modal')) return;
    const action = actionFor(bench, event, target === board || target === document.body);
    if (!action) return;
    event.preventDefault();
    const wasDragging = bench.cancelDrag !== null;
    bench.cancelDrag?.();
    if (!wasDragging || event.key !== 'Escape') action();
    // What a letter has begun, the arrows and Enter go on with.
    if (!field && /^[nwad.,]$/.test(keyOf(event))) board.focus();
  };
  window.addEventListener('keydown', onKeyDown, { signal });
}

/** The pointer goes through them, so that what they mark can still be dragged. The Check panel has their words. */
function Pins({ bench }: { bench: Workbench }): VNode {
  return (
    <div aria-hidden="true">
      {bench.pins.value.slice(0, MOST_PINS).map((pin, index) => {
        const { x, y } = bench.camera.toBoard(pin);
        return (
          <b
            key={index}
            class={pin.isStale ? 'pin stale' : 'pin'}
            style={{ left: `${x}px`, top: `${y}px`, '--size': `${PIN_SIZE}px` }}
          >
            {index + 1}
          </b>
        );
      })}
    </div>
  );
}

function Status({ bench }: { bench: Workbench }): VNode {
  const { message, tool, drawn, labTuning } = bench;
  const keepTuning = (): void => {
    const tuning = { ...bench.document.saved.value.file.tuning, ...labTuning.value };
    bench.edit({ source: withValue(bench.source, ['tuning'], tuning) });
    labTuning.value = null;
  };
  const hasNoHeat = bench.showsHeat.value && !bench.check.survey.value;
  const heat =
    bench.showsHeat.value &&
    (hasNoHeat
      ? 'The heat map comes once the bots have played a ball.'
      : 'The ball goes most where it is brightest. Red dots mark where balls were lost.');
  const text =
    message.value?.text ??
    TOOL_HINTS[tool.value] ??
    (labTuning.value ? 'You turned knobs in the lab.' : heat);
  return (
    <div class={message.value?.isBad ? 'status bad' : 'status'} data-empty={!text || undefined}>
      <p role="status">{text}</p>
      {drawn.value.length > 1 && <button onClick={() => finishLine(bench)}>Done</button>}
      {labTuning.value && !message.value && !TOOL_HINTS[tool.value] && (
        <>
          <button onClick={keepTuning}>Keep that tuning</button>
          <button onClick={() => (labTuning.value = null)}>Leave it</button>
        </>
      )}
    </div>
  );
}

function Shading({ isSettled }: Pick<BoardProps, 'isSettled'>): VNode | null {
  return isSettled.value ? null : <span class="shading">Shading…</span>;
}

export function Board(props: BoardProps): VNode {
  const { bench, board, overlay, isSettled } = props;
  useLayoutEffect(() => {
    const shown = new AbortController();
    listen(props, board.current as HTMLElement, shown.signal);
    board.current?.focus({ preventScroll: true });
    return () => shown.abort();
  }, [bench]);
  return (
    <div class="board">
      <div
        ref={board}
        class="surface"
        role="application"
        aria-label="Table. N selects the next part, and the arrows move it."
        tabIndex={0}
      >
        <canvas ref={overlay} aria-hidden="true" />
      </div>
      <Pins bench={bench} />
      <ViewButtons bench={bench} />
      <Shading isSettled={isSettled} />
      <Status bench={bench} />
    </div>
  );
}
