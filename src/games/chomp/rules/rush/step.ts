import type { Input } from '../../../../sim/input';
import type { Action } from '../hero';
import { fadeChain } from './chain';
import { runClock } from './clock';
import { resolveContacts } from './contact';
import { eventAt } from './events';
import { flee, updateOrb, updatePower } from './feast';
import { moveHero } from './hero';
import { appear, comeBack, hunt } from './hunters';
import { extendPath, leadOf } from './path';
import type { Ghost, Phase, Play } from './state';
import { eatTrails } from './trails';
import { wakeIfNear, join, keepPlace, wake } from './train';

const MOVES: Record<Phase, (play: Play, ghost: Ghost) => void> = {
  asleep: wakeIfNear,
  waking: wake,
  joining: join,
  following: keepPlace,
  away: comeBack,
  appearing: appear,
  hunting: hunt,
  fleeing: flee,
};

/** The orb is judged before the ghosts, so that a dead heat goes to the hero. */
export function step(play: Play, input: Input<Action>): void {
  const { state } = play;
  if (state.tick === 0) play.emit(eventAt('start', state.hero));
  state.tick++;
  const lead = leadOf(state);
  moveHero(play, input);
  extendPath(play, lead);
  for (const ghost of state.ghosts) {
    ghost.age++;
    MOVES[ghost.phase](play, ghost);
  }
  fadeChain(play);
  eatTrails(play);
  updatePower(play);
  updateOrb(play);
  resolveContacts(play);
  runClock(play);
}
