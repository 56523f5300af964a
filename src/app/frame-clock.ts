/** After a stall the game moves on by this many seconds at most. The rest never happened. */
const LONGEST_FRAME = 0.1;

export class FrameClock {
  private last: number | null = null;

  /** The seconds of play since the last frame, from a timestamp in milliseconds. */
  elapsed(now: number): number {
    const seconds = (now - (this.last ?? now)) / 1000;
    this.last = now;
    return Math.min(LONGEST_FRAME, seconds);
  }
}
