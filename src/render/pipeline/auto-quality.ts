// Automatic quality. docs/performance.md describes its rules.
import { itemAt } from '../../sim/data';
import { clamp } from '../../sim/math';
import { QUALITIES, type Quality } from './quality';

const { samples, bloomShrink, bloomLevels } = QUALITIES.low;
const UNREFLECTED = { reflections: false };
const PLAIN = { ...UNREFLECTED, samples, bloomShrink, bloomLevels };
/** None of these needs a new shader. */
const STEPS: readonly { scale: number; effects: Partial<Quality> }[] = [
  { scale: 1, effects: {} },
  { scale: 0.85, effects: {} },
  { scale: 0.75, effects: UNREFLECTED },
  { scale: 0.75, effects: PLAIN },
  { scale: 0.6, effects: PLAIN },
  { scale: 0.5, effects: PLAIN },
];

// Times are in milliseconds.
/**
 * The target frame time: 60 frames a second is enough on any display, and none is slower than 30.
 */
const PERIOD = { least: 1000 / 60, most: 1000 / 30 };
/** The display's period is measured over this many frames in a row. */
const PERIOD_FRAMES = 4;
const WINDOW = 500;
/** As multiples of the period. */
const PACE = { good: 1.08, slow: 1.25, verySlow: 2.5 };
const FIRST_RETRY_DELAY = 10_000;
/**
 * A step up that is undone within `FIRST_RETRY_DELAY` makes the next wait this many times longer.
 */
const BACK_OFF = 4;

/** Lowers the quality while frames are slow, and tries to raise it after a run of fast ones. */
export class AutoQuality {
  scale = 1;
  quality: Quality;
  private step = 0;
  private period = PERIOD.most;
  private readonly recent: number[] = [];
  private windowStart: number | null = null;
  private windowFrames = 0;
  private wasSlow = false;
  private goodFor = 0;
  private retryDelay = FIRST_RETRY_DELAY;
  private steppedUpAt = -Infinity;

  constructor(private readonly best: Quality) {
    this.quality = best;
  }

  /** Call for every frame of the display. Those with nothing drawn show its refresh rate best. */
  noteFrame(now: number, wasDrawn: boolean): void {
    this.recent.push(now);
    if (this.recent.length > PERIOD_FRAMES) {
      const period = (now - (this.recent.shift() ?? now)) / PERIOD_FRAMES;
      this.period = clamp(period, PERIOD.least, this.period);
    }
    if (!wasDrawn) this.excuse();
    this.windowStart ??= now;
    const span = now - this.windowStart;
    if (span >= WINDOW) {
      this.judge(span / this.windowFrames, now);
      this.windowStart = now;
      this.windowFrames = 0;
    }
    this.windowFrames++;
  }

  /** Call when a frame is slow for a reason that will pass, such as loading. */
  excuse(): void {
    this.windowStart = null;
    this.windowFrames = 0;
    this.wasSlow = false;
  }

  /** It takes two slow windows in a row to step down, so that one stall does not. */
  private judge(frame: number, now: number): void {
    const pace = frame / this.period;
    const isSlow = pace > PACE.slow;
    this.goodFor = pace < PACE.good ? this.goodFor + WINDOW : 0;
    if (isSlow && this.wasSlow) return this.stepDown(frame, now);
    this.wasSlow = isSlow;
    if (this.goodFor < this.retryDelay || this.step === 0) return;
    this.steppedUpAt = now;
    this.moveTo(this.step - 1);
  }

  private stepDown(frame: number, now: number): void {
    if (now - this.steppedUpAt < FIRST_RETRY_DELAY) this.retryDelay *= BACK_OFF;
    this.steppedUpAt = -Infinity;
    // Nothing has helped, so it is the display that has gone to 30 Hz, as phones do to save power.
    const isAt30Hz = Math.abs(frame / PERIOD.most - 1) < PACE.good - 1;
    if (this.step === STEPS.length - 1 && isAt30Hz) this.period = PERIOD.most;
    this.moveTo(this.step + (frame / this.period > PACE.verySlow ? 2 : 1));
  }

  private moveTo(step: number): void {
    this.step = Math.min(step, STEPS.length - 1);
    const { scale, effects } = itemAt(STEPS, this.step);
    this.scale = scale;
    this.quality = { ...this.best, ...effects };
    this.wasSlow = false;
    this.goodFor = 0;
  }
}
