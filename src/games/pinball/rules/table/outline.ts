// Turns a list of corners into straight lines and true arcs. The colliders use the pieces as they
// are, and the meshes sample them, so what is drawn is what the ball hits.
import { itemAt } from '../../../../sim/data';
import { along, direction, distance, length, lerp, type Point } from '../../../../sim/math';

export interface Corner extends Point {
  /** The radius that rounds this corner; 0 leaves it sharp. */
  rounding: number;
}

export interface Outline {
  corners: readonly Corner[];
  closed: boolean;
}

export interface Piece {
  from: Point;
  to: Point;
  /** Unit directions of travel at the two ends. */
  entry: Point;
  exit: Point;
  /** An arc's centre; null for a line. An arc is always less than half a circle. */
  centre: Point | null;
}

export function corner(x: number, y: number, rounding = 0): Corner {
  return { x, y, rounding };
}

export function piecesOf({ corners, closed }: Outline): Piece[] {
  const count = corners.length;
  const turns = corners.map((here, index) =>
    roundCorner(
      itemAt(corners, (index + count - 1) % count),
      here,
      itemAt(corners, (index + 1) % count),
    ),
  );
  return turns.flatMap((turn, index) => {
    const pieces = turn.centre ? [turn] : [];
    const next = itemAt(turns, (index + 1) % count);
    if ((closed || index < count - 1) && distance(turn.to, next.from) > 1e-9) {
      pieces.push({
        from: turn.to,
        to: next.from,
        entry: turn.exit,
        exit: turn.exit,
        centre: null,
      });
    }
    return pieces;
  });
}

function roundCorner(before: Point, here: Corner, after: Point): Piece {
  const entry = direction(before, here);
  const exit = direction(here, after);
  if (here.rounding === 0) return { from: here, to: here, entry, exit, centre: null };
  const sine = entry.x * exit.y - entry.y * exit.x;
  const cosine = entry.x * exit.x + entry.y * exit.y;
  const setBack = (here.rounding * Math.abs(sine)) / (1 + cosine);
  const from = along(here, entry, -setBack);
  const centre = along(from, { x: -entry.y, y: entry.x }, Math.sign(sine) * here.rounding);
  return { from, to: along(here, exit, setBack), entry, exit, centre };
}

/** Up to its end, which is left out. An arc is cut into steps of about `spacing`. */
export function pointsAlong({ from, to, centre }: Piece, spacing: number): Point[] {
  if (!centre) return [from];
  const steps = Math.max(4, Math.ceil(distance(from, to) / spacing));
  return Array.from({ length: steps }, (_, step) => {
    const x = lerp(from.x, to.x, step / steps) - centre.x;
    const y = lerp(from.y, to.y, step / steps) - centre.y;
    return along(centre, { x, y }, distance(centre, from) / length(x, y));
  });
}

export function pointsOf(outline: Outline, spacing: number): Point[] {
  const pieces = piecesOf(outline);
  const points = pieces.flatMap((piece) => pointsAlong(piece, spacing));
  return outline.closed ? points : [...points, itemAt(pieces, pieces.length - 1).to];
}
