// Where the ball goes from each flipper and from the plunger, played by the real rules without scatter.
import { itemAt } from '../../../../sim/data';
import { distance, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import type { EventType } from '../events';
import type { BuiltTable } from '../table/build';
import type { Flipper } from '../table/table';
import { toPlan } from '../table/units';
import { fromCradle, fromLoop } from './reach';
import { testedTable, TableRun, type TestedTable } from './table-run';

export interface FanPath {
  from: Flipper['button'] | 'plunger';
  /** In the file's millimetres. */
  points: (Point & { height: number })[];
  /** How many of them come before its first bounce. */
  direct: number;
}

const SHOTS_PER_FLIPPER = 13;
/** The main ones, and then the lowest. */
const MOST_FLIPPERS = 4;
const PULLS = [0.15, 0.5, 1];
const SECONDS = { shot: 2.5, plunge: 3, afterBounce: 0.16, feed: 2 };
/** Where on a flipper the first and the last shot are made, as shares of its length. */
const ALONG = { first: 0.42, last: 1.12 };
/** A guide that the ball meets faster than this, in m/s, turns it sharply. */
const HARD_KNOCK = 0.7;
const KNOCKS: readonly EventType[] = ['steelHit', 'woodHit', 'feltHit'];
const BOUNCES: readonly EventType[] = [
  'rubberHit',
  'bumper',
  'slingshot',
  'dropTarget',
  'standup',
  'captive',
];
/** In millimetres, between the points of a path. */
const SPACING = 6;
/** In metres. A path ends when the ball is back this near its start, or has fallen this far. */
const [BACK, LONGEST_FALL] = [0.03, 0.25];
const EXACT = { tune: { scatter: 0 } };

function follow(game: TableRun, from: FanPath['from'], seconds: number): FanPath {
  const { events, run, state } = game;
  // A run that has been restored has new objects.
  const ball = itemAt(state.balls, 0);
  const place = (): FanPath['points'][number] => ({ ...toPlan(ball), height: 1000 * ball.height });
  const points = [place()];
  const startY = ball.y;
  let [direct, endsAt, peak] = [0, Infinity, startY];
  events.length = 0;
  game.play(seconds, () => {
    if (distance(toPlan(ball), points.at(-1) as Point) > SPACING) points.push(place());
    const hasBounced = events.some(
      ({ type, speed }) => BOUNCES.includes(type) || (KNOCKS.includes(type) && speed > HARD_KNOCK),
    );
    events.length = 0;
    peak = Math.max(peak, ball.y);
    // A ball that only rolls back down is no longer a shot.
    const isFalling = ball.place === 'playfield' && ball.y < peak - LONGEST_FALL;
    if (!direct && (hasBounced || isFalling))
      [direct, endsAt] = [points.length, run.seconds + SECONDS.afterBounce];
    const isBack = peak > startY + 2 * BACK && ball.y < startY + BACK;
    return run.seconds > endsAt || ball.place === 'saucer' || isBack;
  });
  points.push(place());
  return { from, points, direct: direct || points.length };
}

/** From a cradle or a loop if it can be, or else a ball that is let go just above its pivot. */
function feedOf(subject: TestedTable, flipper: Flipper): TableRun {
  const { x, y } = toPlan(flipper.pivot);
  return (
    (subject.table.mainFlippers.includes(flipper) ? fromCradle : fromLoop)(subject, flipper) ??
    new TableRun(subject, EXACT).place({ x: x - 12 * flipper.side, y: y + 30 })
  );
}

function* shotsFrom(subject: TestedTable, flipper: Flipper): Generator<FanPath> {
  const feed = feedOf(subject, flipper);
  const { pivot, side, length } = flipper;
  const along = (): number =>
    side * (pivot.x - feed.ball.x) > 0 ? distance(feed.ball, pivot) / length : 0;
  const endsAt = feed.run.seconds + SECONDS.feed;
  for (let shot = 0; shot < SHOTS_PER_FLIPPER; shot++) {
    const wanted = ALONG.first + ((ALONG.last - ALONG.first) * shot) / (SHOTS_PER_FLIPPER - 1);
    do feed.play(TICK_SECONDS);
    while (along() < wanted && feed.run.seconds < endsAt && !feed.run.isOver);
    if (feed.run.isOver || feed.run.seconds >= endsAt) return;
    const game = new TableRun(subject, EXACT);
    game.run.restore(feed.run);
    yield follow(game.hold(flipper.button), flipper.button, SECONDS.shot);
  }
}

export function fanOf(table: BuiltTable): FanPath[] {
  if (table.file.sandbox) return [];
  const subject = testedTable(table);
  const lowest = table.flippers.toSorted((a, b) => a.pivot.y - b.pivot.y);
  const flippers = [...new Set([...table.mainFlippers, ...lowest])].slice(0, MOST_FLIPPERS);
  const plunges = PULLS.map((pull) => {
    const game = new TableRun(subject, EXACT).hold('plunge').play(pull).hold('plunge', false);
    return follow(game, 'plunger', SECONDS.plunge);
  });
  return [...plunges, ...flippers.flatMap((flipper) => [...shotsFrom(subject, flipper)])];
}
