/** Readings are means over this long, in milliseconds, because a browser's clock is coarse. */
const WINDOW = 500;

/** What ticks and frames cost. A reading is null until there has been one. */
export class Meters {
  /** In milliseconds, a bot's thinking included. */
  tickTime: number | null = null;
  /** From one frame to the next, in milliseconds. */
  frameTime: number | null = null;
  private since = performance.now();
  private frames = 0;
  private ticks = 0;
  private tickingTime = 0;

  noteTicks(count: number, milliseconds: number): void {
    this.ticks += Math.max(0, count);
    this.tickingTime += milliseconds;
  }

  noteFrame(): void {
    const elapsed = performance.now() - this.since;
    this.frames++;
    if (elapsed < WINDOW) return;
    this.frameTime = elapsed / this.frames;
    if (this.ticks > 0) this.tickTime = this.tickingTime / this.ticks;
    this.since += elapsed;
    this.frames = this.ticks = this.tickingTime = 0;
  }
}
