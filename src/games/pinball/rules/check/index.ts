// Finds what makes a table unsound. The work is limited in seconds of play and not by the clock, so
// every machine gives the same answer.
import { distance } from '../../../../sim/math';
import type { BuiltTable } from '../table/build';
import { MID_FIELD, toField, toPlan } from '../table/units';
import { fastShots, misplacedBalls } from './escapes';
import { fault, SAME_PLACE, type Fault } from './fault';
import { findGaps } from './gaps';
import { checkNames } from './names';
import { checkPlunge, findUnreached } from './reach';
import { checkSandbox } from './sandbox';
import { testedTable, TableRun, type TestedTable } from './table-run';
import { findRampDips, findTraps } from './traps';

const DROP_SPACING = 24;
const FAST_SHOTS = 400;
const SECONDS = { drops: 1200, reach: 1200, unplayed: 600 };

/** So many flippers, or colliders in one place, double the cost of a tick. */
const CROWD = { flippers: 12, colliders: 60 };

/** A crowded table is slower to play, and so gets less play. It is 1 for any usual table. */
export function shareOfPlay({ table, area }: TestedTable): number {
  const densest = area.points.reduce(
    (most, at) => Math.max(most, table.colliders.near(toField(at)).length),
    0,
  );
  return Math.min(1, 1 / (table.flippers.length / CROWD.flippers + densest / CROWD.colliders));
}

/** With nobody at the flippers, a game of Three balls must come to an end. */
function checkEnding(subject: TestedTable): Fault[] {
  const { run, state } = new TableRun(subject, { mode: 'three-ball', bot: 'idle' }).play(
    SECONDS.unplayed,
  );
  const message = `A game that nobody plays is still going after ${SECONDS.unplayed} s.`;
  return run.isOver ? [] : [fault('endless', toPlan(state.balls[0] ?? MID_FIELD), message)];
}

export function checkTable(table: BuiltTable): Fault[] {
  const subject = testedTable(table);
  const found = checkLayout(subject);
  return [...found, ...checkPlay(subject, found)];
}

/** The quick half of the check. */
export function checkLayout(subject: TestedTable): Fault[] {
  const { table } = subject;
  if (table.file.sandbox) return checkSandbox(table, table.file.sandbox);
  const share = shareOfPlay(subject);
  const escapes = [
    ...misplacedBalls(subject),
    ...fastShots(subject, FAST_SHOTS * share, () => ({})).faults,
  ];
  const faults = [
    ...checkNames(table),
    ...escapes.filter(
      (each, index) => escapes.findIndex((other) => distance(other, each) < SAME_PLACE) === index,
    ),
    ...findGaps(subject.area),
    ...findTraps(subject, DROP_SPACING, SECONDS.drops * share).faults,
    ...findRampDips(subject),
    ...checkPlunge(subject),
  ];
  if (table.flippers.length === 0)
    faults.push(fault('flipper', { x: 0, y: 130 }, 'The table has no flipper.'));
  return faults;
}

/** The slow half, given what the other has `found`. */
export function checkPlay(subject: TestedTable, found: readonly Fault[]): Fault[] {
  const has = (wanted: Fault['kind']): boolean => found.some(({ kind }) => kind === wanted);
  // With no ball in play every part is out of reach, and with a trap no game ends: neither is news.
  if (subject.table.file.sandbox || has('plunge')) return [];
  return [
    ...findUnreached(subject, SECONDS.reach * shareOfPlay(subject)),
    ...(has('trap') ? [] : checkEnding(subject)),
  ];
}
