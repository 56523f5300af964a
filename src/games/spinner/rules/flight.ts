// One tick of motion for the blobs and all that flies toward them.
import { itemAt } from '../../../sim/data';
import { lerp, rotated } from '../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { bounce } from './bounces';
import { firstTouch } from './contact';
import { eventAt } from './events';
import { land } from './landing';
import { currentAt } from './layout';
import { turnBlobs } from './pendulum';
import type { Flyer, Play } from './state';

/** Dead walls can leave a shot all but still, far short of its last bounce. */
const LONGEST_FLIGHT = ticks(30);
/** Scratch space: the aim line flies a whole shot in every frame. */
const HEADING_FOR = { x: 0, y: 0 };

export function moveTank(play: Play): void {
  const { state } = play;
  const wasAt = state.blobs[0].angle;
  turnBlobs(play);
  // A landing may add flyers, or clear them all.
  for (let index = 0; index < state.flyers.length;) {
    const flyer = itemAt(state.flyers, index);
    fly(play, flyer, wasAt);
    if (state.flyers[index] === flyer) index++;
  }
  state.tick++;
}

function fly(play: Play, flyer: Flyer, wasAt: number): void {
  const { state, tuning, mode, emit } = play;
  if (++flyer.age === 0 && flyer.kind === 'incoming')
    emit(eventAt('jet', flyer, { colour: flyer.colour }));
  if (flyer.age <= 0) return;

  const current = currentAt(mode.layout, flyer);
  const drift = current.x * TICK_SECONDS;
  // Volleys ride their own jets, so that gravity cannot make them miss.
  const fall = flyer.kind === 'shot' ? (tuning.gravity - current.y) * TICK_SECONDS : 0;
  const to = HEADING_FOR;
  to.x = flyer.x + (flyer.vx + drift / 2) * TICK_SECONDS;
  to.y = flyer.y + (flyer.vy - fall / 2) * TICK_SECONDS;
  const { blob: hit, share } = firstTouch(state.blobs, wasAt, flyer, to);
  flyer.x = lerp(flyer.x, to.x, share);
  flyer.y = lerp(flyer.y, to.y, share);
  flyer.vx += drift * share;
  flyer.vy -= fall * share;
  if (hit) {
    const angle = lerp(hit.gearing * wasAt, hit.angle, share);
    remove(play, flyer);
    return land(play, hit, flyer, rotated(flyer.x - hit.x, flyer.y - hit.y, -angle));
  }

  bounce(play, flyer);
  if (flyer.bounces < mode.layout.mostBounces && flyer.age < LONGEST_FLIGHT) return;
  remove(play, flyer);
  emit(eventAt('fizzle', flyer, { colour: flyer.colour }));
  if (flyer.kind === 'shot') mode.afterShot(play, { shot: flyer, popped: 0, cut: 0 });
}

function remove({ state }: Play, flyer: Flyer): void {
  state.flyers.splice(state.flyers.indexOf(flyer), 1);
}
