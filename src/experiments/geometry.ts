// Paths and markers as plain lines, for the field and for the list's pictures.
import { isJump } from '../lab/paths';
import { TAU, type Point } from '../sim/math';
import { distanceBetween } from '../sim/rise';
import type { Body } from '../sim/rules';
import type { Marker } from './rules/schema';

/** One body, in every tick that it is in the field. */
export type Path = { tick: number; body: Body }[];

export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

const RING_SIDES = 40;
/** In radii. A shorter step is joined to the next. */
const SHORTEST_STEP = 0.3;

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  const bounds = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x - margin);
    bounds.right = Math.max(bounds.right, x + margin);
    bounds.bottom = Math.min(bounds.bottom, y - margin);
    bounds.top = Math.max(bounds.top, y + margin);
  }
  return bounds;
}

export function cornersOf({ left, right, bottom, top }: Bounds): Point[] {
  return [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ];
}

export function ringAbout({ x, y, radius }: Point & { radius: number }): Point[] {
  return Array.from({ length: RING_SIDES + 1 }, (_, side) => ({
    x: x + radius * Math.cos((TAU * side) / RING_SIDES),
    y: y + radius * Math.sin((TAU * side) / RING_SIDES),
  }));
}

/** A ring's or a box's ends where it began. */
export function outlineOf(marker: Marker): Point[] {
  if (marker.kind === 'ring') return ringAbout(marker);
  if (marker.kind === 'line') return [marker.from, marker.to];
  const corners = cornersOf(boundsOf([marker.from, marker.to]));
  return [...corners, ...corners.slice(0, 1)];
}

/** A path up to a tick, broken wherever the body wraps round an edge or respawns. */
export function strokesOf(path: Path, lastTick = Infinity): Body[][] {
  const strokes: Body[][] = [];
  for (const [index, sample] of path.entries()) {
    const { tick, body } = sample;
    if (tick > lastTick) break;
    const [before, stroke = []] = [path[index - 1], strokes.at(-1)];
    const isEnd = tick === lastTick || index === path.length - 1;
    if (!before || isJump(before, sample)) strokes.push([body]);
    else if (isEnd || distanceBetween(stroke.at(-1) ?? body, body) >= SHORTEST_STEP * body.radius)
      stroke.push(body);
  }
  return strokes;
}
