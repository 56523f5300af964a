// A row of number drums. Each turns only forward, as its ratchet does, until it shows its digit.
import { itemAt } from '../../../../../sim/data';

/** In digits a second. */
const SPEED = 13;

export class ReelSet {
  /** From the highest digit to the units: how far each has turned, from 0 up to 10. */
  readonly turns: number[];
  private shown = 0;

  constructor(digits: number) {
    this.turns = Array.from({ length: digits }, () => 0);
  }

  /** A still picture, or a number that has gone back as in a rewind, is shown at once. A reset to 0 rolls. */
  roll(number: number, elapsed: number): void {
    const { turns } = this;
    const isSudden = elapsed <= 0 || (number < this.shown && number > 0);
    this.shown = number;
    for (
      let reel = turns.length - 1, rest = number;
      reel >= 0;
      reel--, rest = Math.floor(rest / 10)
    ) {
      const digit = rest % 10;
      const turn = itemAt(turns, reel);
      const step = SPEED * elapsed;
      turns[reel] = isSudden || (digit - turn + 10) % 10 <= step ? digit : (turn + step) % 10;
    }
  }
}
