import type { LabKit } from '../../../sim/lab-kit';
import { box, circle, nearestSolid, type Shape } from '../../../sim/shapes';
import { inTank } from './blob';
import type { SpinnerEvent } from './events';
import type { Knob } from './knobs';
import { MOVABLE } from './placing';
import { PRESETS } from './presets';
import type { SpinnerState } from './state';
import { FIELD, HUB, onField, RADIUS } from './tank';

const WALLS = box('solid', onField(HUB), FIELD.width, FIELD.height);

function blobShapes({ blob }: SpinnerState, exceptId?: number): Shape[] {
  const bubbles = blob.bubbles.filter(({ id }) => id !== exceptId);
  const centres = [HUB, ...bubbles.map((bubble) => inTank(blob, bubble))];
  return centres.map((centre) => circle('solid', onField(centre), RADIUS));
}

export const LAB: LabKit<SpinnerState, SpinnerEvent, Knob> = {
  presets: PRESETS,
  landmarks: {
    pop: { label: 'Pop', tone: 'good' },
    cleared: { label: 'Round cleared', tone: 'good' },
    volley: { label: 'Volley', tone: 'bad' },
    lost: { label: 'Touched the glass', tone: 'bad' },
  },
  lengthUnit: 'bubbles',
  ground: RADIUS,
  movable: MOVABLE,
  shapes: (state) => [
    WALLS,
    ...blobShapes(state),
    ...state.flyers
      .filter(({ age }) => age > 0)
      .map((flyer) => circle('mover', onField(flyer), RADIUS)),
  ],
  contact(event, state) {
    if (event.type === 'bank' || event.type === 'lost')
      return nearestSolid([WALLS], onField(event));
    if (event.type !== 'stick') return null;
    const touched = nearestSolid(
      blobShapes(state, event.bubbles[0]?.id),
      onField(event),
      1.2 * RADIUS,
    );
    // What it touched may have popped with it, and is then no longer there to be found.
    return touched ?? onField(event);
  },
};
