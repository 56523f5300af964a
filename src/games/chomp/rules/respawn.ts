// Nobody may come back to a free point: not beside the other side, and not on the orb.
import { ticks } from '../../../sim/time';
import { FIELD, PAD_X, shift } from './board';
import { eventAt } from './events';
import type { Ghost, Play } from './state';

export const APPEARING_TICKS = ticks(1.6);
export const PROTECTION_TICKS = ticks(2);
/** Ghosts line up this far apart. */
const SPACING = 3.4;

/** Half the board's width from the hero, which is as far across as anything can be. */
export function bringBack({ state, emit }: Play, ghost: Ghost): void {
  const { hero, ghosts } = state;
  const place = ghosts.indexOf(ghost) - (ghosts.length - 1) / 2;
  Object.assign(ghost, {
    x: hero.x,
    y: hero.y,
    speed: 0,
    phase: 'appearing',
    phaseLeft: APPEARING_TICKS,
  });
  shift(ghost, FIELD.width / 2, place * SPACING);
  ghost.heading = { x: ghost.x > hero.x ? -1 : 1, y: 0 };
  emit(eventAt('appear', ghost));
}

/** The hero takes the pad that is farther from the orb, and the ghosts the other. */
export function respawn(play: Play): void {
  const { state } = play;
  const { hero, orb } = state;
  const side = orb && orb.x < 0 ? 1 : -1;
  Object.assign(hero, {
    x: side * PAD_X,
    y: 0,
    facing: { x: -side, y: 0 },
    protection: PROTECTION_TICKS,
  });
  play.emit(eventAt('respawn', hero));
  for (const ghost of state.ghosts) bringBack(play, ghost);
}
