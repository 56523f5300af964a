// Turns a list of corners into straight lines and true arcs. The colliders use the pieces as they
// are, and the meshes sample them, so what is drawn is what the ball hits.
import { itemAt } from '../../../../sim/data';
import { along, direction, distance, length, lerp, type Point } from '../../../../sim/math';
import type { Pair } from './fields';

/** The sine of it. */
const SLIGHTEST_TURN = 1e-4;
const ROUNDING_ERROR = 1e-9;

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

/** Of a part's points. One that ends where it began is closed. */
export function outlineOf({
  points,
  closed = false,
}: {
  points: readonly Pair[];
  closed?: boolean;
}): Outline {
  const corners = points.map(([x, y, rounding]) => corner(x, y, rounding));
  const isLoop = corners.length > 2 && distance(itemAt(corners, 0), corners.at(-1) as Point) < 0.1;
  if (isLoop) corners.pop();
  return { corners, closed: (closed || isLoop) && corners.length > 2 };
}

/** The ways in to a corner and out of it. An open outline's ends do not turn. */
function headingsAt({ corners, closed }: Outline, index: number): { entry: Point; exit: Point } {
  const here = itemAt(corners, index);
  const before = closed ? corners.at(index - 1) : corners[index - 1];
  const after = corners[closed ? (index + 1) % corners.length : index + 1];
  const entry = before ? direction(before, here) : direction(here, after as Point);
  return { entry, exit: after ? direction(here, after) : entry };
}

/** How far before a corner its arc starts. One that runs straight on or straight back has no arc. */
function setBackAt(outline: Outline, index: number): number {
  const { entry, exit } = headingsAt(outline, index);
  const sine = Math.abs(entry.x * exit.y - entry.y * exit.x);
  const cosine = entry.x * exit.x + entry.y * exit.y;
  return sine < SLIGHTEST_TURN
    ? 0
    : (itemAt(outline.corners, index).rounding * sine) / (1 + cosine);
}

export function piecesOf(outline: Outline): Piece[] {
  const { corners, closed } = outline;
  const count = corners.length;
  const setBacks = corners.map((_, index) => setBackAt(outline, index));
  const turns = corners.map((here, index) => {
    // Two arcs that need more than the side between them both shrink to fit.
    const shares = [index + count - 1, index + 1].map((other) => {
      if (!closed && other % count !== index - 1 && other % count !== index + 1) return 1;
      const needed = itemAt(setBacks, index) + itemAt(setBacks, other % count);
      const side = distance(here, itemAt(corners, other % count));
      return needed > side * (1 + ROUNDING_ERROR) ? side / needed : 1;
    });
    const share = Math.min(...shares);
    return roundCorner(
      here,
      headingsAt(outline, index),
      itemAt(setBacks, index) * share,
      here.rounding * share,
    );
  });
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

function roundCorner(
  here: Point,
  { entry, exit }: Pick<Piece, 'entry' | 'exit'>,
  setBack: number,
  radius: number,
): Piece {
  if (setBack === 0) return { from: here, to: here, entry, exit, centre: null };
  const sine = entry.x * exit.y - entry.y * exit.x;
  const from = along(here, entry, -setBack);
  const centre = along(from, { x: -entry.y, y: entry.x }, Math.sign(sine) * radius);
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
