import type { Input } from '../../../sim/input';
import { atan2, clamp, cos, DEGREE, lerp, sin, type Point } from '../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import type { Action } from './actions';
import { eventAt } from './events';
import type { Flyer, Gun, Play, SpinnerState } from './state';
import { GUN, HALF_SIDE } from './tank';

export const WIDEST_AIM = 80 * DEGREE;
const RELOAD_TICKS = ticks(0.2);
/** A key turns the gun by a nudge at once, then slowly, and reaches full speed after a while. */
const KEY_TURN = { nudge: 0.25 * DEGREE, slow: 9 * DEGREE, fast: 120 * DEGREE, ramp: ticks(0.55) };
/** The gun's gear clicks at every tooth, but no faster than the ear can count. */
const CLICK = { angle: 3 * DEGREE, gap: ticks(0.05) };

/** `pointer` is in the field's coordinates, which start at its bottom-left corner. */
function aimAt(pointer: Point): number {
  return atan2(pointer.x - HALF_SIDE - GUN.x, GUN.y - (pointer.y - HALF_SIDE));
}

/** A place for the pointer that gives this aim. */
export function pointerFor(aim: number): Point {
  return { x: HALF_SIDE + GUN.x + sin(aim), y: HALF_SIDE + GUN.y - cos(aim) };
}

function turnOf(gun: Gun, { held, pressed, stick }: Input<Action>): number {
  // Cubed, so that most of a stick's travel is for fine aim.
  const byStick = stick.x * stick.x * stick.x * KEY_TURN.fast * TICK_SECONDS;
  const way = Number(held.right) - Number(held.left);
  gun.turning = Math.sign(gun.turning) === way ? gun.turning + way : way;
  const share = Math.min(1, Math.abs(gun.turning) / KEY_TURN.ramp);
  const nudge = (Number(pressed.right) - Number(pressed.left)) * KEY_TURN.nudge;
  return byStick + nudge + way * lerp(KEY_TURN.slow, KEY_TURN.fast, share * share) * TICK_SECONDS;
}

function setAim({ state, emit }: Play, aim: number): void {
  const tooth = Math.round(state.gun.aim / CLICK.angle);
  state.gun.aim = clamp(aim, -WIDEST_AIM, WIDEST_AIM);
  if (Math.round(state.gun.aim / CLICK.angle) === tooth || state.tick < state.aimClickAt) return;
  state.aimClickAt = state.tick + CLICK.gap;
  emit(eventAt('aim', GUN));
}

export function swap({ state: { gun }, emit }: Play): void {
  [gun.loaded, gun.next] = [gun.next, gun.loaded];
  emit(eventAt('swap', GUN, { colour: gun.loaded }));
}

/** During the reload the shot takes its aim and colour at once, and waits in the barrel. */
export function fire({ state, tuning, mode, emit }: Play): Flyer {
  const { gun, tick } = state;
  const leavesAt = Math.max(tick, gun.readyAt);
  const shot: Flyer = {
    id: state.nextId++,
    colour: gun.loaded,
    type: 'plain',
    x: GUN.x,
    y: GUN.y,
    vx: sin(gun.aim) * tuning.shotSpeed,
    vy: -cos(gun.aim) * tuning.shotSpeed,
    kind: 'shot',
    bounces: 0,
    age: tick - leavesAt,
  };
  state.flyers.push(shot);
  gun.loaded = gun.next;
  gun.next = mode.deal(state);
  gun.readyAt = leavesAt + RELOAD_TICKS;
  emit(eventAt('fire', GUN, { colour: shot.colour, bubbles: [{ ...shot }] }));
  return shot;
}

export function isBarrelFree({ gun, tick }: SpinnerState): boolean {
  return gun.readyAt - tick <= RELOAD_TICKS;
}

export function updateGun(
  play: Play,
  input: Input<Action>,
  pullTrigger: (play: Play) => void,
): void {
  const { gun } = play.state;
  if (input.pointer) setAim(play, aimAt(input.pointer));
  if (input.pressed.swap) swap(play);
  if (input.pressed.fire) pullTrigger(play);
  // After firing, so that a shot takes the aim that was on screen.
  setAim(play, gun.aim + turnOf(gun, input));
}
