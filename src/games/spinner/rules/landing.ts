// What a bubble does when it reaches the blob: it sticks, pushes, and perhaps pops.
import type { Point } from '../../../sim/math';
import { inertia, inTank, setBubbles, type Bubble } from './blob';
import { redeal } from './dealer';
import { eventAt } from './events';
import { nearestFreeCell } from './grid';
import { groupOf, SMALLEST_POP, splitAtHub } from './matching';
import { startNextRound } from './rounds';
import type { Flyer, Play } from './state';
import { countMiss } from './volleys';

const CUT_OFF_WORTH = 2;
/** A hit that changes the spin by this much, in radians a second, is reported at full strength. */
const HARD_KICK = 2;

/** `touch` is where the flyer is in the blob's frame. */
export function land(play: Play, flyer: Flyer, touch: Point): void {
  const bubble = stick(play, flyer, touch);
  if (flyer.kind !== 'shot') return;
  const group = groupOf(play.state.blob.bubbles, bubble);
  if (group.length < SMALLEST_POP) countMiss(play);
  else pop(play, group, flyer);
}

function stick({ state: { blob }, tuning, emit }: Play, flyer: Flyer, touch: Point): Bubble {
  const { id, colour, x, y, vx, vy } = flyer;
  const { column, row } = nearestFreeCell(blob.bubbles, touch);
  const bubble = { id, colour, column, row };
  const oldSpin = blob.spin;
  const momentum = inertia(blob) * oldSpin + tuning.shotMass * (x * vy - y * vx);
  setBubbles(blob, [...blob.bubbles, bubble]);
  blob.spin = momentum / inertia(blob);
  const strength = Math.min(1, Math.abs(blob.spin - oldSpin) / HARD_KICK);
  emit(eventAt('stick', flyer, { colour, strength, bubbles: [inTank(blob, bubble)] }));
  return bubble;
}

/** What leaves takes its own momentum with it, so the spin stays as it is. */
function pop(play: Play, group: readonly Bubble[], shot: Flyer): void {
  const { state, emit } = play;
  const { blob, round } = state;
  const { held, loose } = splitAtHub(blob.bubbles.filter((each) => !group.includes(each)));
  setBubbles(blob, held);

  const award = (type: 'pop' | 'cut', bubbles: readonly Bubble[], worth: number): void => {
    const points = bubbles.length * worth * round;
    const moving = bubbles.map((each) => inTank(blob, each));
    state.score += points;
    emit(eventAt(type, shot, { colour: shot.colour, points, bubbles: moving }));
  };
  award('pop', group, 1);
  if (loose.length > 0) award('cut', loose, CUT_OFF_WORTH);
  state.falling.push(...loose.map((each) => inTank(blob, each)));

  if (held.length === 0) startNextRound(play);
  else redeal(state);
}
