import type { Point } from '../../../sim/math';
import type { Body } from '../../../sim/rules';
import { inTank } from './blob';
import { NO_COLOUR, type Moving } from './bubbles';
import type { SpinnerState } from './state';
import { GUN, onField, RACK, RADIUS } from './tank';

function fixture(kind: string, at: Point): Body {
  return { id: kind, kind, ...onField(at), vx: 0, vy: 0, radius: RADIUS };
}

/** A bubble keeps its id from the gun or the port to its end, while its kind changes. */
function bubbleBody(kind: string, bubble: Moving): Body {
  const { id, vx, vy, colour } = bubble;
  const { x, y } = onField(bubble);
  const body: Body = { id: `bubble-${id}`, kind, x, y, vx, vy, radius: RADIUS };
  if (colour !== NO_COLOUR) body.colour = colour;
  return body;
}

export function bodiesOf({ blobs, gun, flyers, falling }: SpinnerState): Body[] {
  return [
    ...blobs.map((blob, index) => ({
      ...fixture('hub', blob),
      id: index === 0 ? 'hub' : `hub-${index + 1}`,
      angle: blob.angle,
    })),
    { ...fixture('gun', GUN), angle: gun.aim - Math.PI / 2, colour: gun.loaded },
    { ...fixture('next', RACK), colour: gun.next },
    ...blobs.flatMap((blob) =>
      blob.bubbles.map((bubble) =>
        bubbleBody(bubble.type === 'plain' ? 'bubble' : bubble.type, inTank(blob, bubble)),
      ),
    ),
    ...flyers.map((flyer) =>
      bubbleBody(flyer.kind, flyer.age < 0 ? { ...flyer, vx: 0, vy: 0 } : flyer),
    ),
    ...falling.map((bubble) => bubbleBody('falling', bubble)),
  ];
}
