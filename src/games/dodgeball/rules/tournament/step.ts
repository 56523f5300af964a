// One tick. To leave less garbage, the busiest loops in this folder count by index, and measure with `length`:
// `distance` meets so many shapes of object that it boxes the numbers that it reads.
import { itemAt } from '../../../../sim/data';
import type { Input } from '../../../../sim/input';
import type { Action } from '../player';
import { advancePhase } from './athletes';
import { attack, callAttack } from './attacks';
import { moveBalls } from './balls';
import { resolveContacts } from './contact';
import { eventOf } from './events';
import { movePerson } from './person';
import { notePlayer } from './repeats';
import { moveRival } from './rivals';
import { decide } from './scoring';
import { serveBalls } from './serve';
import { playerOf, type Play } from './state';

export function step(play: Play, inputs: readonly Input<Action>[]): void {
  const { state } = play;
  if (state.tick === 0) play.emit(eventOf('start', playerOf(state)));
  state.tick++;
  notePlayer(state);
  callAttack(play);
  for (const athlete of state.athletes) {
    const { mind } = athlete;
    advancePhase(play, athlete);
    if (!mind) movePerson(play, athlete, itemAt(inputs, athlete.side));
    else {
      attack(play, athlete, mind);
      moveRival(play, athlete, mind);
    }
  }
  moveBalls(play);
  resolveContacts(play);
  serveBalls(play);
  decide(play);
}
