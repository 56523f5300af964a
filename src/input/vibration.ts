import { optional } from '../platform/optional';

/** A camera shake of this size rumbles at full strength. */
const HARDEST_SHAKE = 0.014;
/** A phone's motor has one strength, so a harder shake lasts longer. Many ignore a shorter pulse. */
const MILLISECONDS = { least: 10, most: 60 };

/** From 0 to 1, for a camera shake of this size. */
export function strengthOf(size: number): number {
  return Math.min(1, size / HARDEST_SHAKE);
}

/** A phone's own motor. */
export class Vibration {
  private endsAt = 0;

  shake(size: number, now = performance.now()): void {
    const { least, most } = MILLISECONDS;
    const duration = Math.round(least + (most - least) * strengthOf(size));
    // A pulse replaces the one that is running, so a light one would cut a hard one short.
    if (now + duration <= this.endsAt) return;
    this.endsAt = now + duration;
    // Chrome logs an error for each call before the page's first tap.
    if (optional(() => navigator.userActivation.hasBeenActive) === false) return;
    optional(() => navigator.vibrate(duration));
  }
}
