import { itemAt } from '../../../sim/data';
import type { Input } from '../../../sim/input';
import { judgeContacts } from './contact';
import { eventAt } from './events';
import { moveGhosts } from './ghosts';
import { gatherDrift } from './gravity';
import { moveHero, type Action } from './hero';
import { tendOrb } from './orb';
import { spendPower } from './power';
import type { Play } from './state';

export function step(play: Play, inputs: readonly Input<Action>[]): void {
  const { state } = play;
  if (state.tick === 0) play.emit(eventAt('start', state.hero));
  state.tick++;
  gatherDrift(play);
  moveHero(play, itemAt(inputs, 0));
  moveGhosts(play, itemAt(inputs, 1));
  tendOrb(play);
  spendPower(play);
  judgeContacts(play);
}
