// What every athlete does, a person or a rival: running, falling, and coming out of a phase.
import { clamp, length, type Point } from '../../../../sim/math';
import { shoveOf, slowShove } from '../../../../sim/shove';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { HALF_HEIGHT, HALF_WIDTH, signOf } from './court';
import { eventOf } from './events';
import { radiusOf, setPhase, type Athlete, type Phase, type Play } from './state';

/** Metres from one footfall to the next. */
export const STRIDE = 1.25;
export const FUMBLE_TICKS = ticks(0.5);

/** The share of its speed that it has in each phase. */
export const PACE: Readonly<Record<Phase, number>> = {
  free: 1,
  winding: 0.6,
  throwing: 0.7,
  catching: 0.3,
  fumbling: 0.5,
  reeling: 0,
  dazed: 0,
  out: 0,
};

/** The nearest place to `at` on the athlete's own half. It is written to `result`. */
export function onOwnHalf(athlete: Athlete, at: Point, result: Point): Point {
  const radius = radiusOf(athlete);
  const sign = signOf(athlete.side);
  result.x = sign * clamp(sign * at.x, radius, HALF_WIDTH - radius);
  result.y = clamp(at.y, radius - HALF_HEIGHT, HALF_HEIGHT - radius);
  return result;
}

const NEXT: Point = { x: 0, y: 0 };

function fall({ tuning: { gravity }, emit }: Play, athlete: Athlete): void {
  if (athlete.z === 0 && athlete.vz === 0) return;
  athlete.z += (athlete.vz - (gravity * TICK_SECONDS) / 2) * TICK_SECONDS;
  athlete.vz -= gravity * TICK_SECONDS;
  if (athlete.z > 0) return;
  athlete.z = athlete.vz = 0;
  emit(eventOf('land', athlete));
}

/** `vx` and `vy` are what it would run at if it were free. */
export function run(play: Play, athlete: Athlete, vx: number, vy: number): void {
  const { x, y, travelled } = athlete;
  const pace = PACE[athlete.phase];
  slowShove(athlete);
  const wantedX = vx * pace + shoveOf(athlete).x;
  const wantedY = vy * pace + shoveOf(athlete).y;
  NEXT.x = x + wantedX * TICK_SECONDS;
  NEXT.y = y + wantedY * TICK_SECONDS;
  onOwnHalf(athlete, NEXT, athlete);
  athlete.vx = athlete.x === NEXT.x ? wantedX : 0;
  athlete.vy = athlete.y === NEXT.y ? wantedY : 0;
  fall(play, athlete);
  if (athlete.z > 0) return;
  athlete.travelled += length(athlete.vx, athlete.vy) * TICK_SECONDS;
  if (!athlete.mind && Math.floor(athlete.travelled / STRIDE) > Math.floor(travelled / STRIDE))
    play.emit(eventOf('step', athlete, { strength: athlete.isSprinting ? 1 : 0.5 }));
}

/** A wind-up is ended by its throw. */
export function advancePhase({ emit }: Play, athlete: Athlete): void {
  const { phase } = athlete;
  athlete.age++;
  if (athlete.protection > 0) athlete.protection--;
  if (athlete.age < athlete.duration || phase === 'free' || phase === 'winding' || phase === 'out')
    return;
  if (phase !== 'catching') return setPhase(athlete, 'free');
  setPhase(athlete, 'fumbling', FUMBLE_TICKS);
  emit(eventOf('fumble', athlete));
}
