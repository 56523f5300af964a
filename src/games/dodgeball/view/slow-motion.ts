// The rules stop at the hit. The picture goes on from there by itself, slowly at first.
import type { Moment } from './scene-builder';

const SLOW = { seconds: 1, rate: 0.28 };

/** Seconds of the scene's own time since the hit, or 0 before it. */
export function sinceHit(moment: Moment): number {
  if (!moment.state.outcome) return 0;
  const seconds = moment.since('hit');
  return Math.min(seconds, SLOW.seconds) * SLOW.rate + Math.max(0, seconds - SLOW.seconds);
}

/** How many metres to the left the hit has thrown the athlete. */
export function knockedBack(seconds: number): number {
  return 2.2 * (1 - Math.exp(-3 * seconds));
}

/** The height of something that was thrown up, and bounces ever lower. */
export function bouncing(seconds: number, firstFlight: number, height: number): number {
  let [remaining, flight, top] = [seconds, firstFlight, height];
  for (let bounces = 0; bounces < 4; bounces++) {
    if (remaining < flight) return 4 * top * (remaining / flight) * (1 - remaining / flight);
    remaining -= flight;
    flight *= 0.55;
    top *= 0.3;
  }
  return 0;
}
