// Another run's pieces, drawn over the picture as dashed rings with fading trails. No game has a body
// that looks like that.
import { Projection } from '../lab/projection';
import { debugDrawOf, type FieldPoint, type Pen } from '../render/pipeline/debug-draw';
import type { LoadedGame } from '../session/game-loader';
import { TAU } from '../sim/math';
import { ticks } from '../sim/time';
import type { Piece, Track } from './track';

/** The same as `--ghost` in race.css. */
const COLOUR = [0.72, 1, 0.93] as const;
const RING: Pen = { colour: COLOUR, width: 2.8 };
const TRAIL = { steps: 28, ticks: 6, width: 4.5, opacity: 0.6 };
/** A ring is a little wider than its piece, so that it shows when the player's own is in the same place. */
const RING_SIZE = { share: 1.25, leastPixels: 13 };
const DASHES = { count: 8, share: 0.55, turnTicks: ticks(5) };
const OPACITY = { ring: 0.9, fill: 0.36, ended: 0.6 };
/** A shot is gone in a blink, so its path and its landing place stay for this long. */
const LINGER_TICKS = ticks(2);

/** It only adds strokes, which the caller presents. */
export function drawGhost({ renderer, view }: LoadedGame, track: Track, tick: number): void {
  const debugDraw = debugDrawOf(renderer);
  const projection = new Projection(view, renderer.webgl.domElement);

  function drawTrail(piece: Piece, until: number, opacity: number): void {
    let later = piece;
    for (let step = 1; step <= TRAIL.steps; step++) {
      const earlier = track.follow(later, track.piecesAt(until - step * TRAIL.ticks));
      if (!earlier) return;
      const freshness = 1 - step / (TRAIL.steps + 1);
      const pen = { colour: COLOUR, width: 1 + (TRAIL.width - 1) * freshness };
      if (earlier.x !== later.x || earlier.y !== later.y)
        debugDraw.line(earlier, later, pen, opacity * TRAIL.opacity * freshness);
      later = earlier;
    }
  }

  function drawRing(piece: Piece, at: number, opacity: number): void {
    const scale = projection.scaleAt(piece);
    const radius = Math.max(piece.radius * RING_SIZE.share, RING_SIZE.leastPixels / scale);
    const onRing = (turns: number, size = radius): FieldPoint => ({
      x: piece.x + size * Math.cos(TAU * turns),
      y: piece.y + size * Math.sin(TAU * turns),
      height: piece.height,
    });
    const stroke = (from: FieldPoint, to: FieldPoint): void =>
      debugDraw.line(from, to, RING, opacity * OPACITY.ring);
    const spin = Math.min(at, track.end) / DASHES.turnTicks;
    // A cross marks where the run ended.
    if (at >= track.end)
      for (const turns of [1 / 8, 3 / 8])
        stroke(onRing(turns, radius / 2), onRing(turns + 0.5, radius / 2));
    else
      debugDraw.dot(piece, { colour: COLOUR, width: 1.4 * radius * scale }, opacity * OPACITY.fill);
    for (let dash = 0; dash < DASHES.count; dash++)
      stroke(
        onRing(spin + dash / DASHES.count),
        onRing(spin + (dash + DASHES.share) / DASHES.count),
      );
  }

  const present = track.piecesAt(tick).map((piece) => ({ piece, tick }));
  for (const { piece, tick: seenAt } of [
    ...track.goneBetween(tick - LINGER_TICKS, tick),
    ...present,
  ]) {
    const opacity = seenAt >= track.end ? OPACITY.ended : 1 - (tick - seenAt) / LINGER_TICKS;
    drawTrail(piece, seenAt, opacity);
    drawRing(piece, seenAt, opacity);
  }
}
