// Whether a run is ranked. `whyUnranked` judges its setup, and the session reports later aids to
// `Ranking.unrank`. Only a ranked run reaches the save.
import { signal, type Signal } from '@preact/signals';
import { isTuned } from '../sim/knobs';
import type { GameEvent } from '../sim/rules';
import type { Run } from '../sim/run';
import type { NextRun } from './next-run';
import { NO_RECORDS, type ResultWriter } from './result-writer';

/** Those that a challenge link may set for both players. */
const TERMS = ['tuned', 'seed', 'versus', 'gear'] as const;
type Aid = 'bot' | 'program' | 'showcase' | 'rewound' | 'slowed' | 'stepped' | 'prediction';
export type UnrankedReason = (typeof TERMS)[number] | Aid;

/** A run that is given up sooner than this is not counted as a game. */
const FALSE_START_SECONDS = 1;

/** Help that lasts from run to run. */
export interface Assists {
  speed: number;
  isPredicting: boolean;
  isBotInvited: boolean;
}

export const NO_ASSISTS: Assists = { speed: 1, isPredicting: false, isBotInvited: false };

export function aidIn({ speed, isPredicting, isBotInvited }: Assists): Aid | null {
  if (isBotInvited) return 'bot';
  if (speed < 1) return 'slowed';
  return isPredicting ? 'prediction' : null;
}

/** Why a run that started now would be unranked. */
export function whyUnranked(next: NextRun, assists: Assists): UnrankedReason | null {
  if (next.mode.versus) return 'versus';
  if (isTuned(next.knobs, next.options.tuning)) return 'tuned';
  if (next.options.seed !== null) return 'seed';
  return next.hasBorrowedGear ? 'gear' : aidIn(assists);
}

/** Whether one run counts, and what it earned. */
export class Ranking {
  /** The first reason that there was. */
  readonly unranked: Signal<UnrankedReason | null>;
  /** Whether the player had more than the terms that the run began with. */
  isAided: boolean;
  newRecords = NO_RECORDS;
  /** From the results until play goes on. Looking back meanwhile changes nothing here. */
  private isFinished = false;

  constructor(
    private writer: ResultWriter | null = null,
    terms: UnrankedReason | null = null,
  ) {
    this.unranked = signal(terms);
    this.isAided = terms !== null && !TERMS.some((term) => term === terms);
  }

  note(event: GameEvent): void {
    this.writer?.note(event);
  }

  /** For whatever happens after the start. Null is no reason. */
  unrank(reason: UnrankedReason | null): void {
    if (!reason || this.isFinished) return;
    this.unranked.value ??= reason;
    this.isAided = true;
  }

  /** Play goes on from an earlier moment. What is in the save stays there. */
  rewind(): void {
    this.isFinished = false;
    this.newRecords = NO_RECORDS;
    this.unrank('rewound');
  }

  /** Writes a ranked run to the save, once, when it has ended or is given up. */
  close(run: Run): void {
    const hasBegun = run.isOver || run.seconds >= FALSE_START_SECONDS;
    if (hasBegun && !this.unranked.value && this.writer) this.newRecords = this.writer.write();
    this.writer = null;
    this.isFinished = true;
  }
}
