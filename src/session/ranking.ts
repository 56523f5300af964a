import type { GameEvent } from '../sim/rules';
import { NO_HONOURS, type Logbook } from './result-writer';

/** Those that a challenge link may set for both players. */
const TERMS = ['tuned', 'seed', 'versus', 'gear'] as const;
export type Aid = 'bot' | 'program' | 'showcase' | 'rewound' | 'slowed' | 'stepped' | 'prediction';
export type UnrankedReason = (typeof TERMS)[number] | Aid;

/** Whether one run counts, and what it earned. */
export class Standing {
  /** The first reason that there was. */
  unranked: UnrankedReason | null;
  /** Whether the player had more than the terms that the run began with. */
  isAided: boolean;
  honours = NO_HONOURS;
  /** From the results until play goes on. Looking back meanwhile changes nothing here. */
  private isFinished = false;

  constructor(
    private logbook: Logbook | null = null,
    terms: UnrankedReason | null = null,
  ) {
    this.unranked = terms;
    this.isAided = terms !== null && !TERMS.some((term) => term === terms);
  }

  note(event: GameEvent): void {
    this.logbook?.note(event);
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
    this.honours = NO_HONOURS;
    this.unrank('rewound');
  }

  /** Enters the run in the save, once, if it is ranked and `hasBegun`. */
  close(hasBegun = true): void {
    if (hasBegun && !this.unranked && this.logbook) this.honours = this.logbook.close();
    this.logbook = null;
    this.isFinished = true;
  }
}
