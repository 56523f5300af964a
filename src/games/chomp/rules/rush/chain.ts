// Whatever is eaten keeps the chain alive. Its level multiplies the worth of pellets and fruit, and adds speed.
import type { Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { eventAt } from './events';
import type { Play, RushState } from './state';

export const TOP_LEVEL = 10;
export const CHAIN_TICKS = ticks(2);
const LINKS_A_LEVEL = 80;
const PACE_A_LEVEL = 0.045;

export function levelOf({ chain }: RushState): number {
  return Math.min(TOP_LEVEL, 1 + Math.floor(chain.links / LINKS_A_LEVEL));
}

/** How near the next level is, from 0 to 1. */
export function chainProgress(state: RushState): number {
  return levelOf(state) === TOP_LEVEL ? 1 : (state.chain.links / LINKS_A_LEVEL) % 1;
}

/** It multiplies the speed of the hero, its train and the hunters. */
export function paceOf(state: RushState): number {
  return 1 + PACE_A_LEVEL * (levelOf(state) - 1);
}

export function addLink({ state, emit }: Play, at: Point): void {
  const { chain } = state;
  const before = levelOf(state);
  chain.links++;
  chain.left = CHAIN_TICKS;
  const level = levelOf(state);
  chain.best = Math.max(chain.best, level);
  if (level > before) emit(eventAt('chainUp', at, level, level / TOP_LEVEL));
}

export function breakChain({ state, emit }: Play): void {
  const level = levelOf(state);
  if (level > 1) emit(eventAt('chainLost', state.hero, level, level / TOP_LEVEL));
  state.chain.links = state.chain.left = 0;
}

/** It holds under power, so that turning back for a feast costs nothing. */
export function fadeChain(play: Play): void {
  const { chain, power } = play.state;
  if (chain.left > 0 && power === 0 && --chain.left === 0) breakChain(play);
}
