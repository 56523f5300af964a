// What a bubble does when it reaches a blob: it sticks, pushes, and perhaps pops.
import type { Point } from '../../../sim/math';
import { inTank, setBubbles, type Blob } from './blob';
import type { Bubble, Moving } from './bubbles';
import { eventAt } from './events';
import { nearestFreeCell, squaredDistance } from './grid';
import { splitAtHub } from './matching';
import { angularMomentumOf, setMotion, totalInertia } from './pendulum';
import { reactionTo } from './reaction';
import type { Flyer, Play } from './state';

const CUT_OFF_WORTH = 2;
/** A hit that changes the spin by this much, in radians a second, is reported at full strength. */
const HARD_KICK = 2;

/** `touch` is where the flyer is in the blob's frame. */
export function land(play: Play, blob: Blob, flyer: Flyer, touch: Point): void {
  const bubble = stick(play, blob, flyer, touch);
  if (flyer.kind === 'shot') resolve(play, blob, flyer, bubble);
}

function stick({ state, tuning, emit }: Play, blob: Blob, flyer: Flyer, touch: Point): Bubble {
  const { id, colour, type, vx, vy } = flyer;
  const { column, row } = nearestFreeCell(blob.bubbles, touch);
  const bubble = { id, colour, type, column, row };
  const { blobs } = state;
  const { angle, spin } = blobs[0];
  const momentum =
    totalInertia(blobs) * spin + tuning.shotMass * angularMomentumOf(blob, flyer, vx, vy);
  setBubbles(blob, [...blob.bubbles, bubble]);
  setMotion(blobs, angle, momentum / totalInertia(blobs));
  const strength = Math.min(1, Math.abs(blobs[0].spin - spin) / HARD_KICK);
  emit(eventAt('stick', flyer, { colour, strength, bubbles: [inTank(blob, bubble)] }));
  return bubble;
}

/** What leaves takes its own momentum with it, so the spin stays as it is. */
function resolve(play: Play, blob: Blob, shot: Flyer, stuck: Bubble): void {
  const { state, mode, emit } = play;
  const { matched, blasts, freed, thawed, left } = reactionTo(blob.bubbles, stuck);
  const room = mode.layout.rooms[state.blobs.indexOf(blob)] ?? Infinity;
  const slips = left.includes(stuck) && squaredDistance(stuck) > room * room;
  if (left === blob.bubbles && !slips) return mode.afterShot(play, { shot, popped: 0, cut: 0 });
  const { held, loose } = splitAtHub(slips ? left.filter((each) => each !== stuck) : left);
  setBubbles(blob, held);

  const placed = (bubbles: readonly Bubble[]): Moving[] =>
    bubbles.map((each) => inTank(blob, each));
  const award = (type: 'pop' | 'blast' | 'cut', at: Point, bubbles: readonly Bubble[]): void => {
    if (bubbles.length === 0) return;
    const points = bubbles.length * (type === 'cut' ? CUT_OFF_WORTH : 1) * mode.worth(state);
    state.score += points;
    emit(eventAt(type, at, { colour: shot.colour, points, bubbles: placed(bubbles) }));
  };
  award('pop', shot, matched);
  for (const { bomb, bubbles } of blasts) award('blast', inTank(blob, bomb), bubbles);
  award('cut', shot, loose);
  const swimming = [...freed, ...loose.filter(({ type }) => type === 'creature')];
  if (swimming.length > 0) emit(eventAt('free', shot, { bubbles: placed(swimming) }));
  if (thawed.length > 0) emit(eventAt('thaw', shot, { bubbles: placed(thawed) }));
  if (slips) emit(eventAt('fizzle', shot, { colour: shot.colour }));
  state.falling.push(...placed(loose.filter(({ type }) => type !== 'creature')));

  const popped = blasts.reduce((sum, { bubbles }) => sum + bubbles.length, matched.length);
  mode.afterShot(play, { shot, popped, cut: loose.length });
}
