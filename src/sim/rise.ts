// Which way is up for a body. It is along y, unless the body has a `climb`: then it is away from the field.
import type { LabKit } from './lab-kit';
import { length } from './math';
import type { Body, GameEvent } from './rules';

export function isLofted({ climb }: Body): boolean {
  return climb !== undefined;
}

export function levelOf(body: Body): number {
  return isLofted(body) ? (body.height ?? 0) : body.y;
}

export function riseOf({ climb, vy }: Body): number {
  return climb ?? vy;
}

/** Its level at rest, which heights are measured from. A ball's height is its centre's, and a runner's that of the feet. */
export function groundOf(
  { ground, movable }: Pick<LabKit<object, GameEvent, string>, 'ground' | 'movable'>,
  body?: Body,
): number {
  if (!body || !isLofted(body)) return ground;
  return movable[body.kind]?.isSteered ? 0 : body.radius;
}

export function speedOf({ vx, vy, climb }: Body): number {
  return climb ? length(length(vx, vy), climb) : length(vx, vy);
}

export function distanceBetween(from: Body, to: Body): number {
  const across = length(to.x - from.x, to.y - from.y);
  return isLofted(to) ? length(across, levelOf(to) - levelOf(from)) : across;
}
