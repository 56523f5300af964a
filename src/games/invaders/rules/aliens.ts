import { clamp } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { grindBunkers } from './bunkers';
import { strikeCity } from './city';
import { eventAt } from './events';
import { ALIEN_LIMIT } from './field';
import { KINDS, SPECIES } from './kinds';
import { hitShip, touchedShip } from './ship';
import { remove, type Alien, type Battle, type BattlePlay } from './state';

/** Moves it by its velocity. It is removed if it rams a ship, or lands and kills `tollOf` people. */
export function flyAlien(
  play: BattlePlay,
  alien: Alien,
  tollOf: (state: Battle, alien: Alien) => number,
): void {
  const { state, emit } = play;
  const { radius } = SPECIES[alien.kind];
  alien.x = clamp(alien.x + alien.vx * TICK_SECONDS, -ALIEN_LIMIT, ALIEN_LIMIT);
  alien.y += alien.vy * TICK_SECONDS;
  grindBunkers(play, alien, radius);
  // A dive that has missed is over, whatever it brushes on its way home.
  const rammed = alien.role === 'returning' ? null : touchedShip(state, alien, radius);
  if (alien.y <= radius) {
    const amount = strikeCity(state, alien.x, tollOf(state, alien));
    emit(eventAt('landing', alien, { index: KINDS.indexOf(alien.kind), amount }));
  } else if (rammed) hitShip(play, rammed, alien);
  else return;
  remove(state.aliens, alien);
}
