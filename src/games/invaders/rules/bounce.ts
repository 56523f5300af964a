import type { Moving } from './state';

/**
 * Bounces a mover off a surface with this unit normal, which may itself be moving. Returns the speed
 * at which they met, or 0 if they were parting.
 */
export function bounce(
  mover: Moving,
  normalX: number,
  normalY: number,
  elasticity: number,
  surface?: Moving,
): number {
  const closing =
    ((surface?.vx ?? 0) - mover.vx) * normalX + ((surface?.vy ?? 0) - mover.vy) * normalY;
  if (closing <= 0) return 0;
  mover.vx += (1 + elasticity) * closing * normalX;
  mover.vy += (1 + elasticity) * closing * normalY;
  return closing;
}
