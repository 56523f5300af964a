// Random throws, from the attempt to the moment that the ball leaves the rack.
import { distance } from '../../../sim/math';
import { between, uniform } from '../../../sim/random';
import { TICK_SECONDS } from '../../../sim/time';
import { BALL_LIMIT, BALL_RADIUS, START_X } from './court';
import { eventAt } from './events';
import type { DodgeballState, Play, Throw } from './state';

const ATTEMPTS_PER_SECOND = 64;
export const SIGNAL_SECONDS = 0.4;

export function levelOf(state: DodgeballState): number {
  return Math.round(state.chance);
}

export function attemptThrows({ state, tuning, emit }: Play): void {
  const { random, player } = state;
  const level = levelOf(state);
  state.chance = Math.min(100, tuning.startingChance + tuning.ramp * state.tick * TICK_SECONDS);
  if (levelOf(state) > level) emit(eventAt('level', player));

  state.lull = Math.max(0, state.lull - state.pace * TICK_SECONDS);
  state.attemptClock += ATTEMPTS_PER_SECOND * state.pace * TICK_SECONDS;
  if (state.attemptClock < 1) return;
  state.attemptClock--;
  if (state.lull > 0) return;
  for (let attempt = 0; attempt < state.difficulty; attempt++) {
    if (uniform(random) * 100 >= state.chance) continue;
    const y = between(random, -BALL_LIMIT, BALL_LIMIT);
    const slope = (between(random, -1, 1) * tuning.spread) / 100;
    state.throws.push({ id: state.nextId++, y, slope, wait: SIGNAL_SECONDS, isInVolley: false });
    emit(eventAt('signal', { x: START_X, y }));
  }
}

export function releaseThrows(play: Play): void {
  const { state } = play;
  let kept = 0;
  for (const waiting of state.throws) {
    waiting.wait -= state.pace * TICK_SECONDS;
    if (waiting.wait > 0) state.throws[kept++] = waiting;
    else release(play, waiting);
  }
  // Each `pop` keeps the list's storage, which a length of 0 would free.
  while (state.throws.length > kept) state.throws.pop();
}

function release({ state, emit }: Play, { id, y, slope, isInVolley }: Throw): void {
  const start = { x: START_X, y };
  if (state.balls.some((ball) => distance(ball, start) < 2 * BALL_RADIUS)) return;
  state.balls.push({ id, x: START_X, y, vy: slope * state.ballSpeed, isInVolley, pass: 'far' });
  state.thrown++;
  emit(eventAt('throw', start));
}
