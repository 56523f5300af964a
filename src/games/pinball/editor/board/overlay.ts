// All that the editor draws over the table's picture.
import { polar } from '../../../../render/modelling/outlines';
import { DEGREE, TAU, type Point } from '../../../../sim/math';
import type { FanPath } from '../../rules/check/fan';
import { HALF_WIDTH, LENGTH } from '../../rules/table/cabinet';
import { pointOf, type Pair } from '../../rules/table/fields';
import { middleOf } from '../../rules/table/units';
import { forwardOf } from '../../view/parts/part-view';
import { boundsOf } from '../model/geometry';
import { withDefaults, type PartSource } from '../model/source';
import type { Workbench } from '../workbench';
import { boxOf, handlesOf } from './handles';
import { drawDrains, drawHeatMap } from './heat-map';
import { CASING, Pen } from './pen';
import { strokesOf } from './shapes';

const INK = { selected: '#ffffff', hovered: '#4fdcff', guide: '#7dffb0', ball: '#ffffff' };
const FAN_INK: Record<FanPath['from'], string> = {
  left: '#5ff0ff',
  right: '#ff8ad0',
  plunger: '#ffd060',
};
const ARROW = { length: 26, head: 7 };

/** Each is a thick line with its inside rubbed out, so these go on the canvas first. */
function drawOutlines(pen: Pen, parts: readonly PartSource[], colour: string): void {
  const { context, camera } = pen;
  const passes = [
    [CASING, 9],
    [colour, 7],
    [null, 3.5],
  ] as const;
  for (const [ink, margin] of passes) {
    context.globalCompositeOperation = ink ? 'source-over' : 'destination-out';
    for (const { points, radius, isFilled } of parts.flatMap(strokesOf)) {
      const { scale } = camera.toBoard(points[0] as Point);
      pen.trace(points).stroke(ink ?? '#000', 2 * radius * scale + margin);
      if (isFilled && !ink) pen.fill('#000');
    }
  }
  context.globalCompositeOperation = 'source-over';
}

function drawArrow(pen: Pen, from: Point, heading: number, colour: string, opacity: number): void {
  const tip = polar(from, ARROW.length, heading);
  const [left, right] = [-1, 1].map((side) => polar(tip, -ARROW.head, heading + side * 0.55)) as [
    Point,
    Point,
  ];
  pen.trace([from, tip, left, tip, right]).stroke(CASING, 4, opacity).stroke(colour, 1.6, opacity);
}

/** What the picture cannot show: unseen lines, and the way that a part takes or sends the ball. */
function drawWays(pen: Pen, source: PartSource, isSelected: boolean): void {
  if (!isSelected && source.kind !== 'orbit') return;
  const part = withDefaults(source);
  const [colour, opacity] = isSelected ? [INK.selected, 1] : [INK.guide, 0.7];
  const crossed: (readonly Pair[])[] =
    part.kind === 'orbit' ? [part.points, part.exit] : part.kind === 'gate' ? [part.points] : [];
  for (const pairs of crossed) {
    const [from, to] = pairs.map(pointOf) as [Point, Point];
    pen.trace([from, to]).stroke(colour, 1.5, opacity, [4, 4]);
    drawArrow(pen, middleOf({ from, to }), forwardOf({ from, to }), colour, opacity);
  }
  const kicks =
    part.kind === 'saucer' ||
    part.kind === 'kickback' ||
    (part.kind === 'magnet' && part.action === 'throw');
  if (kicks && part.angle !== undefined)
    drawArrow(pen, part, part.angle * DEGREE + TAU / 4, colour, opacity);
}

/** A shot is bright up to its first bounce. */
function drawFan(pen: Pen, paths: readonly FanPath[]): void {
  for (const { points, direct } of paths)
    pen.trace(points.slice(0, direct)).stroke(CASING, 3.4, 0.75);
  for (const { from, points, direct } of paths) {
    pen.trace(points.slice(direct - 1)).stroke(FAN_INK[from], 1, 0.38);
    pen.trace(points.slice(0, direct)).stroke(FAN_INK[from], 1.4, 0.9);
    pen.circle(pen.camera.toBoard(points[direct - 1] as Point), 2.2).fill(FAN_INK[from]);
  }
}

