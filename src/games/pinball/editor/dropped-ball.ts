// A ball that is let go anywhere on the table, and left to run with nobody at the flippers.
import type { Point } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { testedTable, TableRun } from '../rules/check/table-run';
import type { PinballEvent } from '../rules/events';
import { sandboxRules } from '../rules/sandbox';
import { waitsForPlunger } from '../rules/state';
import { buildTable } from '../rules/table/build';
import { HALF_WIDTH, LENGTH } from '../rules/table/cabinet';
import type { Draft } from './model/source';

const LONGEST_SECONDS = 20;

export class DroppedBall {
  readonly game: TableRun;
  readonly trail: (Point & { height: number })[] = [];
  private seconds = 0;

  /** Throws if no ball fits there. */
  constructor(
    readonly draft: Draft,
    at: Point,
    seed: number,
  ) {
    const subject = testedTable(buildTable(draft.file));
    const { sandbox } = draft.file;
    if (sandbox) subject.rules = sandboxRules(subject.table, sandbox, subject.rules);
    const isInside = Math.abs(at.x) < HALF_WIDTH && at.y < LENGTH;
    if (!isInside || !subject.area.comesNear(at))
      throw new Error('No ball can get there. Drop it in the open.');
    this.game = new TableRun(subject, { seed }).place(at);
  }

  get isOver(): boolean {
    return (
      this.game.run.isOver || this.seconds > LONGEST_SECONDS || waitsForPlunger(this.game.ball)
    );
  }

  /** Returns what has happened. */
  advance(seconds: number): PinballEvent[] {
    const { game, trail } = this;
    const end = ticks(Math.min((this.seconds += seconds), LONGEST_SECONDS));
    while (game.run.ticks < end && !game.run.isOver) {
      game.tick();
      trail.push({ ...game.at, height: 1000 * game.ball.height });
    }
    return game.events.splice(0);
  }
}
