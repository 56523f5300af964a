// Both multiballs, the lock's and the wizard mode. Jackpots light a super jackpot where it was started.
import type { Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import type { PinballEvent } from '../events';
import { dropIntoSaucer, holdLonger, isSaucerClear } from '../parts/saucer';
import type { PinballState } from '../state';
import type { MultiballRule } from '../table/modes-schema';
import type { TableRules } from '../table/rules-schema';
import { madeAmong } from '../table/shots';
import type { Saucer, Table, Tick } from '../table/table';
import { MID_FIELD } from '../table/units';
import { pay, report } from '../tick';
import type { Feature } from './feature';
import type { Multiball, ThreeBall } from './state';

const FANFARE = ticks(2);
const RELEASE_HOLD = ticks(0.6);

export interface Lock {
  rule: NonNullable<TableRules['lock']>;
  saucer: Saucer;
}

/** Null if the table has none, or names no saucer for it. */
export function lockOf({ rules: { lock: rule }, saucers }: Table): Lock | null {
  const saucer = saucers.find(({ id }) => id === rule?.saucer);
  return rule && saucer ? { rule, saucer } : null;
}

export function ruleOf({ rules }: Table, { kind }: Pick<Multiball, 'kind'>): MultiballRule {
  return (kind === 'lock' ? rules.lock?.multiball : rules.missions?.wizard) as MultiballRule;
}

/** How many light the super jackpot. */
export function jackpotsNeeded({ jackpots, shots }: MultiballRule): number {
  return jackpots ?? new Set(shots).size;
}

export function isSuperLit(table: Table, multiball: Multiball): boolean {
  return multiball.collected.length === jackpotsNeeded(ruleOf(table, multiball));
}

export function litInMultiball(table: Table, multiball: Multiball): readonly string[] {
  const { lock, missions } = table.rules;
  const { shots, jackpots } = ruleOf(table, multiball);
  if (isSuperLit(table, multiball))
    return [(multiball.kind === 'lock' ? lock?.saucer : missions?.startAt) as string];
  return jackpots ? shots : shots.filter((shot) => !multiball.collected.includes(shot));
}

/** Each super jackpot adds the first values again. */
export function jackpotWorth(table: Table, multiball: Multiball): number {
  const { jackpot, superJackpot } = ruleOf(table, multiball);
  return (isSuperLit(table, multiball) ? superJackpot : jackpot) * (multiball.supers + 1);
}

/** On the table, owed to it, or still to come out of the lock. */
export function ballsInPlay({ balls }: PinballState, { turn, locks }: ThreeBall): number {
  return balls.length + turn.owed + (turn.multiball?.kind === 'lock' ? locks : 0);
}

function begin(
  table: Table,
  state: PinballState,
  { turn }: ThreeBall,
  kind: Multiball['kind'],
  wait = FANFARE,
): void {
  turn.multiball = { kind, opensAt: state.tick + wait, collected: [], supers: 0 };
  turn.saveUntil = state.tick + wait + ticks(ruleOf(table, { kind }).saveSeconds);
  turn.isSaveWaiting = false;
  turn.skillShot = null;
  turn.autoLaunches = true;
}

export function startMultiball(tick: Tick, threeBall: ThreeBall, { saucer }: Lock): void {
  begin(tick.table, tick.state, threeBall, 'lock');
  threeBall.multiballs++;
  report(tick, 'multiball', saucer);
}

/** For demonstrations: puts a fresh game at the moment when the lock opens. */
export function skipToMultiball(table: Table, state: PinballState): void {
  const { threeBall } = state;
  const lock = lockOf(table);
  if (!threeBall || !lock)
    throw new Error('Only three-ball, on a table with a lock, has a multiball.');
  state.balls = [];
  dropIntoSaucer(state, lock.saucer, RELEASE_HOLD);
  threeBall.locks = lock.rule.multiball.balls - 1;
  threeBall.multiballs++;
  begin(table, state, threeBall, 'lock', 0);
}

/** The ball is joined by more from the plunger, and the missions open again. */
export function startWizardMode(tick: Tick, threeBall: ThreeBall, at: Point): void {
  const { state, table } = tick;
  const { turn } = threeBall;
  begin(table, state, threeBall, 'wizard');
  threeBall.wizardModes++;
  threeBall.finished.fill(false);
  // The lab may have added more than that already.
  turn.owed = Math.max(0, ruleOf(table, { kind: 'wizard' }).balls - state.balls.length);
  turn.serveAt = state.tick + FANFARE;
  holdLonger(tick, FANFARE);
  report(tick, 'wizard', at);
}

export function shootInMultiball(tick: Tick, multiball: Multiball, event: PinballEvent): void {
  const { table } = tick;
  const shot = madeAmong(table, event, litInMultiball(table, multiball));
  if (!shot) return;
  const worth = jackpotWorth(table, multiball);
  if (!isSuperLit(table, multiball)) {
    pay(tick, 'jackpot', event, worth, multiball.collected.length);
    multiball.collected.push(shot);
    return;
  }
  pay(tick, multiball.kind === 'lock' ? 'superJackpot' : 'wizardJackpot', event, worth);
  multiball.collected = [];
  multiball.supers++;
}

export const MULTIBALL: Feature = {
  update(tick, threeBall) {
    const { state, table } = tick;
    const { multiball } = threeBall.turn;
    if (!multiball) return;
    const releasing = multiball.kind === 'lock' && threeBall.locks > 0 && lockOf(table)?.saucer;
    if (releasing && state.tick >= multiball.opensAt && isSaucerClear(state, releasing)) {
      report(tick, 'release', dropIntoSaucer(state, releasing, RELEASE_HOLD), --threeBall.locks);
    } else if (!releasing && ballsInPlay(state, threeBall) <= 1) {
      threeBall.turn.multiball = null;
      report(tick, 'multiballOver', MID_FIELD);
    }
  },
};
