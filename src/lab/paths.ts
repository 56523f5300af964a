// Draws a forecast: a line for each body that moves, fading as it runs into the future.
import { itemAt } from '../sim/data';
import { FORECAST_TICKS, type Forecast } from '../sim/forecast';
import { lerp } from '../sim/math';
import { distanceBetween, speedOf } from '../sim/rise';
import { TICK_SECONDS, ticks } from '../sim/time';
import type { DebugDraw, Pen } from '../render/pipeline/debug-draw';
import { drawCircle } from './pens';

type Path = Forecast['paths'][number];

/** Beads mark equal times, so that their spacing shows the speed. */
const BEAD_TICKS = ticks(0.25);
const FAINTEST = 0.3;
/** With more moving bodies of one kind than this, their lines are thin and plain, as are those of bodies yet to appear. */
const CROWD = 12;
const IN_CROWD = { width: 0.45, opacity: 0.42 };
/** A shorter step, as a share of the body's radius, is joined to the next. */
const SHORTEST_STEP = 0.3;

function moves(path: Path): boolean {
  const { body: first } = itemAt(path, 0);
  return path.some(({ body }) => distanceBetween(body, first) > SHORTEST_STEP * body.radius);
}

/** Across a wrapping edge, or to a respawn: farther than its speed could take it. */
export function isJump(from: Path[number], to: Path[number]): boolean {
  const speed = Math.max(speedOf(from.body), speedOf(to.body));
  const reach = 2 * speed * (to.tick - from.tick) * TICK_SECONDS + 2 * to.body.radius;
  return distanceBetween(from.body, to.body) > reach;
}

function drawLine(debugDraw: DebugDraw, path: Path, now: number, pen: Pen, opacity: number): void {
  let from = itemAt(path, 0).body;
  for (let index = 1; index < path.length; index++) {
    const sample = itemAt(path, index);
    const { tick, body } = sample;
    const isDrawn = tick > now && !isJump(itemAt(path, index - 1), sample);
    if (isDrawn && distanceBetween(from, body) < SHORTEST_STEP * body.radius) continue;
    if (isDrawn) debugDraw.line(from, body, pen, opacity * fade(tick - now));
    from = body;
  }
}

function drawBeads(debugDraw: DebugDraw, path: Path, now: number, pen: Pen, opacity: number): void {
  const bead = { ...pen, width: pen.width * 2.1 };
  let due = (Math.floor(now / BEAD_TICKS) + 1) * BEAD_TICKS;
  for (const { tick, body } of path) {
    if (tick < due) continue;
    debugDraw.dot(body, bead, opacity * fade(tick - now));
    due = (Math.floor(tick / BEAD_TICKS) + 1) * BEAD_TICKS;
  }
}

function fade(ticksAhead: number): number {
  return lerp(1, FAINTEST, (ticksAhead / FORECAST_TICKS) ** 1.5);
}

export function drawPaths(
  debugDraw: DebugDraw,
  forecast: Forecast,
  now: number,
  pen: Pen,
  opacity: number,
): void {
  const moving = forecast.paths.filter(moves);
  const counts = new Map<string, number>();
  for (const { body } of moving.map((path) => itemAt(path, 0)))
    counts.set(body.kind, (counts.get(body.kind) ?? 0) + 1);

  const thin = { ...pen, width: pen.width * IN_CROWD.width };
  for (const path of moving) {
    const first = itemAt(path, 0);
    const isInCrowd = (counts.get(first.body.kind) ?? 0) > CROWD;
    const isUnborn = first.tick > now;
    // A whole wave that has yet to come would be lines about nothing.
    if (isInCrowd && isUnborn) continue;
    if (isInCrowd || isUnborn) {
      drawLine(debugDraw, path, now, thin, opacity * IN_CROWD.opacity);
      continue;
    }
    drawLine(debugDraw, path, now, pen, opacity);
    drawBeads(debugDraw, path, now, pen, opacity);
    const { tick, body } = itemAt(path, path.length - 1);
    if (tick > now) drawCircle(debugDraw, body, thin, opacity * fade(tick - now));
  }
}
