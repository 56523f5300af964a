// Whether a run is ranked. `whyUnranked` judges its setup, and the session reports later aids to
// `Ranking.unrank`. Only a ranked run reaches the save.
import { signal, type Signal } from '@preact/signals';
import type { Tallies } from '../games/contract/stats';
import { isSameTuning, isTuned, type Tuning } from '../sim/knobs';
import { meetsTerms } from './challenge';
import type { NextRun } from './next-run';
import { NO_RECORDS } from './result-writer';

/** Those that a challenge link may set for both players. */
const TERMS = ['tuned', 'seed', 'versus', 'turns', 'gear', 'file', 'practice'] as const;
/** Those for which someone else has played some of the run. */
const STAND_INS = ['bot', 'program', 'showcase', 'recording'] as const;
const AIDS = [
  ...STAND_INS,
  'rewound',
  'slowed',
  'lagging',
  'stepped',
  'placed',
  'prediction',
] as const;
export const UNRANKED_REASONS = [...TERMS, ...AIDS];
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

/** Help that lasts from run to run. */
export interface Assists {
  speed: number;
  isPredicting: boolean;
  isBotInvited: boolean;
}

export const NO_ASSISTS: Assists = { speed: 1, isPredicting: false, isBotInvited: false };

/** The speed is left out: it helps only once a tick is played at it. */
export function aidIn({ isPredicting, isBotInvited }: Assists): UnrankedReason | null {
  if (isBotInvited) return 'bot';
  return isPredicting ? 'prediction' : null;
}

function faultInTerms(next: NextRun): UnrankedReason | null {
  if (next.contest) return meetsTerms(next.contest.terms, next.options) ? null : 'tuned';
  if (next.mode.twoPlayers) return 'versus';
  if (next.isUnlinked) return 'file';
  if (next.isPractice) return 'practice';
  if (isTuned(next.knobs, next.options.tuning)) return 'tuned';
  if (next.options.seed !== null && !next.ignoresSeed) return 'seed';
  return next.hasBorrowedGear ? 'gear' : null;
}

/** Why a run that started now would be unranked. */
export function whyUnranked(next: NextRun, assists: Assists): UnrankedReason | null {
  const reason = faultInTerms(next) ?? aidIn(assists) ?? (assists.speed < 1 ? 'slowed' : null);
  return reason ?? (next.options.players ? 'turns' : null);
}

/** What a `Ranking` needs to go on with a run that was stored. */
export interface RankingState {
  unranked: UnrankedReason | null;
  isAided: boolean;
  hadStandIn: boolean;
  /** That of the first tick, once there has been one. */
  firstTuning: Tuning | null;
  /** Whether no link could play the run again: its tuning changed midway, or its start is unknown. */
  hasMixedTerms: boolean;
  tallies: Tallies;
}

/** Whether one run counts, and what its events have earned. */
export class Ranking {
  /** The first reason that there was. */
  readonly unranked: Signal<UnrankedReason | null>;
  /** Whether the player had more than the terms that the run began with. */
  isAided: boolean;
  /** Whether a bot or a program has played any of it, whatever unranked it first. */
  hadStandIn: boolean;
  firstTuning: Tuning | null;
  hasMixedTerms: boolean;
  readonly tallies: Record<string, number>;
  /** Every reason that has come up since it began, or was continued. */
  readonly laterReasons = new Set<UnrankedReason>();
  newRecords = NO_RECORDS;
  /** From the results until play goes on. Looking back meanwhile changes nothing here. */
  private isFinished = false;

  constructor({ unranked = null, ...state }: Partial<RankingState> = {}) {
    this.unranked = signal(unranked);
    this.isAided = state.isAided ?? AIDS.some((aid) => aid === unranked);
    this.hadStandIn = state.hadStandIn ?? STAND_INS.some((each) => each === unranked);
    this.firstTuning = state.firstTuning ?? null;
    this.hasMixedTerms = state.hasMixedTerms ?? false;
    this.tallies = { ...state.tallies };
  }

  addTallies(amounts: Tallies): void {
    // A replay sends the run's events again.
    if (this.isFinished) return;
    for (const [name, amount] of Object.entries(amounts))
      this.tallies[name] = (this.tallies[name] ?? 0) + amount;
  }

  /** Call when ticks have been played. */
  noteTicks(tuning: Tuning, speed: number): void {
    this.firstTuning ??= { ...tuning };
    this.hasMixedTerms ||= !isSameTuning(tuning, this.firstTuning);
    if (speed < 1) this.unrank('slowed');
  }

  /** For whatever happens after the start. Null is no reason. */
  unrank(reason: UnrankedReason | null): void {
    if (!reason || this.isFinished) return;
    this.unranked.value ??= reason;
    this.laterReasons.add(reason);
    this.isAided = true;
    this.hadStandIn ||= STAND_INS.some((each) => each === reason);
  }

  /** Play goes on from an earlier moment. What is in the save stays there. */
  rewind(): void {
    this.isFinished = false;
    this.newRecords = NO_RECORDS;
    this.unrank('rewound');
  }

  /** Call when the run has ended or is given up. Returns whether to enter it, which is so only once. */
  finish(): boolean {
    const isDue = !this.isFinished && !this.unranked.value;
    this.isFinished = true;
    return isDue;
  }
}
