// The parts and groups to add. One is dragged on to the table, or pressed.
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { distance, type Point } from '../../../../sim/math';
import { SANDBOX_KINDS } from '../../rules/table/read';
import { paintParts } from '../../thumbnail';
import { addingDrag, type Drag } from '../board/drags';
import { finishLine } from '../board/drawing';
import { pointIn, REACH } from '../board/pointers';
import { strokesOf } from '../board/shapes';
import { boundsOf } from '../model/geometry';
import { GROUPS, PARTS, type PaletteItem } from '../model/palette';
import { withDefaults } from '../model/source';
import type { Workbench } from '../workbench';

interface Props {
  bench: Workbench;
  board: { current: HTMLElement | null };
}

/** In canvas pixels, and the least that it shows in millimetres. */
const ICON = { size: 96, span: 56, margin: 12 };
/** For the kinds that a table's plan leaves out. */
const SIGNS: Readonly<Record<string, string>> = {
  text: 'Aa',
  toy: '★',
  kickback: '⇑',
  orbit: '↷',
  rollover: '⊥',
};

function Icon({ item: { parts } }: { item: PaletteItem }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    const corners = parts
      .flatMap(strokesOf)
      .flatMap(({ points, radius }) =>
        points.flatMap(({ x, y }) => [-radius, radius].map((way) => ({ x: x + way, y: y + way }))),
      );
    const { least, most, centre } = boundsOf(corners);
    const scale =
      ICON.size / Math.max(ICON.span, ICON.margin + Math.max(most.x - least.x, most.y - least.y));
    if (!context) return;
    context.setTransform(
      scale,
      0,
      0,
      -scale,
      ICON.size / 2 - scale * centre.x,
      ICON.size / 2 + scale * centre.y,
    );
    // A long, thin part would vanish at this size.
    for (const { points } of scale < 0.5 ? parts.flatMap(strokesOf) : []) {
      context.beginPath();
      for (const { x, y } of points) context.lineTo(x, y);
      Object.assign(context, {
        lineWidth: 6 / scale,
        strokeStyle: '#c4d0f0',
        lineCap: 'round',
      }).stroke();
    }
    paintParts(
      Object.assign(context, { lineCap: 'round', lineJoin: 'round' }),
      parts.map(withDefaults),
    );
  }, [parts]);
  const sign = parts.length === 1 && SIGNS[parts[0]?.kind ?? ''];
  return sign ? (
    <i aria-hidden="true">{sign}</i>
  ) : (
    <canvas ref={canvas} width={ICON.size} height={ICON.size} aria-hidden="true" />
  );
}

function Item({
  bench,
  board,
  item,
  isGroup,
}: Props & { item: PaletteItem; isGroup: boolean }): VNode {
  const press = useRef<{ start: Point; drag?: Drag } | null>(null);
  const hasDragged = useRef(false);
  const placeOf = (event: PointerEvent): Point => pointIn(board.current as HTMLElement, event);

  function onPointerDown(event: PointerEvent): void {
    hasDragged.current = false;
    if (event.button !== 0) return;
    press.current = { start: placeOf(event) };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const held = press.current;
    if (!held || (!held.drag && distance(placeOf(event), held.start) < REACH.touch)) return;
    if (!held.drag) finishLine(bench);
    hasDragged.current = true;
    bench.cancelDrag = () => release(true);
    (held.drag ??= addingDrag(bench, item, isGroup)).move(placeOf(event), event.altKey);
  }

  function release(isCancelled: boolean): void {
    const drag = press.current?.drag;
    press.current = bench.cancelDrag = null;
    if (isCancelled) drag?.move({ x: -1, y: -1 }, false);
    drag?.end();
    if (drag && !isCancelled) board.current?.focus();
  }

  /** A key's click has no `detail`. The second half of a double click adds nothing. */
  function onClick({ detail }: MouseEvent): void {
    if (detail > 1 || (detail > 0 && hasDragged.current)) return;
    finishLine(bench);
    if (isGroup) bench.addGroup(item);
    else bench.addPart(item);
    // A pad keeps its place in the palette.
    if (document.documentElement.dataset.device !== 'pad') board.current?.focus();
  }

  return (
    <button
      title={item.help}
      {...{ onPointerDown, onPointerMove, onClick }}
      onPointerUp={() => release(false)}
      onPointerCancel={() => release(true)}
    >
      <Icon item={item} />
      {item.title}
    </button>
  );
}

export function Palette({ bench, board }: Props): VNode {
  const isSandbox = useComputed(() => Boolean(bench.source.sandbox)).value;
  const fits = ({ parts }: PaletteItem): boolean =>
    !isSandbox || parts.every(({ kind }) => SANDBOX_KINDS.includes(kind));
  return (
    <aside class="palette" aria-label="Add" data-scrolls>
      {Object.entries({ 'Ready-made': GROUPS, ...PARTS }).map(
        ([heading, items]) =>
          items.some(fits) && (
            <section key={heading}>
              <h2 class="label">{heading}</h2>
              {items.filter(fits).map((item) => (
                <Item key={item.title} {...{ bench, board, item }} isGroup={items === GROUPS} />
              ))}
            </section>
          ),
      )}
    </aside>
  );
}
