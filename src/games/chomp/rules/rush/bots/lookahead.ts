// Scores a move by playing it out on what the bot believes.
import { length, type Point } from '../../../../../sim/math';
import type { Motion } from '../../../../../sim/movable';
import { shift, wrappedDistance, wrappedLength } from '../../board';
import type { Route } from '../../bots/routes';
import { dragAt, isOnIce, pullAt } from '../forces';
import type { RushTuning } from '../knobs';
import { awayFrom, type Obstacle } from '../obstacles';
import type { RushBoard } from '../plan';
import { GHOST_RADIUS, HERO_RADIUS, HUNTER_RADIUS, ORB_RADIUS, PELLET_RADIUS } from '../sizes';
import type { Hero } from '../state';

export const STEP_SECONDS = 0.08;
const COST = { caught: 60, crowding: 3, obstacle: 4, orb: 8, distance: 1, food: 0.7 };
/** The room that a bot likes to leave, in metres. */
const COMFORT = 0.7;
/** A hunter may turn toward the hero, by about so many m/s. */
const SWERVE = 0.8;

export interface Situation {
  board: RushBoard;
  tuning: RushTuning;
  tick: number;
  hero: Pick<Hero, 'x' | 'y' | 'run' | 'push'>;
  speed: number;
  steps: number;
  /** Whether it allows for ice, and for how the drift will change. */
  knowsPhysics: boolean;
  /** The train, as places that stay taken. */
  train: readonly Point[];
  hunters: readonly Motion[];
  obstacles: readonly Obstacle[];
  /** What is in reach, and the one that it makes for. */
  food: readonly Point[];
  goal: Point | null;
  /** One that it is saving. */
  orb: Point | null;
}

export interface RouteCost {
  cost: number;
  /** Seconds until it would be caught, or Infinity. */
  caughtIn: number;
}

const SCRATCH: Point = { x: 0, y: 0 };

function advance(hero: Situation['hero'], way: Point, situation: Situation): void {
  const { board, tuning, tick, speed, knowsPhysics } = situation;
  const { run, push } = hero;
  const scale = speed / length(way.x, way.y);
  const share = knowsPhysics && isOnIce(board, hero) ? Math.min(1, tuning.grip * STEP_SECONDS) : 1;
  run.x += (way.x * scale - run.x) * share;
  run.y += (way.y * scale - run.y) * share;
  if (knowsPhysics) {
    const pull = pullAt(board, tuning.gravity, tick, hero, SCRATCH);
    const drag = dragAt(board, hero);
    push.x += (pull.x - drag * push.x) * STEP_SECONDS;
    push.y += (pull.y - drag * push.y) * STEP_SECONDS;
  }
  shift(hero, (run.x + push.x) * STEP_SECONDS, (run.y + push.y) * STEP_SECONDS);
}

/** Between the hero and the nearest ghost that can catch it, `seconds` from now. */
function roomAt(at: Point, seconds: number, { train, hunters }: Situation): number {
  let room = Infinity;
  for (const ghost of train)
    room = Math.min(room, wrappedLength(at.x - ghost.x, at.y - ghost.y) - GHOST_RADIUS);
  for (const { x, y, vx, vy } of hunters) {
    const apart = wrappedLength(x + vx * seconds - at.x, y + vy * seconds - at.y);
    room = Math.min(room, apart - HUNTER_RADIUS - SWERVE * seconds);
  }
  return room - HERO_RADIUS;
}

function isBlocked(at: Point, { obstacles }: Situation): boolean {
  return obstacles.some((obstacle) => {
    const { x, y } = awayFrom(obstacle, at.x, at.y, SCRATCH);
    return length(x, y) < obstacle.radius + HERO_RADIUS;
  });
}

export function judge(route: Route, situation: Situation): RouteCost {
  const { hero: start, steps, food, goal, orb } = situation;
  const hero = { x: start.x, y: start.y, run: { ...start.run }, push: { ...start.push } };
  const eaten = new Set<Point>();
  let cost = 0;
  let closest = goal ? wrappedDistance(hero, goal) : 0;
  for (let step = 0; step < steps; step++) {
    const seconds = (step + 1) * STEP_SECONDS;
    // What is nearer in time counts for more.
    const weight = 1 - (0.8 * step) / steps;
    advance(hero, step < route.steps ? route.first : route.second, situation);
    const room = roomAt(hero, seconds, situation);
    if (room < 0) return { cost: cost + COST.caught * weight, caughtIn: seconds };
    if (room < COMFORT) cost += COST.crowding * weight * (1 - room / COMFORT);
    if (orb && wrappedDistance(hero, orb) < HERO_RADIUS + ORB_RADIUS + 0.3)
      cost += COST.orb * weight;
    if (goal) closest = Math.min(closest, wrappedDistance(hero, goal));
    for (const item of food) {
      const apart = wrappedLength(hero.x - item.x, hero.y - item.y);
      if (apart > HERO_RADIUS + PELLET_RADIUS / 2 || eaten.has(item)) continue;
      eaten.add(item);
      cost -= COST.food * weight * (item === goal ? 7 : 1);
    }
    if (isBlocked(hero, situation)) {
      cost += COST.obstacle * weight * weight;
      break;
    }
  }
  return { cost: cost + COST.distance * closest, caughtIn: Infinity };
}
