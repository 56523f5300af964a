// Respawning gives neither side a free point: the sides start far apart, and the orb is withheld.
import { ticks } from '../../../sim/time';
import { FIELD, PAD_X, shift, wrappedDistance } from './board';
import { eventAt } from './events';
import type { Ghost, Play } from './state';

export const APPEARING_TICKS = ticks(1.6);
export const PROTECTION_TICKS = ticks(2);
/** An orb would be the hero's for nothing while it is protected, so there is none for this long. */
const ORBLESS_TICKS = ticks(3);
/** Ghosts line up this far apart. */
const SPACING = 3.4;
/** A ghost that would turn solid this near the hero starts again, briefly, across the board. */
const CLEARANCE = 7.5;
const SECOND_TRY_TICKS = ticks(0.3);

/** Half the board's width from the hero, and `rise` up from it. */
export function bringBack(
  { state, emit }: Play,
  ghost: Ghost,
  rise: number,
  phaseLeft = APPEARING_TICKS,
): void {
  const { hero, ghosts } = state;
  const place = ghosts.indexOf(ghost) - (ghosts.length - 1) / 2;
  Object.assign(ghost, { x: hero.x, y: hero.y, speed: 0, phase: 'appearing', phaseLeft });
  shift(ghost, FIELD.width / 2, rise + place * SPACING);
  ghost.heading = { x: ghost.x > hero.x ? -1 : 1, y: 0 };
  emit(eventAt('appear', ghost));
}

export function keepClear(play: Play, ghost: Ghost): void {
  const isDue = ghost.phase === 'appearing' && ghost.phaseLeft === 1;
  if (isDue && wrappedDistance(ghost, play.state.hero) < CLEARANCE)
    bringBack(play, ghost, FIELD.height / 2, SECOND_TRY_TICKS);
}

/** The hero takes the left pad, and the ghosts line up across the right one. */
export function respawn(play: Play): void {
  const { state, emit } = play;
  if (state.orb) emit(eventAt('orbLeft', state.orb));
  state.orbWait = state.orb ? ORBLESS_TICKS : Math.max(state.orbWait, ORBLESS_TICKS);
  state.orb = null;
  Object.assign(state.hero, {
    x: -PAD_X,
    y: 0,
    facing: { x: 1, y: 0 },
    protection: PROTECTION_TICKS,
  });
  emit(eventAt('respawn', state.hero));
  for (const ghost of state.ghosts) bringBack(play, ghost, 0);
}
