// Which parts a ball gets to: from the plunger, from each flipper, and in bot games.
import { itemAt } from '../../../../sim/data';
import { direction, distance, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import type { PinballEvent } from '../events';
import { isCradled } from '../parts/flipper';
import { isInPlungerLane, waitsForPlunger } from '../state';
import { partsOf, type PlacedPart } from '../table/build';
import { PLUNGER } from '../table/cabinet';
import { lineOf } from '../table/fields';
import type { Flipper } from '../table/table';
import { middleOf, toPlan } from '../table/units';
import { describePart, fault, type Fault } from './fault';
import { hasSwitchedParts, TableRun, type TestedTable } from './table-run';

const PULLS = Array.from({ length: 21 }, (_, step) => step / 20);
const LONGEST_PLUNGE = 15;
/** A plunged ball is in play once it has come down to here, outside the plunger's lane. */
const IN_PLAY_Y = 0.5;
const LONGEST_BOT_GAME = 60;
/** Flips a second. */
const BLIND_PACE = 2.8;
/** A shot is over once the ball has been this far above its flipper and is back, in millimetres. */
const SHOT_HEIGHT = { main: 170, upper: 100 };
/** Of a good shot as it enters an orbit, in m/s. */
const LOOP_SPEED = 2;

function plunge(subject: TestedTable, pull: number): TableRun {
  return new TableRun(subject).hold('plunge').play(pull).hold('plunge', false);
}

/** Some pull must put the ball in play. A weak one that falls back is no fault. */
export function checkPlunge(subject: TestedTable): Fault[] {
  let highest: Point = { x: PLUNGER.x, y: PLUNGER.tipY };
  const entersPlay = PULLS.toReversed().some((pull) => {
    const game = plunge(subject, pull).play(0.1);
    const isInPlay = (): boolean => game.ball.y < IN_PLAY_Y && !isInPlungerLane(game.ball);
    game.play(LONGEST_PLUNGE, () => {
      if (game.at.y > highest.y) highest = game.at;
      return isInPlay() || waitsForPlunger(game.ball) || game.state.rescues > 0;
    });
    return isInPlay();
  });
  return entersPlay
    ? []
    : [fault('plunge', highest, 'No plunge puts the ball in play. It gets no higher than here.')];
}

/** A ball that has settled on a raised flipper and is then let go. Null if that flipper holds none. */
export function fromCradle(subject: TestedTable, flipper: Flipper): TableRun | null {
  const { x, y } = toPlan(flipper.pivot);
  const game = new TableRun(subject, { tune: { scatter: 0 } }).hold(flipper.button).play(0.1);
  game.place({ x, y: y + 30 }).play(1.5);
  const isHeld = !game.run.isOver && isCradled(subject.table, game.state, game.ball);
  return isHeld ? game.hold(flipper.button, false) : null;
}

/** A ball that has come round the nearest orbit that feeds an upper flipper. Null if none does. */
export function fromLoop(subject: TestedTable, flipper: Flipper): TableRun | null {
  const pivot = toPlan(flipper.pivot);
  const entries = partsOf(subject.table, 'orbit')
    .map(lineOf)
    .sort((a, b) => distance(middleOf(a), pivot) - distance(middleOf(b), pivot));
  for (const entry of entries) {
    const { x, y } = direction(entry.from, entry.to);
    const game = new TableRun(subject, { tune: { scatter: 0 } });
    const hasArrived = (): boolean =>
      game.ball.vy < 0 && game.at.y > pivot.y && distance(game.ball, flipper.pivot) < flipper.reach;
    game.place(middleOf(entry), -y * LOOP_SPEED, x * LOOP_SPEED).play(3, hasArrived);
    if (hasArrived()) return game;
  }
  return null;
}

/** Flips after each wait, from where `feed` has the ball. Yields each shot's events on its way up. */
export function* sweepFlips(feed: TableRun, flipper: Flipper): Generator<PinballEvent[]> {
  const isMain = feed.subject.table.mainFlippers.includes(flipper);
  const top = toPlan(flipper.pivot).y + SHOT_HEIGHT[isMain ? 'main' : 'upper'];
  for (let wait = 0; wait < 240 && feed.ball.y > flipper.pivot.y - flipper.reach / 2; wait++) {
    const game = new TableRun(feed.subject, { tune: feed.run.tuning });
    game.run.restore(feed.run);
    const ball = itemAt(game.state.balls, 0);
    let peak = 0;
    game.hold(flipper.button).play(2.5, () => {
      const { y } = toPlan(ball);
      peak = Math.max(peak, y);
      return peak > top ? y < top : game.run.ticks - feed.run.ticks > 120;
    });
    yield game.events;
    feed.play(TICK_SECONDS);
  }
}

/** Each kind of play in turn, and then bot games without end. Yields the events, and the seconds played. */
function* plays(subject: TestedTable): Generator<[PinballEvent[], number]> {
  for (const pull of PULLS) {
    const { events, run } = plunge(subject, pull).play(6);
    yield [events, run.seconds];
  }
  const { flippers, mainFlippers } = subject.table;
  for (const isLit of hasSwitchedParts(subject) ? [false, true] : [false]) {
    for (const flipper of flippers) {
      const feed = (mainFlippers.includes(flipper) ? fromCradle : fromLoop)(subject, flipper);
      for (const events of feed ? sweepFlips(feed.light(isLit), flipper) : []) yield [events, 1];
    }
  }
  for (let seed = 1; ; seed++) {
    // Blind flipping sends the ball to places that a player never aims for.
    const isBlind = seed % 2 === 0;
    const game = new TableRun(subject, { seed, bot: isBlind ? 'idle' : 'casual' });
    game.light(hasSwitchedParts(subject) && seed % 4 < 2);
    game.play(LONGEST_BOT_GAME, () => {
      if (isBlind) game.holdFlippers((game.run.seconds * BLIND_PACE) % 1 < 0.45);
      return game.state.rescues > 0;
    });
    yield [game.events, game.run.seconds];
  }
}

function placeOf({ table }: TestedTable, part: PlacedPart): Point {
  return table.shots.get(part.id)?.pointer ?? (part as Point);
}

/** Nobody aims at these, and a ball may seldom come by, so it is enough that one can. */
function isAtTheFoot(part: PlacedPart): boolean {
  return part.kind === 'kickback' || (part.kind === 'rollover' && part.lane !== 'plain');
}

export function findUnreached(subject: TestedTable, seconds: number): Fault[] {
  const { table, area } = subject;
  const isWanted = (part: PlacedPart): boolean =>
    isAtTheFoot(part)
      ? !area.comesNear(placeOf(subject, part))
      : !part.isFixed && (table.shots.has(part.id) || part.kind === 'flipper');
  const left = new Map(table.parts.filter(isWanted).map((part) => [part.id, part]));
  for (const [events, played] of plays(subject)) {
    for (const { type, shot, index } of events)
      left.delete(type === 'flipperHit' ? itemAt(table.flippers, index).id : shot);
    if (left.size === 0 || (seconds -= played) < 0) break;
  }
  return [...left.values()].map((part) =>
    fault('unreachable', placeOf(subject, part), `No shot reaches ${describePart(part)}.`),
  );
}
