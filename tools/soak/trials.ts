// Pinball's physics trials. `npm run soak` runs them at full size, and the tests run a sample.
import { FLIPPER_ACTIONS } from '../../src/games/pinball/rules/actions';
import { TOP_SPEED } from '../../src/games/pinball/rules/physics/limits';
import { waitsForPlunger } from '../../src/games/pinball/rules/state';
import { FLIPPER, INLANE_X, SIDES } from '../../src/games/pinball/rules/table/layout';
import { copyInto, itemAt } from '../../src/sim/data';
import { direction, TAU } from '../../src/sim/math';
import { between, seeded, uniform } from '../../src/sim/random';
import { TICK_SECONDS } from '../../src/sim/time';
import { openPoints, watchForPassThrough } from './pass-through';
import { extremeTuning, PinballRun } from './pinball-run';

/** Plays on, and describes the first thing that the ball goes through. */
function faultsIn(
  game: PinballRun,
  seconds: number,
  name: string,
  eachTick?: () => void,
): string[] {
  const check = watchForPassThrough(game);
  const faults: string[] = [];
  game.play(seconds, () => {
    eachTick?.();
    const fault = check();
    if (fault) faults.push(`${name} went through ${fault} at ${game.at.x}, ${game.at.y}`);
    return fault !== null;
  });
  return faults;
}

/** Shots of 4 to 8 m/s. Half go anywhere; half go at a flipper that rises or falls to meet them. */
export function fastShots(count: number): { faults: string[]; flipperHits: number } {
  const random = seeded(1);
  const anywhere = openPoints();
  const nearFlippers = anywhere.filter(({ x, y }) => Math.abs(x) < 90 && y > 185 && y < 330);
  const faults: string[] = [];
  let flipperHits = 0;
  for (let shot = 0; shot < count; shot++) {
    const game = new PinballRun({ seed: shot, tune: extremeTuning(random) });
    const isAtFlipper = shot % 2 === 1;
    const starts = isAtFlipper ? nearFlippers : anywhere;
    const start = itemAt(starts, Math.floor(uniform(random) * starts.length));
    const angle = between(random, 0, TAU);
    const bat = { x: between(random, -FLIPPER.pivotX, FLIPPER.pivotX), y: FLIPPER.pivotY };
    const heading = isAtFlipper
      ? direction(start, bat)
      : { x: Math.cos(angle), y: Math.sin(angle) };
    const speed = between(random, TOP_SPEED / 2, TOP_SPEED);
    let held = isAtFlipper && uniform(random) < 0.3;
    const holdBoth = (): void => FLIPPER_ACTIONS.forEach((action) => game.hold(action, held));
    holdBoth();
    game.play(held ? 0.06 : 0).place(start, heading.x * speed, heading.y * speed);
    const switchAt = game.run.ticks + Math.ceil(between(random, 0, 8));
    faults.push(
      ...faultsIn(game, 0.3, `shot ${shot}`, () => {
        if (game.run.ticks === switchAt || uniform(random) < 0.03) held = !held;
        holdBoth();
      }),
    );
    if (game.saw('flipperHit').length > 0) flipperHits++;
  }
  return { faults, flipperHits };
}

/**
 * Whole balls, each of which must end. The casual bot plays them with the default tuning, or with
 * `extremes` the knobs are at random ends and the bot plays the first minute only.
 */
export function botBalls(count: number, extremes = false): { faults: string[]; freed: number } {
  const random = seeded(2);
  const faults: string[] = [];
  let freed = 0;
  for (let seed = 1; seed <= count; seed++) {
    const game = new PinballRun({
      seed,
      bot: 'casual',
      tune: extremes ? extremeTuning(random) : {},
    });
    faults.push(...faultsIn(game, extremes ? 60 : 900, `seed ${seed}`));
    if (!game.run.isOver && !endsUnplayed(game)) faults.push(`seed ${seed} never ended`);
    if (game.state.rescues > 0) freed++;
  }
  return { faults, freed };
}

function endsUnplayed({ state, run }: PinballRun): boolean {
  const rest = new PinballRun({ bot: 'idle', tune: run.tuning });
  copyInto(rest.state, state);
  return rest.play(900).run.isOver;
}

/** Lets go of a ball at rest at every `spacing` millimetres. It must drain or reach the plunger. */
export function restingBalls(spacing: number): {
  dropped: number;
  freed: number;
  faults: string[];
} {
  const points = openPoints().filter(({ x, y }) => x % spacing === 0 && y % spacing === 0);
  const faults: string[] = [];
  let freed = 0;
  for (const point of points) {
    const game = new PinballRun().place(point);
    game.play(90, () => waitsForPlunger(game.ball));
    if (!game.run.isOver && !waitsForPlunger(game.ball))
      faults.push(`stuck from ${point.x}, ${point.y}`);
    if (game.state.rescues > 0) freed++;
  }
  return { dropped: points.length, freed, faults };
}

export type Feed = 'cradle' | 'inlane';
const SHOT_EVENTS: ReadonlySet<string> = new Set([
  'rampMade',
  'orbit',
  'saucerCatch',
  'dropTarget',
  'standup',
  'bumper',
]);

/** A ball let go from a raised flipper, or dropped into the inlane as a ramp drops it. */
export function feedBall(flipper: number, feed: Feed): PinballRun {
  const side = itemAt(SIDES, flipper);
  const action = itemAt(FLIPPER_ACTIONS, flipper);
  const game = new PinballRun({ tune: { scatter: 0 } });
  if (feed === 'inlane') return game.place({ x: side * INLANE_X, y: 322 }, 0, -0.24);
  return game
    .hold(action)
    .play(0.1)
    .place({ x: side * 84, y: 160 })
    .play(1.5)
    .hold(action, false);
}

/** For each thing that a shot reaches first, on how many flip ticks it does. */
export function sweepFlips(flipper: number, feed: Feed): Map<string, number> {
  const reached = new Map<string, number>();
  for (let wait = 0; wait < 240; wait++) {
    const game = feedBall(flipper, feed).play(wait * TICK_SECONDS);
    game.hold(itemAt(FLIPPER_ACTIONS, flipper));
    let peak = 0;
    game.play(2.5, () => {
      // Only on its way up counts: not what it meets after coming back down the table.
      peak = Math.max(peak, game.at.y);
      return (
        (peak > 300 && game.at.y < 300) || game.events.some(({ type }) => SHOT_EVENTS.has(type))
      );
    });
    const first = game.events.find(({ type }) => SHOT_EVENTS.has(type));
    if (!first) continue;
    const name = ['orbit', 'saucerCatch', 'bumper'].includes(first.type)
      ? first.type
      : `${first.type} ${first.index}`;
    reached.set(name, (reached.get(name) ?? 0) + 1);
  }
  return reached;
}
