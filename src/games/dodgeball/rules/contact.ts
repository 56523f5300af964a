// What balls do to the player: hit, break a shield, or pass close by.
import { length } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { HIT_DISTANCE } from './court';
import { eventAt } from './events';
import { scoreNearMiss } from './scoring';
import type { Ball, Play } from './state';

const NEAR_DISTANCE = HIT_DISTANCE + 0.55;
/** Balls of a wall arrive together, and one shield should see the player through it. */
const GRACE_TICKS = ticks(0.6);

export function resolveHits(play: Play): void {
  const { state } = play;
  for (const ball of state.balls) {
    const span = length(ball.x - state.player.x, ball.y - state.player.y);
    if (span < HIT_DISTANCE) {
      if (state.powers.grace === 0) return strike(play, ball);
      ball.pass = 'counted';
    } else if (span < NEAR_DISTANCE) {
      // One that has gone by is no threat, however closely it is chased.
      if (ball.pass === 'far' && ball.x > state.player.x) ball.pass = 'close';
    } else if (ball.pass === 'close') {
      // Only now is it sure to have missed.
      ball.pass = 'counted';
      scoreNearMiss(play, ball);
    }
  }
}

function strike({ state, emit }: Play, ball: Ball): void {
  if (state.hasShield) {
    state.hasShield = false;
    state.powers.grace = GRACE_TICKS;
    state.balls.splice(state.balls.indexOf(ball), 1);
    emit(eventAt('blocked', ball));
  } else {
    state.outcome = 'lost';
    state.hitBy = ball.id;
    emit(eventAt('hit', ball));
  }
}
