// Places that hold a ball for good. The open area's shape suggests them, and dropped balls decide.
import { itemAt } from '../../../../sim/data';
import { distance, length, type Point } from '../../../../sim/math';
import { isOnMagnet } from '../parts/magnet';
import { potential } from '../parts/ramp';
import { waitsForPlunger } from '../state';
import { partsOf } from '../table/build';
import { BALL_RADIUS } from '../table/cabinet';
import { metres, toPlan } from '../table/units';
import { describePart, fault, SAME_PLACE, type Fault } from './fault';
import { SPACING, type OpenArea } from './open-area';
import { SWITCHING_SECONDS, TableRun, type TestedTable } from './table-run';

/** A ball that is slower than this, in m/s, for this many ticks has stopped. A diverter has time to give way. */
const STILL = { speed: 0.004, ticks: 120, onDiverter: 480 };
const LONGEST_FALL = 30;
/** A ball that is only balanced falls when it is moved this far, in millimetres. */
const NUDGE = 0.7;
/** A floor that is level for this many grid points may be a ledge. */
const LEDGE = 6;
/** In metres up the table. A ball that has come over the top rolls through a shallower one. */
const DEEPEST_DIP = 0.005;

/** The middle of each stretch of floor that is the bottom of a pocket, or is long and level. */
function lowPoints(area: OpenArea): Point[] {
  const isFloor = (x: number, y: number): boolean =>
    area.has({ x, y }) && !area.has({ x, y: y - SPACING });
  return area.points.flatMap(({ x, y }) => {
    if (!isFloor(x, y) || isFloor(x - SPACING, y)) return [];
    let end = x;
    while (isFloor(end + SPACING, y)) end += SPACING;
    const isPocket = !area.has({ x: x - SPACING, y }) && !area.has({ x: end + SPACING, y });
    return isPocket || end - x >= LEDGE * SPACING ? [{ x: (x + end) / 2, y }] : [];
  });
}

/** Plays until the ball has drained, is on the plunger, or has stopped. Returns whether it has stopped. */
function stops(game: TableRun): boolean {
  const { ball, state } = game;
  let still = 0;
  let hasStopped = false;
  game.play(LONGEST_FALL, () => {
    const isKept = ball.place === 'saucer' || isOnMagnet(state, ball);
    still = !isKept && length(ball.vx, ball.vy) < STILL.speed ? still + 1 : 0;
    const mayYield = state.diverters.some(
      ({ yieldsUntil, pressed }) => pressed > 0 || yieldsUntil >= state.tick,
    );
    hasStopped = still >= (mayYield ? STILL.onDiverter : STILL.ticks);
    return hasStopped || waitsForPlunger(ball);
  });
  return hasStopped;
}

/** Whether a ball that has stopped stays through a nudge to each side and a flip. */
function isHeld(game: TableRun): boolean {
  const rest = game.at;
  const stays = (): boolean => stops(game) && distance(game.at, rest) < SAME_PLACE;
  return [NUDGE, -NUDGE].every((by) => {
    game.place({ x: rest.x + by, y: rest.y + Math.abs(by) }).ball.haunts.length = 0;
    game
      .holdFlippers(by < 0)
      .play(0.1)
      .holdFlippers(false);
    return stays();
  });
}

/**
 * Lets a ball go around each diverter that has swung, at each low point, and every `spacing`
 * millimetres, until `seconds` of play are used up.
 */
export function findTraps(
  subject: TestedTable,
  spacing: number,
  seconds = Infinity,
): { faults: Fault[]; dropped: number } {
  const { area, table } = subject;
  const grid = area.points.filter(({ x, y }) => x % spacing === 0 && y % spacing === 0);
  const faults: Fault[] = [];
  let dropped = 0;
  const swept = partsOf(table, 'diverter').flatMap((blade) =>
    grid.filter((at) => distance(at, blade) < blade.length + 2 * BALL_RADIUS),
  );
  for (const [index, point] of [...swept, ...lowPoints(area), ...grid].entries()) {
    if (seconds < 0) break;
    if (area.barriers.overlapping(point, BALL_RADIUS - 1)) continue;
    const game = new TableRun(subject, { seed: dropped++ });
    if (index < swept.length) game.light().play(SWITCHING_SECONDS);
    game.place(point);
    const isNew = (): boolean => faults.every((found) => distance(found, game.at) > SAME_PLACE);
    if (stops(game) && isNew() && isHeld(game)) faults.push(trapOf(game));
    seconds -= game.run.seconds;
  }
  return { faults, dropped };
}

function trapOf({ at, ball, subject: { table } }: TableRun): Fault {
  const clearance = { normalX: 0, normalY: 0, distance: 0 };
  const touched = table.colliders
    .near(ball)
    .find(
      ({ shape }) => shape.measure(ball, clearance) && clearance.distance < metres(BALL_RADIUS + 1),
    );
  const holder = table.parts.find(({ id }) => id === touched?.solid.id);
  const on = holder ? `, on ${describePart(holder)}` : '';
  return fault(
    'trap',
    at,
    `A ball stops for good here${on}. Give it a slope to roll off, or roof the place over.`,
  );
}

/** Where a ramp runs down and then up again, so that a slow ball would rock to a stop. */
export function findRampDips({ table }: TestedTable): Fault[] {
  return partsOf(table, 'ramp').flatMap((part) => {
    const { path } = itemAt(table.ramps, part.index);
    const levels = path.map(potential);
    const dip = path.find((_, step) => {
      const level = itemAt(levels, step);
      const rise = (side: number[]): number => Math.max(...side) - level;
      return Math.min(rise(levels.slice(0, step)), rise(levels.slice(step))) > DEEPEST_DIP;
    });
    return dip
      ? [
          fault(
            'trap',
            toPlan(dip),
            `A slow ball stops for good in a dip of ${describePart(part)}.`,
          ),
        ]
      : [];
  });
}
