// Another run's pieces, drawn over the picture as dashed rings with fading trails. No game has a body
// that looks like that.
import { Projection } from '../lab/projection';
import type { FieldPoint, Pen } from '../render/pipeline/debug-draw';
import type { LoadedGame } from '../session/game-loader';
import { TAU } from '../sim/math';
import { ticks } from '../sim/time';
import type { Piece, Track } from './track';

/** The same as `--ghost` in watch.css. */
const COLOUR = [0.72, 1, 0.93] as const;
const RING: Pen = { colour: COLOUR, width: 2.2 };
const TRAIL = { steps: 20, ticks: 6, width: 3, opacity: 0.5 };
/** A ring is a little wider than its piece, so that it shows when the player's own is in the same place. */
const RING_SIZE = { share: 1.25, leastPixels: 10 };
const DASHES = { count: 8, share: 0.55, turnTicks: ticks(5) };
const OPACITY = { ring: 0.8, fill: 0.2, ended: 0.5 };

/** It only adds strokes, which the caller presents. */
export function drawGhost({ renderer, view }: LoadedGame, track: Track, tick: number): void {
  const { debugDraw } = renderer;
  const projection = new Projection(view, renderer.webgl.domElement);

  function drawTrails(): void {
    let later = track.piecesAt(tick);
    for (let step = 1; step <= TRAIL.steps; step++) {
      const earlier = track.piecesAt(tick - step * TRAIL.ticks);
      const freshness = 1 - step / (TRAIL.steps + 1);
      const pen = { colour: COLOUR, width: 1 + (TRAIL.width - 1) * freshness };
      for (const piece of later) {
        const from = track.follow(piece, earlier);
        if (from && (from.x !== piece.x || from.y !== piece.y))
          debugDraw.line(from, piece, pen, TRAIL.opacity * freshness);
      }
      later = earlier;
    }
  }

  function drawPiece(piece: Piece): void {
    const scale = projection.scaleAt(piece);
    const radius = Math.max(piece.radius * RING_SIZE.share, RING_SIZE.leastPixels / scale);
    const hasEnded = tick >= track.end;
    const opacity = hasEnded ? OPACITY.ended : OPACITY.ring;
    const onRing = (turns: number, size = radius): FieldPoint => ({
      x: piece.x + size * Math.cos(TAU * turns),
      y: piece.y + size * Math.sin(TAU * turns),
      height: piece.height,
    });
    const spin = Math.min(tick, track.end) / DASHES.turnTicks;
    if (!hasEnded)
      debugDraw.dot(piece, { colour: COLOUR, width: 1.5 * radius * scale }, OPACITY.fill);
    for (let dash = 0; dash < DASHES.count; dash++) {
      const from = onRing(spin + dash / DASHES.count);
      debugDraw.line(from, onRing(spin + (dash + DASHES.share) / DASHES.count), RING, opacity);
    }
    // A cross marks where it ended.
    for (const turns of hasEnded ? [1 / 8, 3 / 8] : [])
      debugDraw.line(onRing(turns, radius / 2), onRing(turns + 0.5, radius / 2), RING, opacity);
  }

  drawTrails();
  track.piecesAt(tick).forEach(drawPiece);
}
