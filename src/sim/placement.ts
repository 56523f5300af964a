// Moving a body by hand. A placement is input: it waits for the next tick, and the history records it.
import { describe } from './checks';
import type { LabKit } from './lab-kit';
import { distance, length } from './math';
import { MOST_ADDED, type Motion, type Movable } from './movable';
import { isLofted } from './rise';
import type { Body, GameEvent, Rules } from './rules';
import { gapTo } from './shapes';

export interface Placement extends Motion {
  id: string;
  kind: string;
  /** Whether it makes the body, too. */
  isNew: boolean;
}

/** A `Run` is one. */
interface Played {
  rules: Rules;
  labKit: LabKit<object, GameEvent, string>;
}

/** A body that rests on a surface is a little inside it. This is a share of its radius. */
const ALLOWED_OVERLAP = 0.1;

export function applyPlacements(
  { rules, labKit }: Played,
  state: object,
  placements: readonly Placement[],
): void {
  for (const { id, kind, isNew, x, y, vx, vy } of placements) {
    const movable = labKit.movable[kind];
    const others = rules.bodies(state).filter((each) => each.kind === kind);
    // A recording that is doctored, or played under another tuning, may have lost the body by now, or have too many.
    const found = isNew
      ? others.length < (movable?.most ?? MOST_ADDED) && movable?.add?.(state)
      : others.find((each) => each.id === id)?.id;
    if (found) movable?.move(state, found, { x, y, vx, vy });
  }
}

/** A body keeps the parts of its motion that cannot be set. */
export function fitMotion(
  movable: Movable<object> | undefined,
  body: Body,
  motion: Motion,
): Motion {
  const { vx, vy } = movable?.topSpeed ? motion : body;
  return movable?.isLevel
    ? { x: motion.x, y: body.y, vx, vy: 0 }
    : { x: motion.x, y: motion.y, vx, vy };
}

/** Why a body of this state cannot be given that motion, as a sentence. Null if it can. */
export function whyNotPlaced(
  { rules, labKit }: Played,
  state: object,
  body: Body,
  motion: Motion,
): string | null {
  const movable = labKit.movable[body.kind];
  const name = describe(body.id);
  if (!movable)
    return `${name} cannot be moved. These kinds can: ${Object.keys(labKit.movable).join(', ') || 'none'}.`;
  const { topSpeed } = movable;
  if (topSpeed > 0 && length(motion.vx, motion.vy) > topSpeed)
    return `${name} can go no faster than ${topSpeed} ${labKit.lengthUnit}/s.`;
  // The game itself may have it in a wall, such as a shot that is leaving its gun.
  if (distance(body, motion) === 0 && (!body.height || isLofted(body))) return null;

  const { x, y } = motion;
  const { width, height } = rules.field;
  if (!(x >= 0 && x <= width && y >= 0 && y <= height))
    return `${name} must stay on the field, which is ${width} by ${height}.`;
  const isInSolid = labKit.shapes(state).some((shape) => {
    const isOwn = shape.points.every((point) => distance(point, body) === 0);
    return (
      shape.role === 'solid' && !isOwn && gapTo(shape, motion) < body.radius * (1 - ALLOWED_OVERLAP)
    );
  });
  const obstacle = isInSolid ? 'something solid' : movable.obstacle?.(state, body.id, motion);
  return obstacle ? `${name} would be inside ${obstacle}.` : null;
}
