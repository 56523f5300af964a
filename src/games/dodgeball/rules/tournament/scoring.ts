// Points, the end of a match, and its medal.
import { ticks, TICK_SECONDS } from '../../../../sim/time';
import { eventOf } from './events';
import { isVersus, type Match } from './plan';
import { isIn, playerOf, type Ball, type MatchState, type Play } from './state';

/** A match that is not won by then is lost. Versus has no clock. */
export const MATCH_SECONDS = 180;
/** `life` is for each that was never lost. `speed` is for a win in gold's time. One in twice that earns half. */
export const POINTS = { strike: 100, knockout: 200, catch: 50, life: 1000, speed: 6000 };

/** A blaze doubles it, and each bounce on the way adds as much again, up to three. */
export function strikePoints({ isBlazing, bounces }: Ball): number {
  return POINTS.strike * (isBlazing ? 2 : 1) * (1 + Math.min(3, bounces));
}

export function secondsLeft({ tick }: MatchState): number {
  return MATCH_SECONDS - tick * TICK_SECONDS;
}

export function bonusOf(state: MatchState, { seconds }: Match): number {
  const speed = Math.round((POINTS.speed * ticks(seconds)) / state.tick / 10) * 10;
  return Math.max(0, playerOf(state).mostLives - state.livesLost) * POINTS.life + speed;
}

export function rivalsLeft({ athletes }: MatchState): number {
  let count = 0;
  for (const athlete of athletes) if (athlete.side === 1 && isIn(athlete)) count++;
  return count;
}

/** A life that is won back was still lost. */
export function medalOf({ outcome, livesLost, tick }: MatchState, { seconds }: Match): number {
  if (outcome !== 'won') return 0;
  return livesLost > 0 ? 1 : tick > ticks(seconds) ? 2 : 3;
}

export function decide({ state, match, emit }: Play): void {
  const player = playerOf(state);
  // Two people who go out in one tick both play on.
  if (isVersus(match) && !isIn(player) && rivalsLeft(state) === 0)
    for (const athlete of state.athletes) Object.assign(athlete, { lives: 1, phase: 'reeling' });
  const isLate = !isVersus(match) && state.tick >= ticks(MATCH_SECONDS);
  if (rivalsLeft(state) === 0) state.outcome = 'won';
  else if (!isIn(player) || isLate) state.outcome = 'lost';
  else return;
  const points = state.outcome === 'won' && !isVersus(match) ? bonusOf(state, match) : 0;
  state.score += points;
  emit(eventOf(state.outcome, player, { points }));
}