function drawHandles(pen: Pen, { document, camera, reach }: Workbench): void {
  const { context } = pen;
  const { selected, point } = document;
  const size = reach.value * 0.62;
  const { least, most } = boxOf(selected, camera);
  if (selected.length > 1) {
    context.beginPath();
    context.rect(least.x, least.y, most.x - least.x, most.y - least.y);
    pen.stroke(INK.selected, 1, 0.6, [4, 4]);
  }
  for (const handle of handlesOf(selected, camera, reach.value)) {
    const { x, y, role, index } = handle;
    if (role === 'point')
      pen
        .circle(handle, size)
        .fill(index === point.value ? '#ffb347' : INK.selected)
        .stroke(CASING, 2);
    else {
      const sign = { insert: '+', turn: '↻', resize: '⤡' }[role];
      const radius = role === 'insert' ? size + 1 : size + 4;
      pen.circle(handle, radius).fill('#0b0a26').stroke(INK.selected, 1.2);
      Object.assign(context, {
        fillStyle: INK.selected,
        font: `${1.5 * radius}px system-ui`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      context.fillText(sign, x, y + 0.5);
    }
  }
}

function drawCursor(pen: Pen, { cursor, drawn, document, camera }: Workbench): void {
  const { x, y } = cursor.value?.lines ?? {};
  if (x !== undefined)
    pen
      .trace([
        { x, y: 0 },
        { x, y: LENGTH },
      ])
      .stroke(INK.guide, 1, 0.8);
  if (y !== undefined)
    pen
      .trace([
        { x: -HALF_WIDTH, y },
        { x: HALF_WIDTH, y },
      ])
      .stroke(INK.guide, 1, 0.8);
  if (drawn.value.length > 0)
    pen
      .trace([...drawn.value, ...(cursor.value ? [cursor.value] : [])])
      .stroke(INK.selected, 1.2, 0.9, [5, 5]);
  for (const place of drawn.value)
    pen.circle(camera.toBoard(place), 5).fill(INK.selected).stroke(CASING, 2);
  if (cursor.value && (drawn.value.length > 0 || !document.isPreviewing))
    pen.circle(camera.toBoard(cursor.value), 7).stroke(CASING, 4).stroke(INK.guide, 2);
}

export function drawOverlay(canvas: HTMLCanvasElement, bench: Workbench): void {
  const { document, camera, check } = bench;
  const { width, height } = camera.size.value;
  const ratio = Math.min(2, devicePixelRatio);
  const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== columns || canvas.height !== rows)
    Object.assign(canvas, { width: columns, height: rows });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const pen = new Pen(Object.assign(context, { lineCap: 'round', lineJoin: 'round' }), camera);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);

  const { parts } = document.shown.value.source;
  const selection = document.selection.value;
  const hovered = bench.highlighted.value.flatMap((index) =>
    selection.includes(index) ? [] : (parts[index] ?? []),
  );
  drawOutlines(pen, hovered, INK.hovered);
  drawOutlines(pen, document.selected, INK.selected);
  const survey = bench.showsHeat.value && check.survey.value?.survey;
  if (survey) {
    context.globalCompositeOperation = 'destination-over';
    drawHeatMap(pen, survey);
    context.globalCompositeOperation = 'source-over';
    drawDrains(pen, survey);
  } else if (bench.showsShots.value && !(bench.ball.value && bench.tool.value === 'ball'))
    drawFan(pen, bench.fan.paths.value);
  if (bench.mirrors.value)
    pen
      .trace([
        { x: 0, y: 0 },
        { x: 0, y: LENGTH },
      ])
      .stroke(INK.guide, 1.2, 0.7, [8, 6]);
  for (const [index, part] of parts.entries()) drawWays(pen, part, selection.includes(index));
  if (bench.ball.value)
    pen.trace(bench.ball.value.trail).stroke(CASING, 4, 0.6).stroke(INK.ball, 1.6, 0.9);
  if (selection.length > 0) drawHandles(pen, bench);
  drawCursor(pen, bench);
  if (!bench.box.value) return;
  const { least, most } = boundsOf(bench.box.value);
  context.beginPath();
  context.rect(least.x, least.y, most.x - least.x, most.y - least.y);
  pen.fill('#4fdcff22').stroke(INK.hovered, 1);
}
