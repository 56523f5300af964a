// Leaves a body's image at even times, as a photograph under a flashing light does.
import type { DebugDraw } from '../render/pipeline/debug-draw';
import { lerp } from '../sim/math';
import type { Sample } from '../sim/measurement';
import { distanceBetween } from '../sim/rise';
import type { Body } from '../sim/rules';
import { drawCircle, PENS } from './pens';

const OPACITY = { oldest: 0.45, fill: 0.4 };
const MOST_IMAGES = 150;

/** The flashes are `every` so many ticks, counted from the latest time that it was placed. */
export function strobeImages(samples: readonly Sample[], every: number): Body[] {
  const from = samples.findLast(({ mark }) => mark === 'placed')?.tick ?? 0;
  const flashed = samples
    .filter(({ tick }) => tick >= from && (tick - from) % every === 0)
    .map(({ body }) => body);
  // A body at rest would burn one image in, and push out the rest.
  return flashed
    .filter(
      (body, index) =>
        index === 0 || distanceBetween(body, flashed[index - 1] ?? body) > body.radius / 100,
    )
    .slice(-MOST_IMAGES);
}

/** `widthOf` gives a body's width on screen, in pixels. */
export function drawStrobe(
  debugDraw: DebugDraw,
  images: readonly Body[],
  widthOf: (body: Body) => number,
): void {
  images.forEach((body, index) => {
    const opacity = lerp(OPACITY.oldest, 1, (index + 1) / images.length);
    debugDraw.dot(body, { ...PENS.strobe, width: widthOf(body) }, opacity * OPACITY.fill);
    drawCircle(debugDraw, body, PENS.strobe, opacity);
  });
}
