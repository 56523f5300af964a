/** In seconds. One stall, however long, counts for no more than this. */
const LONGEST_LOSS = 0.25;
const MOST_LOST = 1.5;
/** Each second of play makes up for this much lost time. */
const RECOVERY = 0.1;

/** Tells when frames have been so late, for so long, that the game has run in slow motion. */
export class LagMeter {
  private lastFrameAt = NaN;
  private lost = 0;

  get isLagging(): boolean {
    return this.lost > MOST_LOST;
  }

  /** Call when play starts or resumes. */
  reset(): void {
    this.lastFrameAt = NaN;
    this.lost = 0;
  }

  /** The game has moved on by `seconds` in a frame that came at `now`, in milliseconds. */
  noteFrame(seconds: number, now: number): void {
    const missed = (now - this.lastFrameAt) / 1000 - seconds;
    this.lastFrameAt = now;
    // A program's steps have no time of their own.
    if (!Number.isFinite(missed)) return;
    this.lost = Math.max(0, this.lost + Math.min(missed, LONGEST_LOSS) - seconds * RECOVERY);
  }
}
