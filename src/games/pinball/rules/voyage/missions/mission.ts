import type { Shot } from '../shots';

/** How an attempt at a mission stands. */
export interface Progress {
  /** Lit shots made so far, and the last of them. */
  made: number;
  last: Shot | null;
  /** On its clock, which stops while the saucer holds the ball. */
  seconds: number;
}

/** A mission only says what is lit and what it pays. `mission-control.ts` does the rest. */
export interface Mission {
  /** The display has room for 14 letters of this, and 21 of a call. */
  title: string;
  /** For the rules page. */
  brief: string;
  /** It is finished by making `goal` lit shots within `seconds`. */
  goal: number;
  seconds: number;
  lit(progress: Progress): readonly Shot[];
  call(progress: Progress): string;
  worth(progress: Progress): number;
}
