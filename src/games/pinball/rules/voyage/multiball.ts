// Both multiballs, the locks' and the wizard mode: jackpots light a super jackpot at the saucer.
import type { Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { dropIntoSaucer, isSaucerClear, SAUCER_CENTRE } from '../saucer';
import type { PinballState } from '../state';
import { pay, report, type Tick } from '../tick';
import type { Feature } from './feature';
import { LOOPS, MAJOR_SHOTS, type Shot } from './shots';
import type { Multiball, Voyage } from './state';

export const LOCKS_NEEDED = 3;
/** No multiball has more. */
export const MOST_BALLS = 3;
const FANFARE = ticks(2);
const RELEASE_HOLD = ticks(0.6);
const SUPER_ONLY: readonly Shot[] = ['saucer'];

export const MULTIBALLS = {
  lunar: {
    title: 'Multiball',
    needed: 3,
    jackpot: 300_000,
    superJackpot: 1_500_000,
    saveSeconds: 14,
    lit: (): readonly Shot[] => LOOPS,
  },
  supernova: {
    title: 'Supernova',
    needed: MAJOR_SHOTS.length,
    jackpot: 1_000_000,
    superJackpot: 10_000_000,
    saveSeconds: 30,
    lit: ({ collected }: Multiball): readonly Shot[] =>
      MAJOR_SHOTS.filter((shot) => !collected.includes(shot)),
  },
} as const;

export function isSuperLit({ kind, collected }: Multiball): boolean {
  return collected.length === MULTIBALLS[kind].needed;
}

export function litInMultiball(multiball: Multiball): readonly Shot[] {
  return isSuperLit(multiball) ? SUPER_ONLY : MULTIBALLS[multiball.kind].lit(multiball);
}

/** Each super jackpot adds the first values again. */
export function jackpotWorth(multiball: Multiball): number {
  const { jackpot, superJackpot } = MULTIBALLS[multiball.kind];
  return (isSuperLit(multiball) ? superJackpot : jackpot) * (multiball.supers + 1);
}

/** On the table, owed to it, or still to come out of the lock. */
export function ballsInPlay({ balls }: PinballState, { turn, locks }: Voyage): number {
  return balls.length + turn.owed + (turn.multiball?.kind === 'lunar' ? locks : 0);
}

function begin(
  state: PinballState,
  { turn }: Voyage,
  kind: Multiball['kind'],
  wait = FANFARE,
): void {
  turn.multiball = { kind, opensAt: state.tick + wait, collected: [], supers: 0 };
  turn.saveUntil = state.tick + wait + ticks(MULTIBALLS[kind].saveSeconds);
  turn.isSaveWaiting = false;
  turn.skillLane = null;
  turn.autoLaunches = true;
}

export function startLunar(tick: Tick, voyage: Voyage): void {
  begin(tick.state, voyage, 'lunar');
  voyage.multiballs++;
  report(tick, 'multiball', SAUCER_CENTRE);
}

/** For demonstrations: puts a fresh game at the moment when the lock opens. */
export function skipToMultiball(state: PinballState): void {
  const { voyage } = state;
  if (!voyage) throw new Error('Only three-ball has a multiball.');
  state.balls = [];
  dropIntoSaucer(state, RELEASE_HOLD);
  voyage.locks = LOCKS_NEEDED - 1;
  voyage.multiballs++;
  begin(state, voyage, 'lunar', 0);
}

/** The ball in the saucer is joined by two from the plunger, and the missions open again. */
export function startSupernova(tick: Tick, voyage: Voyage): void {
  const { state } = tick;
  begin(state, voyage, 'supernova');
  voyage.wizardModes++;
  voyage.finished.fill(false);
  voyage.turn.owed = MOST_BALLS - state.balls.length;
  voyage.turn.serveAt = state.ejectAt = state.tick + FANFARE;
  report(tick, 'wizard', SAUCER_CENTRE);
}

export function shootInMultiball(tick: Tick, multiball: Multiball, shot: Shot, at: Point): void {
  if (!litInMultiball(multiball).includes(shot)) return;
  const worth = jackpotWorth(multiball);
  if (!isSuperLit(multiball)) {
    pay(tick, 'jackpot', at, worth, multiball.collected.length);
    multiball.collected.push(shot);
    return;
  }
  pay(tick, multiball.kind === 'lunar' ? 'superJackpot' : 'supernova', at, worth);
  multiball.collected = [];
  multiball.supers++;
}

export const MULTIBALL: Feature = {
  update(tick, voyage) {
    const { state } = tick;
    const { multiball } = voyage.turn;
    if (!multiball) return;
    const isReleasing = multiball.kind === 'lunar' && voyage.locks > 0;
    if (isReleasing && state.tick >= multiball.opensAt && isSaucerClear(state)) {
      report(tick, 'release', dropIntoSaucer(state, RELEASE_HOLD), --voyage.locks);
    } else if (!isReleasing && ballsInPlay(state, voyage) <= 1) {
      voyage.turn.multiball = null;
      report(tick, 'multiballOver', SAUCER_CENTRE);
    }
  },
};
