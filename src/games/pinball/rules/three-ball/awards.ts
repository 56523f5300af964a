// What a group, sequence, counter or light gives beside its points.
import type { Point } from '../../../../sim/math';
import { itemAt } from '../../../../sim/data';
import type { Award } from '../table/rules-schema';
import { makes } from '../table/shots';
import type { Table, Tick } from '../table/table';
import { pay, report } from '../tick';
import type { Feature } from './feature';
import type { ThreeBall } from './state';

export const TOP_MULTIPLIER = 5;
const POINTS_AT_THE_TOP = 100_000;
/** With its extra balls. A table that gives them freely must still end. */
const MOST_BALLS_IN_A_GAME = 8;

/** Where a lit extra ball is collected. A table with no such place gives it at once. */
export function extraBallShot({ rules }: Table): string | undefined {
  return rules.missions?.startAt ?? rules.lock?.saucer;
}

/** The id of the first rule that awards a special. */
export function specialOf({ shots }: Table): string | undefined {
  for (const { id, award } of shots.values()) if (award === 'special') return id;
  return undefined;
}

function addBall(tick: Tick, at: Point): void {
  tick.state.ballsPerGame++;
  tick.state.ballsLeft++;
  report(tick, 'extraBall', at);
}

function giveExtraBall(tick: Tick, threeBall: ThreeBall, at: Point): void {
  threeBall.isExtraBallLit = false;
  addBall(tick, at);
}

export const GIVE: Record<Award, (tick: Tick, threeBall: ThreeBall, at: Point) => void> = {
  multiplier(tick, { turn }, at) {
    if (turn.multiplier < TOP_MULTIPLIER) report(tick, 'multiplier', at, ++turn.multiplier);
    else pay(tick, 'multiplier', at, POINTS_AT_THE_TOP, TOP_MULTIPLIER);
  },
  kickback(tick, { turn: { kickbacksLit } }) {
    const unlit = kickbacksLit.indexOf(false);
    if (unlit < 0) return;
    kickbacksLit.fill(true);
    report(tick, 'kickbackLit', itemAt(tick.table.kickbacks, unlit), unlit);
  },
  'extra-ball'(tick, threeBall, at) {
    if (tick.state.ballsPerGame >= MOST_BALLS_IN_A_GAME) return;
    if (extraBallShot(tick.table)) threeBall.isExtraBallLit = true;
    else giveExtraBall(tick, threeBall, at);
  },
  special(tick, _threeBall, at) {
    if (tick.state.ballsPerGame < MOST_BALLS_IN_A_GAME) addBall(tick, at);
  },
};

export const AWARDS: Feature = {
  onEvent(tick, threeBall, event) {
    const { table } = tick;
    if (threeBall.isExtraBallLit && makes(table, event, extraBallShot(table)))
      giveExtraBall(tick, threeBall, event);
    const award = table.shots.get(event.shot)?.award;
    if (award) GIVE[award](tick, threeBall, event);
  },
};
