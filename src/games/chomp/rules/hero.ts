import { COMPASS_ACTIONS, wayOf } from '../../../sim/compass';
import type { Input } from '../../../sim/input';
import { length } from '../../../sim/math';
import { shoveOf, slowShove } from '../../../sim/shove';
import { TICK_SECONDS } from '../../../sim/time';
import { shift } from './board';
import { eventAt } from './events';
import { driftStep } from './gravity';
import type { Play } from './state';

/** `burst` is for a person who steers the ghost, and `dash` for Rush. */
export const ACTIONS = [...COMPASS_ACTIONS, 'burst', 'dash'] as const;
export type Action = (typeof ACTIONS)[number];

/** Metres from one snap of the jaws to the next. */
export const BITE = 2.4;

export function moveHero({ state, tuning, emit }: Play, input: Input<Action>): void {
  const { hero } = state;
  const way = wayOf(input);
  const size = length(way.x, way.y);
  const speed = Math.min(1, size) * (state.power > 0 ? tuning.poweredSpeed : tuning.heroSpeed);
  const isStarting = speed > 0 && hero.vx === 0 && hero.vy === 0;
  const { facing } = hero;
  if (size > 0 && !(Object.is(facing.x, way.x / size) && Object.is(facing.y, way.y / size)))
    hero.facing = { x: way.x / size, y: way.y / size };
  slowShove(hero);
  hero.vx = hero.facing.x * speed + shoveOf(hero).x;
  hero.vy = hero.facing.y * speed + shoveOf(hero).y;
  hero.protection = Math.max(0, hero.protection - 1);

  const travelled = isStarting ? 0 : hero.travelled + speed * TICK_SECONDS;
  if (isStarting || Math.floor(travelled / BITE) > Math.floor(hero.travelled / BITE)) {
    emit(eventAt('chomp', hero, Number(state.power > 0)));
  }
  hero.travelled = travelled;
  const down = driftStep(state, 'hero');
  if (shift(hero, hero.vx * TICK_SECONDS, hero.vy * TICK_SECONDS + down))
    emit(eventAt('cross', hero));
}
