/** Longer than a frame of a 30 Hz display, which is not a sign of a weak machine. In ms. */
const SLOW_FRAME = 38;
const QUICK_FRAME = 18;
/** How long frames must stay slow or quick before anything changes, in ms. */
const PATIENCE = { down: 1500, up: 20_000 };
/** One stall, such as a hidden tab, counts for no more than this. */
const LONGEST_COUNTED = 400;
const STEP = 0.8;
const LOWEST_SCALE = 0.5;

/** Lowers the resolution while frames are slow, and tries a higher one after a long good spell. */
export class ResolutionGovernor {
  scale = 1;
  private lastFrame: number | null = null;
  private slowFor = 0;
  private quickFor = 0;

  noteFrame(now: number): void {
    const frame = Math.min(LONGEST_COUNTED, now - (this.lastFrame ?? now));
    this.lastFrame = now;
    this.slowFor = Math.max(0, this.slowFor + (frame > SLOW_FRAME ? frame : -frame));
    this.quickFor = frame < QUICK_FRAME ? this.quickFor + frame : 0;
    if (this.slowFor > PATIENCE.down) this.rescale(STEP);
    else if (this.quickFor > PATIENCE.up) this.rescale(1 / STEP);
  }

  private rescale(factor: number): void {
    this.scale = Math.min(1, Math.max(LOWEST_SCALE, this.scale * factor));
    this.slowFor = this.quickFor = 0;
  }
}
