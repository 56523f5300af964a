// Judges a ball's path against the table's plan, without the colliders that are on trial.
import { flipperAngle } from '../../src/games/pinball/rules/flippers';
import type { Ball } from '../../src/games/pinball/rules/state';
import * as layout from '../../src/games/pinball/rules/table/layout';
import { pointsOf } from '../../src/games/pinball/rules/table/outline';
import { planX, planY } from '../../src/games/pinball/rules/table/units';
import { itemAt } from '../../src/sim/data';
import { crossing, distance, type Point } from '../../src/sim/math';
import type { PinballRun } from './pinball-run';

const { BALL_RADIUS, FLIPPER, PLUNGER, SIDES } = layout;
const GRID = 2;

function linesThrough(points: readonly Point[], closed: boolean): layout.Line[] {
  const ends = closed ? [...points.slice(1), itemAt(points, 0)] : points.slice(1);
  return ends.map((to, index) => ({ from: itemAt(points, index), to }));
}

const OUTLINES = [
  layout.OUTER_WALL,
  layout.LANE_WALL,
  layout.LEFT_ISLAND,
  layout.RIGHT_ISLAND,
  ...layout.INLANE_GUIDES,
  ...layout.LANE_GUIDES,
  ...layout.APRON_EDGES,
];

/** The centre lines of everything that no ball may cross, each with its half thickness. */
const BARRIERS = [
  ...OUTLINES.flatMap((outline) => linesThrough(pointsOf(outline, 25), outline.closed)),
  ...layout.STANDUP_TARGETS,
  {
    from: { x: PLUNGER.laneWallX, y: PLUNGER.tipY },
    to: { x: layout.HALF_WIDTH, y: PLUNGER.tipY },
  },
]
  .map((line) => ({ ...line, radius: layout.WALL_RADIUS as number }))
  .concat(
    layout.SLINGSHOTS.flatMap(({ top, heel, toe }) =>
      linesThrough([top, heel, toe], true).map((line) => ({
        ...line,
        radius: layout.SLINGSHOT_RADIUS,
      })),
    ),
  );
const CIRCLES = [...layout.BUMPERS, ...layout.POSTS];

/** A point as seen from a flipper: x along its axis, y across. */
function fromFlipper(game: PinballRun, at: Point, index: number): Point {
  const side = itemAt(SIDES, index);
  const angle = flipperAngle(itemAt(game.state.flippers, index), side);
  const x = at.x - side * FLIPPER.pivotX;
  const y = at.y - FLIPPER.pivotY;
  return {
    x: x * Math.cos(angle) + y * Math.sin(angle),
    y: y * Math.cos(angle) - x * Math.sin(angle),
  };
}

/** Returns a function to call after each tick. It names what the ball just went through, if any. */
export function watchForPassThrough(game: PinballRun, ball: Ball = game.ball): () => string | null {
  const look = (): { at: Point; onBats: Point[]; isRolling: boolean } => {
    const at = { x: planX(ball.x), y: planY(ball.y) };
    const onBats = SIDES.map((_, index) => fromFlipper(game, at, index));
    return { at, onBats, isRolling: ball.place === 'playfield' };
  };
  let last = look();
  return () => {
    const [was, now] = [last, (last = look())];
    const { x, y } = now.at;
    if (!(Math.abs(x) < layout.HALF_WIDTH && y < layout.LENGTH)) return 'the cabinet';
    if (!was.isRolling || !now.isRolling) return null;
    if (BARRIERS.some(({ from, to }) => crossing(was.at, now.at, from, to))) return 'a wall';
    if (CIRCLES.some((circle) => distance(circle, now.at) < circle.radius))
      return 'a bumper or post';
    const crossesBat = (onBat: Point, index: number): boolean =>
      crossing(itemAt(was.onBats, index), onBat, { x: 0, y: 0 }, { x: FLIPPER.length, y: 0 }) !== 0;
    return now.onBats.some(crossesBat) ? 'a flipper' : null;
  };
}

function distanceToLine(point: Point, { from, to }: layout.Line): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const reach = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(1, Math.max(0, reach));
  return distance(point, { x: from.x + dx * share, y: from.y + dy * share });
}

/** Every point of a 2 mm grid at which a ball fits, and to which it could roll from mid-table. */
export function openPoints(): Point[] {
  const restingBats = SIDES.map((side) => ({
    from: { x: side * FLIPPER.pivotX, y: FLIPPER.pivotY },
    to: {
      x: side * (FLIPPER.pivotX - FLIPPER.length * Math.cos(FLIPPER.restLift)),
      y: FLIPPER.pivotY + FLIPPER.length * Math.sin(FLIPPER.restLift),
    },
    radius: FLIPPER.baseRadius,
  }));
  const drops = layout.DROP_TARGETS.map((line) => ({ ...line, radius: layout.TARGET_RADIUS }));
  const solids = [...BARRIERS, ...restingBats, ...drops];
  const fits = (point: Point): boolean =>
    point.y > layout.DRAIN_Y &&
    solids.every((solid) => distanceToLine(point, solid) >= solid.radius + BALL_RADIUS) &&
    CIRCLES.every((circle) => distance(circle, point) >= circle.radius + BALL_RADIUS);

  const open: Point[] = [{ x: 0, y: 400 }];
  const tried = new Set(['0,400']);
  for (const { x, y } of open) {
    for (const next of [
      { x: x + GRID, y },
      { x: x - GRID, y },
      { x, y: y + GRID },
      { x, y: y - GRID },
    ]) {
      const key = `${next.x},${next.y}`;
      if (!tried.has(key) && fits(next)) open.push(next);
      tried.add(key);
    }
  }
  return open;
}
