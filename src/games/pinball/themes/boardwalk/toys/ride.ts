// What the fairground rides share. Other themes borrow them, so they bring all their own colours.
import type { BufferGeometry } from 'three';
import type { Point } from '../../../../../sim/math';
import { neon, type Finish } from '../../../../../render/modelling/mesh-batch';
import { ellipsoid } from '../../../../../render/modelling/shapes';
import { DECK_HEIGHT } from '../../../view/dimensions';
import type { Moment } from '../../../view/moment';
import type { SceneBuilder } from '../../../view/scene-builder';
import { BULB } from '../palette';

const ABOVE_THE_BALL = 30;
const CHASE_GROUPS = 3;

export function groundAt({ layout }: SceneBuilder, at: Point): number {
  return layout.isCovered(at) ? DECK_HEIGHT : ABOVE_THE_BALL;
}

export function bulb(radius: number): BufferGeometry {
  return ellipsoid(radius, radius, radius, radius > 3 ? 8 : 6);
}

/** Finishes for the bulbs of a row, to be used by turns. Light runs along them, more strongly when `excited`. */
export function chasingBulbs(
  { lighting }: SceneBuilder,
  excited: (moment: Moment) => number,
): Finish[] {
  return Array.from({ length: CHASE_GROUPS }, (_, group) =>
    neon(
      BULB,
      5,
      lighting.lamp((moment) => {
        const share = Math.min(1, excited(moment));
        return 0.7 - 0.5 * share + (0.4 + 1.8 * share) * moment.chase(group / CHASE_GROUPS, 1.2);
      }),
    ),
  );
}
