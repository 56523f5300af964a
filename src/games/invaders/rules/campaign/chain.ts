// The multiplier: quick kills raise it, and misses, delay and being hit bring it down.
import type { Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import type { CampaignState, Play } from './state';
import { levelOf } from './upgrades';

const LINKS = { kill: 2, perStep: 10 };
const HIGHEST = 10;
const SECONDS = 2.5;

export const BONUSES = ['diver', 'bank', 'colours', 'squad'] as const;

export function multiplierOf({ chain }: CampaignState): number {
  return 1 + Math.floor(chain.links / LINKS.perStep);
}

/** From 0 to 1: how far it is from one multiplier to the next. */
export function chainProgress({ chain }: CampaignState): number {
  return (chain.links % LINKS.perStep) / (LINKS.perStep - 1);
}

function chainTicks(state: CampaignState): number {
  return ticks(SECONDS + levelOf(state, 'fuse'));
}

/** Adds them to the score, multiplied, and returns what was added. */
export function earn(state: CampaignState, points: number): number {
  const bounty = 1 + levelOf(state, 'bounty') / 10;
  const earned = Math.round(points * multiplierOf(state) * state.worth * bounty);
  state.score += earned;
  return earned;
}

/** A bonus that only doubles a kill has no points of its own. */
export function announceBonus(
  { state, emit }: Play,
  bonus: (typeof BONUSES)[number],
  at: Point,
  points = 0,
): void {
  emit(eventAt('bonus', at, { index: BONUSES.indexOf(bonus), points: earn(state, points) }));
}

/** Any hit does this. */
export function renewChain(state: CampaignState): void {
  state.chain.left = chainTicks(state);
}

export function extendChain({ state, emit }: Play, at: Point, links = LINKS.kill): void {
  const { chain } = state;
  const before = multiplierOf(state);
  const highest = HIGHEST + 2 * levelOf(state, 'fuse');
  chain.links = Math.min(chain.links + links, highest * LINKS.perStep - 1);
  renewChain(state);
  const amount = multiplierOf(state);
  chain.best = Math.max(chain.best, amount);
  if (amount > before) emit(eventAt('chainUp', at, { amount }));
}

/** It costs a link for each step of the multiplier, which so settles where the aim can hold it. */
export function noteMiss({ state, emit }: Play, at: Point): void {
  const before = multiplierOf(state);
  state.chain.links = Math.max(0, state.chain.links - before);
  const amount = multiplierOf(state);
  if (amount < before) emit(eventAt('chainDown', at, { amount }));
}

export function breakChain({ state, emit }: Play): void {
  if (multiplierOf(state) > 1) emit(eventAt('chainLost', state.ships[0]));
  state.chain.links = 0;
  state.chain.left = 0;
}

export function runDownChain(play: Play): void {
  const { chain } = play.state;
  if (chain.left > 0 && --chain.left === 0) breakChain(play);
}
