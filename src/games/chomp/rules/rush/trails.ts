// Each side of the board has a trail. Clearing it brings a fruit, and eating that lays the next.
import { itemAt } from '../../../../sim/data';
import { ticks } from '../../../../sim/time';
import { span } from '../board';
import { addLink, levelOf, TOP_LEVEL } from './chain';
import { addScore } from './clock';
import { eventAt } from './events';
import type { Route, Routes } from './routes';
import { FRUIT_RADIUS, HERO_RADIUS, PELLET_RADIUS } from './sizes';
import type { Play, RushState, Trail } from './state';
import { addSleeper } from './train';

/** Times the chain's level. */
export const WORTH = { pellet: 10, fruit: 200 };
/** A fruit that comes up under the hero is seen before it is eaten. */
export const RIPENING_TICKS = ticks(0.3);

/** The one that is laid on a side, or that its fruit will lay; or one so many turns `ahead`. */
export function routeOn(routes: Routes, { trails }: RushState, side: number, ahead = 0): Route {
  const { order, turn } = itemAt(trails, side);
  return itemAt(itemAt(routes, side), itemAt(order, (turn + ahead) % order.length));
}

export function layTrail(state: RushState, routes: Routes, side: number): void {
  const { pellets, sleepers } = routeOn(routes, state, side);
  Object.assign(itemAt(state.trails, side), {
    pellets: pellets.map(() => 1),
    left: pellets.length,
    fruit: null,
    since: state.tick,
  });
  for (const spot of sleepers) addSleeper(state, spot);
}

function bringFruit({ state, routes, emit }: Play, trail: Trail, side: number): void {
  trail.turn++;
  trail.since = state.tick;
  trail.fruit = { ...itemAt(routeOn(routes, state, side).pellets, 0) };
  emit(eventAt('cleared', trail.fruit, state.fruits));
}

function eatPellets(play: Play, trail: Trail, side: number): void {
  const { state, routes, emit } = play;
  const { pellets } = routeOn(routes, state, side);
  for (let index = 0; index < pellets.length; index++) {
    const pellet = itemAt(pellets, index);
    if (!trail.pellets[index] || span(state.hero, pellet) >= HERO_RADIUS + PELLET_RADIUS) continue;
    const level = levelOf(state);
    trail.pellets[index] = 0;
    trail.left--;
    emit(eventAt('pellet', pellet, index, level / TOP_LEVEL, WORTH.pellet * level));
    addScore(play, WORTH.pellet * level);
    addLink(play, pellet);
  }
  if (trail.left === 0) bringFruit(play, trail, side);
}

function eatFruit(play: Play, { fruit, since }: Trail, side: number): void {
  const { state, routes, emit } = play;
  if (!fruit || state.tick - since < RIPENING_TICKS) return;
  if (span(state.hero, fruit) >= HERO_RADIUS + FRUIT_RADIUS) return;
  const level = levelOf(state);
  emit(eventAt('fruit', fruit, state.fruits++, level / TOP_LEVEL, WORTH.fruit * level));
  addScore(play, WORTH.fruit * level);
  addLink(play, fruit);
  layTrail(state, routes, side);
}

export function eatTrails(play: Play): void {
  const { trails } = play.state;
  for (let side = 0; side < trails.length; side++) {
    const trail = itemAt(trails, side);
    (trail.fruit ? eatFruit : eatPellets)(play, trail, side);
  }
}
