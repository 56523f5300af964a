import { itemAt } from '../../../sim/data';
import type { Input } from '../../../sim/input';
import { resolveContacts } from './contact';
import { eventAt } from './events';
import { moveGhosts } from './ghosts';
import { updateDrift } from './gravity';
import { moveHero, type Action } from './hero';
import { updateOrb } from './orb';
import { updatePower } from './power';
import type { Play } from './state';

export function step(play: Play, inputs: readonly Input<Action>[]): void {
  const { state } = play;
  if (state.tick === 0) play.emit(eventAt('start', state.hero));
  state.tick++;
  updateDrift(play);
  moveHero(play, itemAt(inputs, 0));
  moveGhosts(play, itemAt(inputs, 1));
  updateOrb(play);
  updatePower(play);
  resolveContacts(play);
}
