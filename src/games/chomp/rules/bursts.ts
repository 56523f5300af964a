// The ghosts share one charge, so that bursts come one at a time and each can be sidestepped.
import { between } from '../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { CATCH_DISTANCE, offset, wrappedDistance } from './board';
import { eventAt } from './events';
import { levelOf } from './levels';
import type { Ghost, Hero, Play } from './state';

export const SIGNAL_TICKS = ticks(0.5);
/** The lane holds still for this last part of the signal, which is the cue to sidestep. */
const COMMITTED_TICKS = ticks(0.1);
export const BURST_TICKS = ticks(0.6);
/** A ghost bursts at a hero who is ahead of it and in range. From nearer there would be no escape. */
const RANGE = { least: 4, most: 8 };
const AHEAD = 0.5;
/** A burst that misses by less than this has been dodged. */
const CLOSE_SHAVE = 0.9;
/** How much of the next charge a burst may leave, or owe, so that bursts come irregularly. */
const JITTER = 0.3;

export function isCommitted({ phase, phaseLeft }: Ghost): boolean {
  return phase === 'bursting' || (phase === 'signalling' && phaseLeft <= COMMITTED_TICKS);
}

function hasInSights(ghost: Ghost, hero: Hero): boolean {
  const { x, y } = offset(ghost, hero);
  const range = wrappedDistance(ghost, hero);
  return (
    range > RANGE.least &&
    range < RANGE.most &&
    x * ghost.heading.x + y * ghost.heading.y > AHEAD * range
  );
}

function firstToBurst(ghosts: readonly Ghost[], hero: Hero, personWants: boolean): Ghost | null {
  for (const ghost of ghosts) {
    if (ghost.phase !== 'chasing') continue;
    if (ghost.mind === 'person' ? personWants : hasInSights(ghost, hero)) return ghost;
  }
  return null;
}

export function signalBurst({ state, tuning, emit }: Play, personWants: boolean): void {
  const { ghosts, hero } = state;
  const rate = tuning.burstRate * levelOf(state).burstRate;
  state.burstCharge = Math.min(1, state.burstCharge + (rate / 60) * TICK_SECONDS);
  if (state.burstCharge < 1 || rate === 0 || state.power > 0 || hero.protection > 0) return;
  const ghost = firstToBurst(ghosts, hero, personWants);
  if (!ghost) return;
  state.burstCharge = ghost.mind === 'person' ? 0 : between(state.random, -JITTER, JITTER);
  Object.assign(ghost, { phase: 'signalling', phaseLeft: SIGNAL_TICKS, closest: RANGE.most });
  emit(eventAt('signal', ghost));
}

/** Counts down a phase that ends by itself. Returns whether it has just ended. */
export function countDownPhase(ghost: Ghost, passed: number): boolean {
  if (ghost.phaseLeft <= 0 || (ghost.phaseLeft -= passed) > 0) return false;
  const bursts = ghost.phase === 'signalling';
  ghost.phase = bursts ? 'bursting' : 'chasing';
  ghost.phaseLeft = bursts ? BURST_TICKS : 0;
  return true;
}

export function updatePhase({ state: { hero }, emit }: Play, ghost: Ghost): void {
  const { phase } = ghost;
  if (phase === 'bursting') ghost.closest = Math.min(ghost.closest, wrappedDistance(ghost, hero));
  if (!countDownPhase(ghost, 1)) return;
  if (phase === 'signalling') emit(eventAt('burst', ghost));
  if (phase === 'bursting' && ghost.closest < CATCH_DISTANCE + CLOSE_SHAVE)
    emit(eventAt('dodge', hero));
}
