// Pinball's trials that take too long for `table check`. `npm run soak` runs them at full size, and
// the tests run a sample.
import { extremeTuning, watchedPlay } from '../../src/games/pinball/rules/check/escapes';
import { fromCradle, fromLoop, sweepFlips } from '../../src/games/pinball/rules/check/reach';
import { TableRun, type TestedTable } from '../../src/games/pinball/rules/check/table-run';
import type { EventType } from '../../src/games/pinball/rules/events';
import { waitsForPlunger } from '../../src/games/pinball/rules/state';
import { partsOf } from '../../src/games/pinball/rules/table/build';
import type { Flipper } from '../../src/games/pinball/rules/table/table';
import { copyInto } from '../../src/sim/data';
import { seeded } from '../../src/sim/random';

/**
 * Whole balls, each of which must end. The casual bot plays them with the default tuning, or with
 * `extremes` the knobs are at random ends and the bot plays the first minute only.
 */
export function botBalls(
  subject: TestedTable,
  count: number,
  extremes = false,
): { faults: string[]; freed: number } {
  const random = seeded(2);
  const faults: string[] = [];
  let freed = 0;
  for (let seed = 1; seed <= count; seed++) {
    const game = new TableRun(subject, {
      seed,
      bot: 'casual',
      tune: extremes ? extremeTuning(random) : {},
    });
    for (const { x, y, message } of watchedPlay(game, extremes ? 60 : 900))
      faults.push(`seed ${seed} at ${x}, ${y}: ${message}`);
    if (!game.run.isOver && !endsUnplayed(game)) faults.push(`seed ${seed} never ended`);
    if (game.state.rescues > 0) freed++;
  }
  return { faults, freed };
}

function endsUnplayed({ subject, state, run }: TableRun): boolean {
  const rest = new TableRun(subject, { bot: 'idle', tune: run.tuning });
  copyInto(rest.state, state);
  return rest.play(900).run.isOver;
}

/** Lets go of a ball at rest at every `spacing` millimetres. It must drain or reach the plunger. */
export function restingBalls(
  subject: TestedTable,
  spacing: number,
): { dropped: number; freed: number; faults: string[] } {
  const { points, barriers } = subject.area;
  const starts = points.filter(
    (at) => at.x % spacing === 0 && at.y % spacing === 0 && !barriers.overlapping(at),
  );
  const faults: string[] = [];
  let freed = 0;
  for (const point of starts) {
    const game = new TableRun(subject).place(point);
    game.play(90, () => waitsForPlunger(game.ball));
    if (!game.run.isOver && !waitsForPlunger(game.ball))
      faults.push(`stuck from ${point.x}, ${point.y}`);
    if (game.state.rescues > 0) freed++;
  }
  return { dropped: starts.length, freed, faults };
}

export type Feed = 'cradle' | 'inlane' | 'loop';
const SHOT_EVENTS: readonly EventType[] = [
  'rampMade',
  'orbit',
  'saucerCatch',
  'dropTarget',
  'standup',
  'bumper',
  'captive',
];
/** How a ramp leaves a ball: this far up the table, in millimetres, and at this speed. */
const RAMP_DROP = { y: 322, speed: 0.24 };

/** A ball let go from a raised flipper, dropped into its inlane, or sent round its loop. Null if there is no such feed. */
export function feedBall(subject: TestedTable, flipper: Flipper, feed: Feed): TableRun | null {
  if (feed === 'cradle') return fromCradle(subject, flipper);
  if (feed === 'loop') return fromLoop(subject, flipper);
  const inlane = partsOf(subject.table, 'rollover')
    .filter(({ lane }) => lane === 'inlane')
    .map(({ id }) => subject.table.shots.get(id)?.pointer.x ?? 0)
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .find((x) => x * flipper.side > 0);
  if (inlane === undefined) return null;
  const game = new TableRun(subject, { tune: { scatter: 0 } });
  return game.place({ x: inlane, y: RAMP_DROP.y }, 0, -RAMP_DROP.speed).play(0.4);
}

/** By the id of each part that a shot reaches first, on how many flip ticks it does. */
export function shotWindows(
  subject: TestedTable,
  flipper: Flipper,
  feed: Feed,
): Map<string, number> {
  const reached = new Map<string, number>();
  const fed = feedBall(subject, flipper, feed);
  for (const events of fed ? sweepFlips(fed, flipper) : []) {
    const first = events.find(({ type }) => SHOT_EVENTS.includes(type));
    if (first) reached.set(first.shot, (reached.get(first.shot) ?? 0) + 1);
  }
  return reached;
}

/** How each flipper gets a ball. */
export function feedsOf({ table }: TestedTable): [Flipper, Feed][] {
  return table.flippers.flatMap((flipper) => {
    const feeds: Feed[] = table.mainFlippers.includes(flipper) ? ['cradle', 'inlane'] : ['loop'];
    return feeds.map((feed): [Flipper, Feed] => [flipper, feed]);
  });
}

/** Nobody aims at these. The plunger feeds the top lanes. */
const UNAIMED = ['slingshot', 'gate', 'rollover'];

/** The parts that no flip of any sweep makes on its way up, with the lights all off or all on. */
export function unsweptShots(subject: TestedTable): { shots: number; faults: string[] } {
  const { parts, shots } = subject.table;
  const aimed = parts.filter(({ id, kind }) => shots.has(id) && !UNAIMED.includes(kind));
  const left = new Set(aimed.map(({ id }) => id));
  for (const isLit of [false, true]) {
    for (const [flipper, feed] of feedsOf(subject)) {
      const fed = feedBall(subject, flipper, feed)?.light(isLit);
      for (const events of fed ? sweepFlips(fed, flipper) : [])
        for (const { shot } of events) left.delete(shot);
    }
  }
  return { shots: aimed.length, faults: [...left] };
}
