// The flight in through the door, as the room powers on.
const SECONDS = 4;
/** A skip hurries it, because a cut would be a flash. */
const SKIPPED_SECONDS = 0.35;

export class Opening {
  /** From 0 outside the door to 1 in the aisle. */
  share = 1;
  private seconds = SECONDS;

  begin(): void {
    this.share = 0;
  }

  end(): void {
    this.share = 1;
  }

  skip(): void {
    this.seconds = SKIPPED_SECONDS;
  }

  advance(seconds: number): void {
    this.share = Math.min(1, this.share + seconds / this.seconds);
  }
}
