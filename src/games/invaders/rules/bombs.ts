import { itemAt, keepWhere } from '../../../sim/data';
import { clamp, type Point } from '../../../sim/math';
import { between, pick } from '../../../sim/random';
import { TICK_SECONDS } from '../../../sim/time';
import { chipBunker, sweepBunkers } from './bunkers';
import { strikeCity } from './city';
import { difficultyOf, ferocityOf } from './difficulties';
import { eventAt } from './events';
import { ALIEN_RADIUS, BOMB_RADIUS, FIELD, HALF_WIDTH, SHIP } from './field';
import { hitShip, touchesShip } from './ship';
import { remove, type Alien, type Play } from './state';
import { placeAt } from './sweeps';

/** Bombs are thrown down, so that they arrive even without gravity. */
const LAUNCH_SPEED = 3;
const CRATER = 0.62;
/** From any lower, a bomb would give no time to answer it. */
export const LOWEST_BOMBER = 6;
/** The fastest that a moth throws a bomb sideways at the ship, and a jelly at random. */
const THROW = { moth: 4, jelly: 2 };

/** Seconds until something that is `height` up and sinking at `speed` is down. */
function fallSeconds(height: number, speed: number, gravity: number): number {
  return (2 * height) / (speed + Math.sqrt(Math.max(0, speed * speed + 2 * gravity * height)));
}

/** Its sideways speed is cut, if need be, so that it falls within the field. */
export function dropBomb({ state, tuning, emit }: Play, from: Point, vx: number): void {
  const y = from.y - ALIEN_RADIUS;
  const seconds = fallSeconds(Math.max(y, 1), LAUNCH_SPEED, tuning.gravity);
  const target = clamp(from.x + vx * seconds, -SHIP.limit, SHIP.limit);
  state.bombs.push({
    id: state.nextId++,
    x: from.x,
    y,
    vx: (target - from.x) / seconds,
    vy: -LAUNCH_SPEED,
  });
  emit(eventAt('bomb', from));
}

function throwOf({ state, tuning }: Play, { kind, x, y }: Alien): number {
  if (kind === 'scarab') return 0;
  if (kind === 'jelly') return between(state.random, -THROW.jelly, THROW.jelly);
  const seconds = fallSeconds(Math.max(1, y - ALIEN_RADIUS - SHIP.y), LAUNCH_SPEED, tuning.gravity);
  return clamp((state.ship.x - x) / seconds, -THROW.moth, THROW.moth);
}

export function bombard(play: Play): void {
  const { state, tuning } = play;
  const { fleet, aliens, random } = state;
  fleet.bombCharge += (tuning.bombRate / 60) * ferocityOf(state) * TICK_SECONDS;
  if (fleet.bombCharge < 1) return;
  fleet.bombCharge = between(random, -0.4, 0.4);
  const bombers = aliens.filter(({ role, y }) => role === 'marching' && y > LOWEST_BOMBER);
  if (bombers.length === 0) return;
  const bomber = pick(random, bombers);
  dropBomb(play, bomber, throwOf(play, bomber));
}

/** Only the lab throws one upward. */
function isInReach({ y }: Point): boolean {
  return y < 2 * FIELD.height;
}

export function moveBombs({ state, tuning }: Play): void {
  for (const bomb of state.bombs) {
    bomb.vy -= tuning.gravity * TICK_SECONDS;
    bomb.x = clamp(bomb.x + bomb.vx * TICK_SECONDS, -HALF_WIDTH, HALF_WIDTH);
    if (Math.abs(bomb.x) === HALF_WIDTH) bomb.vx = 0;
    bomb.y += bomb.vy * TICK_SECONDS;
  }
  keepWhere(state.bombs, isInReach);
}

export function landBombs(play: Play): void {
  const { state, emit } = play;
  for (let index = state.bombs.length - 1; index >= 0; index--) {
    const bomb = itemAt(state.bombs, index);
    const atBunker = sweepBunkers(state, bomb);
    if (atBunker <= 1) chipBunker(play, placeAt(bomb, atBunker), CRATER);
    else if (touchesShip(state, bomb, BOMB_RADIUS)) hitShip(play);
    else if (bomb.y > 0) continue;
    else
      emit(
        eventAt('cityHit', bomb, {
          amount: strikeCity(state, bomb.x, difficultyOf(state).peoplePerBomb),
        }),
      );
    remove(state.bombs, bomb);
  }
}
