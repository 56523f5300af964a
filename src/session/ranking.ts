import type { GameEvent } from '../sim/rules';
import { NO_RECORDS, type ResultWriter } from './result-writer';

/** Those that a challenge link may set for both players. */
const TERMS = ['tuned', 'seed', 'versus', 'gear'] as const;
export type Aid = 'bot' | 'program' | 'showcase' | 'rewound' | 'slowed' | 'stepped' | 'prediction';
export type UnrankedReason = (typeof TERMS)[number] | Aid;

/** Whether one run counts, and what it earned. */
export class Ranking {
  /** The first reason that there was. */
  unranked: UnrankedReason | null;
  /** Whether the player had more than the terms that the run began with. */
  isAided: boolean;
  newRecords = NO_RECORDS;
  /** From the results until play goes on. Looking back meanwhile changes nothing here. */
  private isFinished = false;

  constructor(
    private resultWriter: ResultWriter | null = null,
    terms: UnrankedReason | null = null,
  ) {
    this.unranked = terms;
    this.isAided = terms !== null && !TERMS.some((term) => term === terms);
  }

  note(event: GameEvent): void {
    this.resultWriter?.note(event);
  }

  /** For whatever happens after the start. */
  unrank(reason: UnrankedReason): void {
    if (this.isFinished) return;
    this.unranked ??= reason;
    this.isAided = true;
  }

  /** Play goes on from an earlier moment. What is in the save stays there. */
  rewind(): void {
    this.isFinished = false;
    this.newRecords = NO_RECORDS;
    this.unrank('rewound');
  }

  /** Enters the run in the save, once, if it is ranked and `hasBegun`. */
  close(hasBegun = true): void {
    if (hasBegun && !this.unranked && this.resultWriter)
      this.newRecords = this.resultWriter.close();
    this.resultWriter = null;
    this.isFinished = true;
  }
}
