// The picture: the game's view, closed in on the action, with the markers and the paths over it.
import { drawPaths } from '../../lab/paths';
import { drawCircle, PENS } from '../../lab/pens';
import { Projection } from '../../lab/projection';
import { drawStrobe, strobeImages } from '../../lab/strobe';
import { zoomTo } from '../../render/camera/zoom';
import {
  debugDrawOf,
  type DebugDraw,
  type FieldPoint,
  type Pen,
} from '../../render/pipeline/debug-draw';
import type { View } from '../../render/view';
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { boundsOf, cornersOf, outlineOf, strokesOf, type Bounds } from '../geometry';
import type { Marker } from '../rules/schema';
import type { ExperimentSession, Try } from './session';

/** The labels in play.css have the same colours. */
const MARKER_PENS = {
  goal: { colour: [1, 0.82, 0.29], width: 3 },
  danger: { colour: [1, 0.38, 0.44], width: 3 },
  note: { colour: [0.67, 0.7, 0.84], width: 2 },
} as const satisfies Record<Marker['tone'], Pen>;
const TRAIL: Pen = { colour: [0.45, 0.9, 1], width: 3.5 };
const EARLIER: Pen = { ...PENS.usual, width: 2 };
/** Of the earlier tries: the latest's, and the share of it that each older one keeps. */
const FADING = { latest: 0.7, kept: 0.8 };
/** The scene steps back behind the lines. */
const SHADE = 0.24;
const CLOSEST_ZOOM = 1.8;
/** A box's stripes are this far apart, as a share of the field's height. */
const HATCH_GAP = 0.022;
export const HALO_RADII = 1.6;

/** Where a place on the field shows, from (0, 0) at the picture's bottom left to (1, 1). */
export function inPicture({ rig, field }: View, place: FieldPoint): Point {
  return rig.fieldToPicture(field, place);
}

function drawLine(draw: DebugDraw, points: readonly FieldPoint[], pen: Pen, opacity = 1): void {
  for (let index = 1; index < points.length; index++)
    draw.line(itemAt(points, index - 1), itemAt(points, index), pen, opacity);
}

/** Diagonal stripes, which make a zone of an outline. */
function hatch(draw: DebugDraw, { left, right, bottom, top }: Bounds, gap: number, pen: Pen): void {
  const height = top - bottom;
  for (let foot = left - height + gap / 2; foot < right; foot += gap) {
    const [low, high] = [Math.max(0, left - foot), Math.min(height, right - foot)];
    const [from, to] = [low, high].map((rise) => ({ x: foot + rise, y: bottom + rise }));
    if (from && to) draw.line(from, to, { ...pen, width: 1.2 }, 0.45);
  }
}

function drawMarker(draw: DebugDraw, marker: Marker, fieldHeight: number): void {
  const pen = MARKER_PENS[marker.tone];
  const outline = outlineOf(marker);
  const knob = { ...pen, width: 2.6 * pen.width };
  if (marker.kind === 'box') hatch(draw, boundsOf(outline), HATCH_GAP * fieldHeight, pen);
  drawLine(draw, outline, pen);
  if (marker.kind === 'line') for (const end of outline) draw.dot(end, knob);
  if (marker.kind === 'ring' && marker.tone === 'goal') draw.dot(marker, pen);
}

function drawTrail(draw: DebugDraw, { paths }: Try, pen: Pen, opacity = 1, tick = Infinity): void {
  for (const path of paths)
    for (const stroke of strokesOf(path, tick)) drawLine(draw, stroke, pen, opacity);
}

/** The tries whose trails stay in the field, the latest first. */
export function earlierTries({ status: { value: status }, tries }: ExperimentSession): Try[] {
  return tries.value
    .filter((each) => status.phase === 'ready' || each !== status.attempt)
    .toReversed();
}

/** Along the prediction until it is run, and then along what has been played. */
function drawImages(draw: DebugDraw, session: ExperimentSession, projection: Projection): void {
  const status = session.status.value;
  const now = session.playout.run.ticks;
  const paths =
    status.phase === 'ready'
      ? session.prediction.value
      : status.attempt.paths.map((path) => path.filter(({ tick }) => tick <= now));
  for (const path of paths) {
    const images = strobeImages(path, session.survey.strobeTicks);
    drawStrobe(draw, images, (body) => 2 * body.radius * projection.scaleAt(body));
  }
}

function drawOverlays(
  draw: DebugDraw,
  session: ExperimentSession,
  canvas: HTMLCanvasElement,
): void {
  const { experiment, playout } = session;
  const { width, height } = experiment.rules.field;
  const status = session.status.value;
  draw.shade({ x: width / 2, y: height / 2 }, SHADE);
  for (const marker of experiment.markers) drawMarker(draw, marker, height);
  for (const [age, attempt] of earlierTries(session).entries()) {
    const { place } = attempt.verdict;
    const opacity = FADING.latest * FADING.kept ** age;
    drawTrail(draw, attempt, EARLIER, opacity);
    if (place) draw.dot(place, { ...EARLIER, width: 8 }, opacity);
  }
  if (experiment.file.strobe)
    drawImages(draw, session, new Projection(session.loaded.view, canvas));

  if (status.phase === 'ready') {
    for (const path of session.prediction.value) {
      if (path.length < 2) continue;
      const [start, end] = [itemAt(path, 0).tick, itemAt(path, path.length - 1).tick];
      const forecast = { start, end, paths: [path], landmarks: [], contacts: [] };
      drawPaths(draw, forecast, start, PENS.tuned, 1);
    }
  } else drawTrail(draw, status.attempt, TRAIL, 1, playout.run.ticks);
  if (status.phase === 'running') return;

  for (const body of playout.followed)
    if (body) drawCircle(draw, { ...body, radius: HALO_RADII * body.radius }, PENS.mover);
  const { place, isSolved } = status.phase === 'decided' ? status.attempt.verdict : {};
  if (place) draw.dot(place, { ...MARKER_PENS[isSolved ? 'goal' : 'danger'], width: 14 }, 1, 0.5);
}

export function drawPicture(session: ExperimentSession, canvas: HTMLCanvasElement): void {
  const { presenter, renderer, view } = session.loaded;
  const isStopped = session.status.value.phase !== 'running';
  // From above, where a game has that camera, a parabola looks like one.
  presenter.update(0, isStopped, false, { camera: 'overhead', isBare: true });
  const corners = cornersOf(session.survey.action).map((corner) => inPicture(view, corner));
  zoomTo(view.rig, corners, CLOSEST_ZOOM);
  renderer.draw(view);
  drawOverlays(debugDrawOf(renderer), session, canvas);
  debugDrawOf(renderer).present(view.camera, view.field);
}
