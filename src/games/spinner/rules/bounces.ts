// A flying bubble's bounces off the walls, pegs and springs.
import { itemAt } from '../../../sim/data';
import { along, direction, distance } from '../../../sim/math';
import { nearestOnSegment } from '../../../sim/shapes';
import { eventAt } from './events';
import type { Obstacle } from './layout';
import type { Flyer, Play } from './state';
import { clearanceAt, LIMIT, RADIUS } from './tank';

/** The speed that a spring adds to a bounce. */
const SPRING_KICK = 9;

export function bounce(play: Play, flyer: Flyer): void {
  const { obstacles } = play.mode.layout;
  for (let index = 0; index < obstacles.length; index++) offObstacle(play, flyer, index);
  if (clearanceAt(flyer.x, flyer.y) >= 0) return;
  offWall(play, flyer, 'x', 'vx');
  offWall(play, flyer, 'y', 'vy');
}

/** Only what moves outward bounces: everything starts in a wall, on its way in. */
function offWall(play: Play, flyer: Flyer, axis: 'x' | 'y', speed: 'vx' | 'vy'): void {
  const { elasticity } = play.tuning;
  const side = Math.sign(flyer[axis]);
  const depth = flyer[axis] * side - LIMIT;
  if (depth <= 0 || flyer[speed] * side <= 0) return;
  flyer[axis] = side * (LIMIT - depth * elasticity);
  flyer[speed] *= -elasticity;
  count(play, flyer, 'bank');
}

function offObstacle(play: Play, flyer: Flyer, index: number): void {
  const { kind, from, to, radius } = itemAt(play.mode.layout.obstacles, index);
  const core = nearestOnSegment(from, to, flyer);
  const span = distance(core, flyer);
  if (span >= radius + RADIUS || span === 0) return;
  const normal = direction(core, flyer);
  const closing = -(flyer.vx * normal.x + flyer.vy * normal.y);
  if (closing <= 0) return;
  const change = closing * (1 + play.tuning.elasticity) + (kind === 'spring' ? SPRING_KICK : 0);
  Object.assign(flyer, along(core, normal, radius + RADIUS));
  flyer.vx += normal.x * change;
  flyer.vy += normal.y * change;
  count(play, flyer, kind, index);
}

function count(
  { mode, emit }: Play,
  flyer: Flyer,
  type: 'bank' | Obstacle['kind'],
  index = 0,
): void {
  const strength = ++flyer.bounces / mode.layout.mostBounces;
  emit(eventAt(type, flyer, { colour: flyer.colour, strength, index }));
}
