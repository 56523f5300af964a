// Automatic quality. docs/performance.md describes its rules.
import { itemAt } from '../../sim/data';
import { clamp } from '../../sim/math';
import { DETAILS, QUALITIES, type Quality } from './quality';

const { samples, bloomShrink, bloomLevels } = QUALITIES.low;
const UNREFLECTED = { reflections: false };
const PLAIN = { ...UNREFLECTED, samples, bloomShrink, bloomLevels };
const SIMPLE = { ...PLAIN, backdropHeight: QUALITIES.low.backdropHeight, detail: DETAILS.simple };
const COARSE = { ...SIMPLE, pixels: QUALITIES.low.pixels, detail: DETAILS.coarse };
/** Frame times in milliseconds: 20 frames a second, and nearly so slow that the games lose time. */
const [PLAYABLE, REAL_TIME] = [50, 90];
/** The last steps need new shaders and spoil the picture, so only frames `over` a time take them. */
const STEPS: readonly { scale: number; effects: Partial<Quality>; over?: number }[] = [
  { scale: 1, effects: {} },
  { scale: 0.85, effects: {} },
  { scale: 0.75, effects: UNREFLECTED },
  { scale: 0.75, effects: PLAIN },
  { scale: 0.6, effects: PLAIN },
  { scale: 0.5, effects: PLAIN },
  { scale: 0.5, effects: SIMPLE, over: PLAYABLE },
  { scale: 0.5, effects: COARSE, over: PLAYABLE },
  { scale: 0.4, effects: COARSE, over: PLAYABLE },
  { scale: 0.32, effects: COARSE, over: PLAYABLE },
  { scale: 0.25, effects: COARSE, over: PLAYABLE },
  { scale: 0.2, effects: COARSE, over: REAL_TIME },
];

// Times are in milliseconds.
/** The target frame time. 60 frames a second is enough on any display, and few are slower than 30. */
const PERIOD = { least: 1000 / 60, first: 1000 / 30 };
/** The frame time is the median of the means of a few short windows, which a stall does not move. */
const WINDOW = 200;
const WINDOWS = 5;
/** As multiples of the period. */
const PACE = { good: 1.08, slow: 1.25 };
const FIRST_WAIT = 10_000;
/** A try that is undone makes the next wait this many times longer. */
const BACK_OFF = 4;
const LONGEST_HOLD = 300_000;

/** Lowers the quality while that makes slow frames faster, and tries to raise it after fast ones. */
export class AutoQuality {
  scale = 1;
  quality: Quality;
  private onSettle = (): void => {};
  /** Resolves when it has first gone as far down as it will. */
  readonly settled = new Promise<void>((resolve) => (this.onSettle = resolve));
  private step = 0;
  private period = PERIOD.first;
  private readonly window = { start: null as number | null, frames: 0 };
  private means: number[] = [];
  /** How many of `means` are of drawn frames, at this step. */
  private fresh = 0;
  /** The frame time at each step since frames became slow. */
  private descent: { step: number; frame: number }[] = [];
  private goodFor = 0;
  private readonly climb = { wait: FIRST_WAIT, triedAt: -Infinity };
  /** After a descent that was undone, its pace is accepted for a while, so that it is not repeated. */
  private readonly hold = { wait: FIRST_WAIT, until: 0 };

  /** With `isSoftware` the picture is sure to be what is slow, so loading is no excuse. */
  constructor(
    private readonly best: Quality,
    private readonly isSoftware = false,
  ) {
    this.quality = best;
  }

  /** Call for every frame of the display. Those with nothing drawn show its refresh rate best. */
  noteFrame(now: number, wasDrawn: boolean): void {
    const { window } = this;
    if (!wasDrawn) this.startAfresh();
    const span = now - (window.start ??= now);
    if (span >= WINDOW) {
      this.noteWindow(span, span / window.frames, now);
      Object.assign(window, { start: now, frames: 0 });
    }
    window.frames++;
  }

  /** Call when a frame is slow for a reason that will pass, such as loading. */
  excuse(): void {
    if (!this.isSoftware) this.startAfresh();
  }

  private startAfresh(): void {
    // The window that it falls in does not count either.
    this.fresh = -1;
    this.descent.length = 0;
  }

  private noteWindow(span: number, mean: number, now: number): void {
    this.means = [...this.means, mean].slice(-WINDOWS);
    const sorted = this.means.toSorted((a, b) => a - b);
    const frame = itemAt(sorted, Math.floor(sorted.length / 2));
    const mayLearn = sorted.length > WINDOWS / 2 && now >= this.hold.until;
    if (mayLearn) this.period = clamp(frame, PERIOD.least, this.period);
    if (++this.fresh < WINDOWS) return;
    const pace = frame / this.period;
    if (pace > PACE.slow) return this.descend(frame, now);
    this.descent.length = 0;
    this.goodFor = pace < PACE.good ? this.goodFor + Math.min(span, 2 * WINDOW) : 0;
    if (this.step > 0) this.tryToClimb(now);
  }

  private tryToClimb(now: number): void {
    const { climb } = this;
    const hasLastTryHeld = climb.triedAt > -Infinity;
    if (this.goodFor < (hasLastTryHeld ? FIRST_WAIT : climb.wait)) return;
    if (hasLastTryHeld) climb.wait = FIRST_WAIT;
    climb.triedAt = now;
    this.moveTo(this.step - 1);
  }

  private descend(frame: number, now: number): void {
    const { climb, descent, hold, step } = this;
    if (now - climb.triedAt < FIRST_WAIT) climb.wait *= BACK_OFF;
    climb.triedAt = -Infinity;
    descent.push({ step, frame });
    // Frames wait for the display, so one step may buy nothing where two would. All are tried.
    // If fewer pixels have bought nothing, the last steps would spoil the picture in vain.
    const hasHelped = descent.length === 1 || itemAt(descent, 0).frame >= frame * PACE.good;
    const mayCoarsen = hasHelped || this.isSoftware;
    const last = STEPS.findLastIndex(({ over }) => !over || (mayCoarsen && frame > over));
    const aim = STEPS[step + 1]?.over ?? this.period;
    // One more step for each doubling of the frame's time.
    const stride = Math.max(1, Math.ceil(Math.log2(frame / aim / PACE.slow)));
    if (step < last) return this.moveTo(Math.min(step + stride, last));
    this.onSettle();

    // The picture is not what is slow: the processor is, or the display has gone to 30 Hz.
    const asFast = descent.find((tried) => tried.frame < frame * PACE.good)?.step ?? step;
    this.period = frame;
    this.descent = [];
    this.moveTo(asFast);
    if (asFast === step) return;
    hold.until = now + hold.wait;
    hold.wait = Math.min(LONGEST_HOLD, hold.wait * BACK_OFF);
  }

  private moveTo(step: number): void {
    this.step = step;
    const { scale, effects } = itemAt(STEPS, this.step);
    this.scale = scale;
    this.quality = { ...this.best, ...effects };
    this.fresh = this.goodFor = 0;
  }
}
