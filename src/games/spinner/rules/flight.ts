// One tick of motion for the blob and all that flies toward it.
import { itemAt } from '../../../sim/data';
import { lerp, rotated } from '../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { turnBlob } from './blob';
import { firstTouch } from './contact';
import { eventAt } from './events';
import { land } from './landing';
import type { Flyer, Play } from './state';
import { clearanceAt, LIMIT } from './tank';
import { countMiss } from './volleys';

const MOST_BOUNCES = 10;
/** Dead walls can leave a shot all but still, far short of its tenth bounce. */
const LONGEST_FLIGHT = ticks(30);
/** Scratch space: the aim line flies a whole shot in every frame. */
const HEADING_FOR = { x: 0, y: 0 };

export function moveTank(play: Play): void {
  const { state, tuning } = play;
  const wasAt = state.blob.angle;
  turnBlob(state.blob, tuning.spinDamping);
  // A landing may add flyers, or clear them all.
  for (let index = 0; index < state.flyers.length;) {
    const flyer = itemAt(state.flyers, index);
    fly(play, flyer, wasAt);
    if (state.flyers[index] === flyer) index++;
  }
  state.tick++;
}

function fly(play: Play, flyer: Flyer, wasAt: number): void {
  const { state, tuning, emit } = play;
  if (++flyer.age === 0 && flyer.kind === 'incoming')
    emit(eventAt('jet', flyer, { colour: flyer.colour }));
  if (flyer.age <= 0) return;

  // Volleys ride their own jets, so that gravity cannot make them miss.
  const fall = flyer.kind === 'shot' ? tuning.gravity * TICK_SECONDS : 0;
  const to = HEADING_FOR;
  to.x = flyer.x + flyer.vx * TICK_SECONDS;
  to.y = flyer.y + (flyer.vy - fall / 2) * TICK_SECONDS;
  const touch = firstTouch(state.blob, wasAt, flyer, to);
  const share = touch ?? 1;
  flyer.x = lerp(flyer.x, to.x, share);
  flyer.y = lerp(flyer.y, to.y, share);
  flyer.vy -= fall * share;
  if (touch !== null) {
    remove(play, flyer);
    return land(play, flyer, rotated(flyer.x, flyer.y, -lerp(wasAt, state.blob.angle, touch)));
  }

  if (clearanceAt(flyer.x, flyer.y) < 0) {
    bank(play, flyer, 'x', 'vx');
    bank(play, flyer, 'y', 'vy');
  }
  if (flyer.bounces < MOST_BOUNCES && flyer.age < LONGEST_FLIGHT) return;
  remove(play, flyer);
  emit(eventAt('fizzle', flyer, { colour: flyer.colour }));
  if (flyer.kind === 'shot') countMiss(play);
}

/** Only what moves outward bounces: everything starts in a wall, on its way in. */
function bank({ tuning, emit }: Play, flyer: Flyer, axis: 'x' | 'y', speed: 'vx' | 'vy'): void {
  const side = Math.sign(flyer[axis]);
  const depth = flyer[axis] * side - LIMIT;
  if (depth <= 0 || flyer[speed] * side <= 0) return;
  flyer[axis] = side * (LIMIT - depth * tuning.elasticity);
  flyer[speed] *= -tuning.elasticity;
  flyer.bounces++;
  emit(eventAt('bank', flyer, { colour: flyer.colour, strength: flyer.bounces / MOST_BOUNCES }));
}

function remove({ state }: Play, flyer: Flyer): void {
  state.flyers.splice(state.flyers.indexOf(flyer), 1);
}
