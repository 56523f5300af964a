import { Vector3 } from 'three';
import type { Point } from '../../../../sim/math';
import { SHIP } from '../../rules/field';
import type { RayStyle } from '../effects/lanes';
import { INKS } from '../palette';
import { onPlane } from '../plane';
import type { PieceContext } from './context';

const SPLASH = new Vector3(0, 2.2, 0);

/** A ray or its warning, with the light at both of its ends. `progress` runs from 0 to 1 in each. */
export function drawRay(
  { builder, lanes, glows, plumes }: PieceContext,
  style: RayStyle,
  from: Point,
  toX: number,
  halfWidth: number,
  progress: number,
): void {
  const ink = style === 'LIGHTNING' ? INKS.lightning : INKS.bomb;
  const source = onPlane(from.x, from.y, 0.6);
  lanes.ray(style, from, toX, halfWidth, progress, ink);
  if (style === 'WARNING') {
    glows.soft(source, (0.7 + halfWidth) * progress, ink, 2);
    glows.ring(onPlane(toX, SHIP.y), halfWidth + 1.6 * (1 - progress), ink, 2.5 * progress);
    return;
  }
  glows.soft(source, 1 + 1.4 * halfWidth, ink, 2.5);
  const foot = onPlane(toX + ((toX - from.x) * SHIP.y) / Math.max(1, from.y - SHIP.y), 0, 0.3);
  plumes.fire(foot, SPLASH, 0.3 + halfWidth * 0.6, toX);
  foot.y += 1.5;
  builder.lights.add(foot, 3 + 2 * halfWidth, ink, 3.5);
}
