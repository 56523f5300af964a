// Turns a person's input into running, sprinting, jumping, catching and throwing.
import { wayOf } from '../../../../sim/compass';
import type { Input } from '../../../../sim/input';
import { length, lerp } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import type { Action } from '../player';
import { FUMBLE_TICKS, run } from './athletes';
import { eventOf } from './events';
import type { MatchTuning } from './knobs';
import { alertRivals } from './rivals';
import { ballOf, isIn, setPhase, type Athlete, type MatchState, type Play } from './state';
import { release, track, windUp } from './throws';

export const CHARGE_TICKS = ticks(0.8);
/** A throw that is let go within this long of coming full blazes, and is so much faster. */
export const BLAZE = { ticks: ticks(0.14), speed: 1.25 };
/** Even a tap winds up this long, so that a throw from the line gives some warning. */
const SHORTEST_TICKS = ticks(0.2);
/** The share of the throw speed that a throw has before any charge. */
const WEAKEST = 0.3;
/** Per second. One who is winded can sprint again at `enough`. */
const STAMINA = { drain: 0.55, recovery: 0.3, enough: 0.35 };
const HIGHEST_JUMP = 3;

/** From 0 to 1. For a rival, it is how near the throw is. */
export function chargeOf({ phase, age, duration }: Athlete): number {
  return phase === 'winding' ? Math.min(1, age / duration) : 0;
}

export function wouldBlaze({ phase, age, duration, mind }: Athlete): boolean {
  return !mind && phase === 'winding' && age >= duration && age < duration + BLAZE.ticks;
}

export function takeOffSpeed({ jumpSpeed, gravity }: MatchTuning): number {
  return Math.min(jumpSpeed, Math.sqrt(2 * gravity * HIGHEST_JUMP));
}

/** The opponent who is most nearly straight ahead, so that a person aims by where they stand. */
export function targetOf({ athletes }: MatchState, thrower: Athlete): Athlete | null {
  let best: Athlete | null = null;
  for (const other of athletes) {
    if (other.side === thrower.side || !isIn(other)) continue;
    if (!best || Math.abs(other.y - thrower.y) < Math.abs(best.y - thrower.y)) best = other;
  }
  return best;
}

function updateStamina({ emit }: Play, athlete: Athlete, wantsSprint: boolean): void {
  const isSprinting = wantsSprint && !athlete.isWinded && athlete.phase === 'free';
  if (isSprinting && !athlete.isSprinting) emit(eventOf('sprint', athlete));
  athlete.isSprinting = isSprinting;
  const change = (isSprinting ? -STAMINA.drain : STAMINA.recovery) * TICK_SECONDS;
  athlete.stamina = Math.min(1, Math.max(0, athlete.stamina + change));
  if (athlete.stamina >= STAMINA.enough) athlete.isWinded = false;
  if (athlete.stamina > 0) return;
  athlete.isWinded = true;
  emit(eventOf('winded', athlete));
}

/** A press too soon after a miss only makes the fumble longer, so mashing catches nothing. */
function tryCatch({ tuning, emit }: Play, athlete: Athlete): void {
  if (athlete.phase === 'fumbling') {
    setPhase(athlete, 'fumbling', FUMBLE_TICKS);
    emit(eventOf('fumble', athlete));
  } else if (['free', 'winding', 'throwing'].includes(athlete.phase)) {
    setPhase(athlete, 'catching', ticks(tuning.catchWindow));
    emit(eventOf('reach', athlete));
  }
}

function jump({ tuning, emit }: Play, athlete: Athlete): void {
  if (athlete.z > 0 || athlete.phase === 'reeling' || athlete.phase === 'dazed') return;
  athlete.vz = takeOffSpeed(tuning);
  emit(eventOf('jump', athlete));
}

function charge(play: Play, athlete: Athlete, { held, pressed }: Input<Action>): void {
  const { state, tuning, emit } = play;
  const ball = ballOf(state, athlete);
  if (!ball) return pressed.throw ? emit(eventOf('emptyHanded', athlete)) : undefined;
  if (athlete.phase === 'free' && (held.throw || pressed.throw))
    windUp(play, athlete, ball, CHARGE_TICKS);
  const { aim } = athlete;
  if (!aim) return;
  if (athlete.age === CHARGE_TICKS) emit(eventOf('charged', athlete));
  const blazes = wouldBlaze(athlete);
  aim.speed = tuning.throwSpeed * (blazes ? BLAZE.speed : lerp(WEAKEST, 1, chargeOf(athlete)));
  aim.target = targetOf(state, athlete)?.id ?? aim.target;
  track(play, athlete, aim, 1, 0);
  if (held.throw || athlete.age < SHORTEST_TICKS) return;
  ball.isBlazing = blazes;
  release(play, athlete, aim, ball);
  if (athlete.id === 0) state.thrown++;
  alertRivals(play);
}

export function movePerson(play: Play, athlete: Athlete, input: Input<Action>): void {
  const { tuning } = play;
  const { x, y } = wayOf(input);
  const size = length(x, y);
  if (input.pressed.catch) tryCatch(play, athlete);
  if (input.pressed.jump) jump(play, athlete);
  charge(play, athlete, input);
  updateStamina(play, athlete, input.held.sprint && size > 0);
  const speed = tuning.playerSpeed * (athlete.isSprinting ? tuning.sprintFactor : 1);
  run(play, athlete, (x * speed) / Math.max(1, size), (y * speed) / Math.max(1, size));
}
