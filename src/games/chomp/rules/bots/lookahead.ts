// Scores a route by simulating it from the bot's latest observation.
import { length, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { CATCH_DISTANCE, HERO_RADIUS, ORB_RADIUS, shift, wrappedDistance } from '../board';
import { countDownPhase } from '../bursts';
import { fly, goalOf, type Flight } from '../flight';
import { driftSpeed } from '../gravity';
import type { ChompTuning } from '../knobs';
import type { Route } from './routes';
import type { Observation } from './sight';
import type { ChompState, Ghost, Hero } from '../state';

export interface Situation {
  /** A player knows where their own hero is, and how the board tilts. */
  state: Pick<ChompState, 'hero' | 'drift' | 'tick'>;
  tuning: ChompTuning;
  observation: Observation;
  flight: Flight;
  steps: number;
  /** Whether the bot expects ghosts to turn. One that does not sees each fly straight on. */
  knowsMinds: boolean;
}

/** The room that a bot likes to leave, in metres. */
const COMFORT = 1.6;
const COST = { caught: 100, crowding: 3, distance: 0.5, point: 25 };

function moveGhost(
  ghost: Ghost,
  goal: Point,
  isFrightened: boolean,
  situation: Situation,
  flight = situation.flight,
): void {
  countDownPhase(ghost, ticks(flight.seconds));
  fly(ghost, goal, isFrightened, flight, driftSpeed(situation.state, 'ghost'));
}

/** Moves the observed ghosts on to where the bot expects them to be by now. */
export function catchUp(situation: Situation, sinceObserved: Flight): void {
  const { observation, state, knowsMinds } = situation;
  const pieces = { ...observation, hero: state.hero };
  const isFrightened = observation.power > 0;
  for (const ghost of observation.ghosts) {
    const goal = knowsMinds ? goalOf(ghost, pieces, isFrightened, sinceObserved) : ghost.heading;
    moveGhost(ghost, goal, isFrightened, situation, sinceObserved);
  }
}

function run(
  hero: Hero,
  way: Point,
  speed: number,
  { flight: { seconds }, state }: Situation,
): void {
  const scale = speed / length(way.x, way.y);
  hero.vx = way.x * scale;
  hero.vy = way.y * scale;
  shift(hero, hero.vx * seconds, (hero.vy + driftSpeed(state, 'hero')) * seconds);
}

export function costOf(route: Route, situation: Situation): number {
  const { state, tuning, observation, flight, steps, knowsMinds } = situation;
  const hero = { ...state.hero };
  const ghosts = observation.ghosts.map((ghost) => ({ ...ghost, heading: { ...ghost.heading } }));
  const pieces = { hero, ghosts, orb: observation.orb && { ...observation.orb } };
  let cost = 0;
  for (let step = 0; step < steps; step++) {
    const passed = state.tick - observation.tick + ticks((step + 1) * flight.seconds);
    const hasPower = observation.power > passed;
    // What is nearer in time counts for more.
    const weight = 1 - (0.6 * step) / steps;
    run(
      hero,
      step < route.steps ? route.first : route.second,
      hasPower ? tuning.poweredSpeed : tuning.heroSpeed,
      situation,
    );
    let nearest = Infinity;
    for (const ghost of ghosts) {
      moveGhost(
        ghost,
        knowsMinds ? goalOf(ghost, pieces, hasPower, flight) : ghost.heading,
        hasPower,
        situation,
      );
      const room = wrappedDistance(hero, ghost) - CATCH_DISTANCE;
      nearest = Math.min(nearest, room);
      if (!hasPower && room < COMFORT)
        cost += COST.crowding * weight * (1 - room / COMFORT) * (1 - room / COMFORT);
    }
    const { orb } = pieces;
    if (orb) shift(orb, 0, driftSpeed(state, 'orb') * flight.seconds);
    const toPoint = orb
      ? wrappedDistance(hero, orb) - HERO_RADIUS - ORB_RADIUS
      : hasPower
        ? nearest
        : null;
    if (toPoint !== null && toPoint < 0) return cost - COST.point * weight;
    if (toPoint !== null) cost += (COST.distance * toPoint * 4) / steps;
    if (!hasPower && nearest < 0 && observation.protection < passed)
      return cost + COST.caught * weight;
  }
  return cost;
}
