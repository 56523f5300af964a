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
  private costBefore = { ticks: 0, milliseconds: 0 };

  /** `cost` is a running total. */
  constructor(private readonly cost: { readonly ticks: number; readonly milliseconds: number }) {}

  noteFrame(): void {
    const { cost, costBefore } = this;
    const elapsed = performance.now() - this.since;
    this.frames++;
    if (elapsed < WINDOW) return;
    const ticks = cost.ticks - costBefore.ticks;
    if (ticks > 0) this.tickTime = (cost.milliseconds - costBefore.milliseconds) / ticks;
    this.frameTime = elapsed / this.frames;
    this.since += elapsed;
    this.frames = 0;
    this.costBefore = { ...cost };
  }
}
