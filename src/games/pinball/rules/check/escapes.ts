// Ways out of the cabinet, and through what should be solid.
import { itemAt } from '../../../../sim/data';
import { cos, direction, sin, TAU, type Point } from '../../../../sim/math';
import { between, pick, seeded, uniform, type Random } from '../../../../sim/random';
import { KNOBS, type PinballTuning } from '../knobs';
import { controlsOf } from '../parts/ramp';
import { TOP_SPEED } from '../physics/limits';
import { partsOf } from '../table/build';
import { BALL_RADIUS, HALF_WIDTH, LENGTH } from '../table/cabinet';
import { smoothPath } from '../table/ramp-path';
import { toPlan } from '../table/units';
import { describePart, fault, type Fault } from './fault';
import { isInCabinet, watchForPassThrough } from './pass-through';
import { hasSwitchedParts, SWITCHING_SECONDS, TableRun, type TestedTable } from './table-run';

/** The solver eases a ball out of an overlap of up to this depth. In millimetres. */
const HARMLESS_OVERLAP = 3;
/** A shot at a flipper starts this far above its pivot, and is aimed up to this far along it. */
const RUN_UP = { least: 55, most: 200, across: 88 };

/** Each knob at its lowest, its default or its highest. */
export function extremeTuning(random: Random): PinballTuning {
  const entries = Object.entries(KNOBS).map(([name, knob]) => [
    name,
    pick(random, [knob.min, knob.default, knob.max]),
  ]);
  return Object.fromEntries(entries) as PinballTuning;
}

/** Parts that put a ball where none can be. */
export function misplacedBalls({ table, area }: TestedTable): Fault[] {
  const ramps = partsOf(table, 'ramp').map((part) => ({
    part,
    path: smoothPath(controlsOf(part)),
  }));
  const strays = ramps.flatMap(({ part, path }) => {
    const outside = path.find(({ x, y }) => Math.abs(x) > HALF_WIDTH || y > LENGTH || y < 0);
    return outside
      ? [fault('escape', outside, `The path of ${describePart(part)} leaves the cabinet.`)]
      : [];
  });
  const places = [
    ...ramps.map(({ part, path }) => ({ part, at: path.at(-1) as Point })),
    ...[...partsOf(table, 'saucer'), ...partsOf(table, 'kickback')].map((part) => ({
      part,
      at: part,
    })),
  ];
  return strays.concat(
    places.flatMap(({ part, at }) => {
      const blocker = area.barriers.overlapping(at, BALL_RADIUS - HARMLESS_OVERLAP);
      const where = !isInCabinet(at)
        ? 'outside the cabinet'
        : blocker && `inside ${describePart(blocker.part)}`;
      return where
        ? [fault('escape', at, `A ball from ${describePart(part)} is put ${where}.`)]
        : [];
    }),
  );
}

/** Plays on, and reports the first thing that the ball goes through. */
export function watchedPlay(game: TableRun, seconds: number, eachTick?: () => void): Fault[] {
  const check = watchForPassThrough(game);
  const faults: Fault[] = [];
  game.play(seconds, () => {
    eachTick?.();
    const crossed = check();
    if (crossed) faults.push(fault('escape', game.at, `A ball goes through ${crossed}.`));
    return crossed !== null;
  });
  return faults;
}

/** Shots of 4 to 8 m/s. Half go anywhere; half go at a flipper that rises or falls to meet them. */
export function fastShots(
  subject: TestedTable,
  count: number,
  tuningOf: (random: Random) => Partial<PinballTuning> = extremeTuning,
): { faults: Fault[]; flipperHits: number } {
  const { table, area } = subject;
  const random = seeded(1);
  const pivots = table.flippers.map(({ pivot }) => toPlan(pivot));
  const anywhere = area.points.filter((point) => !area.barriers.overlapping(point));
  const runUps = pivots
    .map((pivot, index) => {
      const inward = -itemAt(table.flippers, index).side;
      const isAbove = ({ x, y }: Point): boolean =>
        y > pivot.y + RUN_UP.least &&
        y < pivot.y + RUN_UP.most &&
        Math.abs(x - pivot.x - inward * RUN_UP.across) < RUN_UP.across;
      return { pivot, inward, starts: anywhere.filter(isAbove) };
    })
    .filter(({ starts }) => starts.length > 0);
  const faults: Fault[] = [];
  const isSwitched = hasSwitchedParts(subject);
  let flipperHits = 0;
  for (let shot = 0; shot < count && anywhere.length > 0; shot++) {
    const game = new TableRun(subject, { seed: shot, tune: tuningOf(random) });
    const bat = shot % 2 === 1 && runUps.length > 0 ? pick(random, runUps) : null;
    const start = pick(random, bat?.starts ?? anywhere);
    const angle = between(random, 0, TAU);
    const aim = bat && {
      x: bat.pivot.x + bat.inward * between(random, 0, RUN_UP.across),
      y: bat.pivot.y,
    };
    let held = aim !== null && uniform(random) < 0.3;
    const heading = aim ? direction(start, aim) : { x: cos(angle), y: sin(angle) };
    const speed = between(random, TOP_SPEED / 2, TOP_SPEED);
    // The switched parts are off, come on with the shot, are on, or go off with it.
    const lighting = isSwitched ? Math.floor(shot / 2) % 4 : 0;
    if (lighting >= 2) game.light().play(SWITCHING_SECONDS);
    game
      .holdFlippers(held)
      .play(held ? 0.06 : 0)
      .place(start, heading.x * speed, heading.y * speed)
      .light(lighting === 1 || lighting === 2);
    const switchAt = game.run.ticks + Math.ceil(between(random, 0, 8));
    faults.push(
      ...watchedPlay(game, 0.3, () => {
        if (game.run.ticks === switchAt || uniform(random) < 0.03) held = !held;
        game.holdFlippers(held);
      }),
    );
    if (game.saw('flipperHit').length > 0) flipperHits++;
  }
  return { faults, flipperHits };
}
