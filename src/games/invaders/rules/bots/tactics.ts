// How a bot chooses where to stand, and whether a shot from there would hit.
import { clamp, length, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { BLOCK, BUNKER_BOTTOM, BUNKER_TOP, isSolid } from '../bunkers';
import { ALIEN_LIMIT, SHIP } from '../field';
import type { InvadersTuning } from '../knobs';
import type { Battle } from '../state';
import type { Observation, Sighting } from './sight';

export interface Situation {
  /** A player knows their own ship, ammo and bunkers without looking. */
  state: Battle;
  tuning: InvadersTuning;
  /** Its ship's. */
  speed: number;
  hasAmmo: boolean;
  pickupWorth: number;
  observation: Observation;
  /** Seconds since the observation. */
  age: number;
  /** Whether it goes after bombs and wrecks, foresees the march's turns and thinks farther ahead. */
  plans: boolean;
  /** The ids of what it has a shot on the way to. */
  firedAt: readonly number[];
}

interface Option {
  x: number;
  worth: number;
  /** A bomb that it expects to shoot down from there, and so need not dodge. */
  target?: Sighting;
}

const NOSE = SHIP.y + SHIP.nose;
const HORIZON = { reacting: 0.6, planning: 1 };
const STEP_SECONDS = 0.05;
const ESCAPES = [0, -1, 1, -2, 2, -3.5, 3.5, -5.5, 5.5];
const COMFORT = 0.4;
const TARGET_WORTH = { alien: 2, bomb: 6, wreck: 1.5, flagship: 4, weakPoint: 3 };
const WORTH = { low: 2.5, danger: 40, second: 3 };

function foreseen(seen: Sighting, seconds: number, plans: boolean): Point {
  const x = seen.x + seen.vx * seconds;
  const beyond = seen.kind === 'alien' && plans ? x - clamp(x, -ALIEN_LIMIT, ALIEN_LIMIT) : 0;
  return { x: x - 2 * beyond, y: seen.y + (seen.vy - (seen.gravity * seconds) / 2) * seconds };
}

/** Where a shot fired after `delay` would meet it, and how long that shot would fly. */
export function meeting(
  seen: Sighting,
  delay: number,
  { age, tuning, plans }: Situation,
): Point & { flight: number } {
  const start = age + delay;
  const closing = Math.max(1, tuning.shotSpeed - seen.vy + seen.gravity * start);
  const flight = (foreseen(seen, start, plans).y - NOSE) / closing;
  const { x, y } = foreseen(seen, start + flight, plans);
  return { x: x + seen.aimError, y, flight };
}

export function isBlocked(state: Battle, { x, y }: Point): boolean {
  for (let height = BUNKER_BOTTOM + BLOCK / 2; height < Math.min(y, BUNKER_TOP); height += BLOCK) {
    if (isSolid(state, { x, y: height })) return true;
  }
  return false;
}

function attack(seen: Sighting, situation: Situation): Option[] {
  const { state, speed, plans, firedAt } = situation;
  const [ship] = state.ships;
  const falls = seen.kind === 'bomb' || seen.kind === 'wreck';
  if (seen.kind === 'hazard' || firedAt.includes(seen.id) || (falls && !plans)) return [];
  const travel = (x: number): number =>
    Math.max(Math.abs(x - ship.x) / speed, ship.reload * TICK_SECONDS);
  const rough = meeting(seen, 0, situation);
  const spot = meeting(seen, travel(meeting(seen, travel(rough.x), situation).x), situation);
  if (spot.y < NOSE + 1.5 || Math.abs(spot.x) > SHIP.limit + seen.reach / 2) return [];
  if (seen.kind === 'flagship')
    return [-3, 3].map((side) => ({
      x: spot.x + side,
      worth: isBlocked(state, { x: spot.x + side, y: spot.y }) ? 0 : TARGET_WORTH.flagship,
    }));
  if (isBlocked(state, spot)) return [];
  return [
    {
      x: spot.x,
      worth: TARGET_WORTH[seen.kind] + WORTH.low * (1 - spot.y / 20),
      target: seen.kind === 'bomb' ? seen : undefined,
    },
  ];
}

function danger(
  { x: goal, target }: Option,
  { state, speed, observation, age, plans }: Situation,
): number {
  const [ship] = state.ships;
  const horizon = plans ? HORIZON.planning : HORIZON.reacting;
  let worst = 0;
  for (const { x, halfWidth } of observation.beams) {
    if (Math.abs(goal - x) < halfWidth + SHIP.radius + COMFORT) worst = 1;
    if ((goal - x) * (ship.x - x) < 0) worst = Math.max(worst, 0.5);
  }
  for (const seen of observation.sightings) {
    if (seen === target || seen.harm === 0) continue;
    if (foreseen(seen, age + horizon, plans).y > NOSE) continue;
    const clearance = SHIP.radius + COMFORT + seen.harm;
    for (let seconds = 0; seconds <= horizon; seconds += STEP_SECONDS) {
      const { x, y } = foreseen(seen, age + seconds, plans);
      const shipX = ship.x + clamp(goal - ship.x, -speed * seconds, speed * seconds);
      worst = Math.max(worst, Math.min(1.5, (clearance - length(x - shipX, y - SHIP.y)) / COMFORT));
    }
  }
  return worst;
}

export function bestShipX(situation: Situation): number {
  const { state, speed, hasAmmo, pickupWorth, observation } = situation;
  const [ship] = state.ships;
  const options: Option[] = [
    ...ESCAPES.map((side) => ({ x: ship.x + side, worth: 0 })),
    ...(hasAmmo ? observation.sightings.flatMap((seen) => attack(seen, situation)) : []),
    ...observation.pickups.filter(({ y }) => y < 5).map(({ x }) => ({ x, worth: pickupWorth })),
  ];
  let [best, most] = [ship.x, -Infinity];
  for (const option of options) {
    option.x = clamp(option.x, -SHIP.limit, SHIP.limit);
    const gain = option.worth - (WORTH.second * Math.abs(option.x - ship.x)) / speed;
    if (gain <= most) continue;
    const value = gain - WORTH.danger * danger(option, situation);
    if (value > most) [best, most] = [option.x, value];
  }
  return best;
}
