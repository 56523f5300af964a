// Each zone of the board has a trail. Clearing it brings a fruit, and eating that lays the next.
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { isClearOfEdges, nearest, wrappedDistance, wrappedLength } from '../board';
import { addLink, levelOf, TOP_LEVEL } from './chain';
import { addScore } from './clock';
import { eventAt } from './events';
import type { Route, Routes } from './routes';
import { FRUIT_RADIUS, HERO_RADIUS, PELLET_RADIUS } from './sizes';
import type { Play, RushState, Trail } from './state';
import { addSleeper } from './train';

/** Times the chain's level. */
export const WORTH = { pellet: 5, fruit: 200 };
/** A fruit that comes up under the hero is seen before it is eaten. */
export const RIPENING_TICKS = ticks(0.3);
/** From the hero and from other fruit, in metres. */
const FRUIT_CLEARANCE = 4;
/** Missed pellets need not be fetched, if they are at most this share of their trail and so far from the hero. */
const STRAGGLERS = { share: 0.2, distance: 2.6 };

/** The one that is laid in a zone, or that its fruit will lay; or one so many turns `before` that. */
export function routeOn(routes: Routes, { trails }: RushState, zone: number, before = 0): Route {
  const { order, turn } = itemAt(trails, zone);
  return itemAt(itemAt(routes, zone), itemAt(order, (turn - before) % order.length));
}

export function layTrail(state: RushState, routes: Routes, zone: number): void {
  const { pellets, sleepers } = routeOn(routes, state, zone);
  Object.assign(itemAt(state.trails, zone), {
    pellets: pellets.map(() => 1),
    left: pellets.length,
    fruit: null,
    since: state.tick,
  });
  for (const spot of sleepers) addSleeper(state, spot);
}

/** The pellets that can be eaten, and the fruit. */
export function foodOn(state: RushState, routes: Routes): Point[] {
  return state.trails.flatMap(({ fruit, pellets }, zone) =>
    fruit ? [fruit] : routeOn(routes, state, zone).pellets.filter((_, index) => pellets[index]),
  );
}

/** It lies on the nearest of the other trails, and so leads the hero on. With none left, it lies on its own next one. */
function bringFruit({ state, routes, emit }: Play, trail: Trail, zone: number): void {
  const others = [state.hero, ...state.trails.flatMap(({ fruit }) => fruit ?? [])];
  const own = routeOn(routes, state, zone).pellets;
  const places = foodOn(state, routes).filter(
    (at) =>
      !own.includes(at) &&
      isClearOfEdges(at, FRUIT_RADIUS) &&
      others.every((other) => wrappedDistance(at, other) > FRUIT_CLEARANCE),
  );
  trail.turn++;
  trail.since = state.tick;
  trail.fruit = {
    ...(nearest(places, state.hero) ?? itemAt(routeOn(routes, state, zone).pellets, 0)),
  };
  emit(eventAt('cleared', trail.fruit, state.fruits));
}

function eatPellets(play: Play, trail: Trail, zone: number): void {
  const { state, routes, emit } = play;
  const { pellets } = routeOn(routes, state, zone);
  const { hero } = state;
  let isAnyNear = false;
  for (let index = 0; index < pellets.length; index++) {
    if (!trail.pellets[index]) continue;
    const pellet = itemAt(pellets, index);
    const apart = wrappedLength(hero.x - pellet.x, hero.y - pellet.y);
    if (apart >= HERO_RADIUS + PELLET_RADIUS) {
      isAnyNear ||= apart < STRAGGLERS.distance;
      continue;
    }
    const level = levelOf(state);
    trail.pellets[index] = 0;
    trail.left--;
    emit(eventAt('pellet', pellet, index, level / TOP_LEVEL, WORTH.pellet * level));
    addScore(play, WORTH.pellet * level);
    addLink(play, pellet);
  }
  if (!isAnyNear && trail.left <= STRAGGLERS.share * pellets.length) bringFruit(play, trail, zone);
}

function eatFruit(play: Play, { fruit, since }: Trail, zone: number): void {
  const { state, routes, emit } = play;
  if (!fruit || state.tick - since < RIPENING_TICKS) return;
  if (wrappedDistance(state.hero, fruit) >= HERO_RADIUS + FRUIT_RADIUS) return;
  const level = levelOf(state);
  emit(eventAt('fruit', fruit, state.fruits++, level / TOP_LEVEL, WORTH.fruit * level));
  addScore(play, WORTH.fruit * level);
  addLink(play, fruit);
  layTrail(state, routes, zone);
}

export function eatTrails(play: Play): void {
  const { trails } = play.state;
  for (let zone = 0; zone < trails.length; zone++) {
    const trail = itemAt(trails, zone);
    (trail.fruit ? eatFruit : eatPellets)(play, trail, zone);
  }
}
