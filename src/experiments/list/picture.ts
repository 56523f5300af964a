// An experiment's small picture, painted from its data: colliders, markers, and the path as it starts.
import { delay } from '../../platform/pacing';
import { TAU, type Point } from '../../sim/math';
import type { Shape } from '../../sim/shapes';
import { boundsOf, outlineOf, strokesOf, type Path } from '../geometry';
import type { CourseEntry } from '../rules/catalogue';
import { Experiment } from '../rules/experiment';
import type { Marker } from '../rules/schema';

/** In canvas pixels: twice a card's usual size. */
export const PICTURE = { width: 420, height: 250, margin: 30 };
/** It shows at least this share of the field's height. */
const CLOSEST = 0.3;
const TONES = { goal: '#ffd24a', danger: '#ff6070', note: '#aab2d5' };

export interface Sketch {
  fieldHeight: number;
  shapes: Shape[];
  markers: readonly Marker[];
  paths: Path[];
}

/** By id. They last for the visit, since each takes a play-out. */
const SKETCHES = new Map<string, Sketch>();

export async function loadSketch(entry: CourseEntry): Promise<Sketch> {
  const kept = SKETCHES.get(entry.id);
  if (kept) return kept;
  // Lets a press through between one play-out and the next.
  await delay();
  const experiment = await Experiment.load(entry);
  const playout = experiment.play();
  const sketch = {
    fieldHeight: experiment.rules.field.height,
    shapes: playout.run.labKit.shapes(playout.run.state),
    markers: experiment.markers,
    paths: playout.trace(entry.file.seconds),
  };
  SKETCHES.set(entry.id, sketch);
  return sketch;
}

function trace(context: CanvasRenderingContext2D, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

function disc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
}

/** Puts the context in the field's coordinates, about the action. Returns the length of a pixel there. */
function frame(context: CanvasRenderingContext2D, { markers, paths, fieldHeight }: Sketch): number {
  const { width, height, margin } = PICTURE;
  const bodies = paths.flat().map(({ body }) => body);
  const { left, right, bottom, top } = boundsOf([...markers.flatMap(outlineOf), ...bodies]);
  const pixel = Math.max(
    (right - left) / (width - 2 * margin),
    (top - bottom) / (height - 2 * margin),
    (CLOSEST * fieldHeight) / height,
  );
  context.setTransform(1 / pixel, 0, 0, -1 / pixel, width / 2, height / 2);
  context.translate(-(left + right) / 2, -(bottom + top) / 2);
  return pixel;
}

/** `neon` is the game's colour, as `#rrggbb`. */
export function paintSketch(context: CanvasRenderingContext2D, sketch: Sketch, neon: string): void {
  const pixel = frame(context, sketch);
  const ink = (stroke: string, fill: string, pixels: number, glow: number): void => {
    Object.assign(context, { strokeStyle: stroke, fillStyle: fill, lineWidth: pixels * pixel });
    Object.assign(context, { shadowColor: stroke, shadowBlur: glow });
  };
  context.lineCap = context.lineJoin = 'round';

  for (const { role, points, radius } of sketch.shapes) {
    const [centre] = points;
    if (role === 'sensor' || !centre) continue;
    ink(`${neon}cc`, `${neon}30`, 2.5, 0);
    if (points.length > 1) {
      context.lineWidth = Math.max(context.lineWidth, 2 * radius);
      trace(context, points);
    } else {
      disc(context, centre, radius);
      context.fill();
    }
    context.stroke();
  }

  for (const marker of sketch.markers) {
    ink(TONES[marker.tone], `${TONES[marker.tone]}38`, marker.kind === 'line' ? 7 : 3.5, 14);
    trace(context, outlineOf(marker));
    context.fill();
    context.stroke();
  }

  for (const path of sketch.paths) {
    ink('#c7ff4d', '#fff', 5, 8);
    context.setLineDash([0, 10 * pixel]);
    for (const stroke of strokesOf(path)) {
      trace(context, stroke);
      context.stroke();
    }
    context.setLineDash([]);
    const body = path[0]?.body;
    if (!body) continue;
    ink('#fff', '#fff', 0, 18);
    disc(context, body, Math.max(body.radius, 8 * pixel));
    context.fill();
  }
}
