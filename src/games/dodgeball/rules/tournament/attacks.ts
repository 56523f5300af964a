// When the rivals throw, and at what.
import { itemAt } from '../../../../sim/data';
import { between, shuffled, uniform } from '../../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { habitOf } from './habits';
import type { Tactic } from './plan';
import { ballOf, isIn, type Athlete, type Ball, type Mind, type Play } from './state';
import { release, track, windUp } from './throws';

/** The mark holds still for this last part of a wind-up, which is the cue to move. */
export const LOCK_TICKS = ticks(0.25);

/** How many throw in one attack, the seconds between them, and those until the next attack. */
const ATTACKS: Record<Tactic, { throwers: number; stagger: number; pause: number }> = {
  turns: { throwers: 1, stagger: 0, pause: 1.7 },
  relay: { throwers: 3, stagger: 0.45, pause: 3.2 },
  volley: { throwers: 3, stagger: 0, pause: 3 },
};
/** In a volley the second and third cut off the ways out, by so many metres. */
const VOLLEY_OFFSETS = [0, 2, -2];

export function callAttack({ state, match }: Play): void {
  if (state.pause > 0) return void state.pause--;
  const { random } = state;
  const { throwers, stagger, pause } = ATTACKS[match.tactic];
  let called = 0;
  const ready = state.athletes.filter(
    (each) => each.mind?.cue === null && each.phase === 'free' && ballOf(state, each),
  );
  for (const { mind } of shuffled(random, ready).slice(0, throwers)) {
    if (!mind) continue;
    mind.cue = ticks(called * stagger);
    mind.offset = match.tactic === 'volley' ? itemAt(VOLLEY_OFFSETS, called) : 0;
    called++;
  }
  // A short attack earns a shorter rest, so that the last rival standing is no pushover.
  const rest = (pause * (1 + called / throwers) * between(random, 0.8, 1.2)) / 2;
  state.pause = ticks(called > 0 ? rest / match.ferocity : 0.1);
}

function beginThrow(play: Play, rival: Athlete, mind: Mind, ball: Ball): void {
  const habit = habitOf(mind.habit);
  const sharpness = Math.sqrt(play.match.ferocity);
  const aim = windUp(play, rival, ball, ticks(habit.windUp / Math.sqrt(sharpness)));
  aim.style = itemAt(habit.styles, mind.throws % habit.styles.length);
  aim.speed = habit.speed * sharpness;
  aim.count = habit.fan && mind.throws % 2 === 1 ? habit.fan.count : 1;
  mind.lead = Number(uniform(play.state.random) < habit.leads);
  mind.throws++;
  mind.cue = null;
}

export function attack(play: Play, rival: Athlete, mind: Mind): void {
  const ball = isIn(rival) ? ballOf(play.state, rival) : undefined;
  if (!ball) return void (mind.cue = null);
  if (mind.cue !== null && mind.cue-- <= 0 && rival.phase === 'free')
    beginThrow(play, rival, mind, ball);
  const { aim, age, duration } = rival;
  if (!aim) return;
  if (age <= duration - LOCK_TICKS) {
    track(play, rival, aim, mind.lead, LOCK_TICKS * TICK_SECONDS);
    aim.y += mind.offset;
  }
  if (age >= duration) release(play, rival, aim, ball);
}
