import type { LabKit } from '../../../sim/lab-kit';
import { box, circle, line, nearestSolid, type Shape } from '../../../sim/shapes';
import { inTank } from './blob';
import type { SpinnerEvent } from './events';
import type { Knob } from './knobs';
import type { Current, Layout } from './layout';
import { MOVABLE } from './placing';
import type { SpinnerState } from './state';
import { FIELD, HUB, onField, RADIUS } from './tank';

type SpinnerLabKit = Omit<LabKit<SpinnerState, SpinnerEvent, Knob>, 'presets'>;

const WALLS = box('solid', onField(HUB), FIELD.width, FIELD.height);
const LANDMARKS: SpinnerLabKit['landmarks'] = {
  pop: { label: 'Pop', tone: 'good' },
  blast: { label: 'Bomb', tone: 'good' },
  cleared: { label: 'Round cleared', tone: 'good' },
  solved: { label: 'Solved', tone: 'good' },
  undo: { label: 'Undo', tone: 'plain' },
  volley: { label: 'Volley', tone: 'bad' },
  lost: { label: 'Touched the glass', tone: 'bad' },
  outOfShots: { label: 'Out of shots', tone: 'bad' },
};

function blobShapes({ blobs }: SpinnerState, exceptId?: number): Shape[] {
  return blobs.flatMap((blob) => {
    const bubbles = blob.bubbles.filter(({ id }) => id !== exceptId);
    const centres = [blob, ...bubbles.map((bubble) => inTank(blob, bubble))];
    return centres.map((centre) => circle('solid', onField(centre), RADIUS));
  });
}

function currentShape({ min, max }: Current): Shape {
  const centre = { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 };
  return box('sensor', onField(centre), max.x - min.x, max.y - min.y);
}

export function labKitOf({ obstacles, currents }: Layout): SpinnerLabKit {
  const solids = [
    WALLS,
    ...obstacles.map(({ kind, from, to, radius }) =>
      line('solid', (kind === 'peg' ? [from] : [from, to]).map(onField), radius),
    ),
  ];
  const fixed = [...solids, ...currents.map(currentShape)];
  return {
    landmarks: LANDMARKS,
    lengthUnit: 'bubbles',
    ground: RADIUS,
    movable: MOVABLE,
    shapes: (state) => [
      ...fixed,
      ...blobShapes(state),
      ...state.flyers
        .filter(({ age }) => age > 0)
        .map((flyer) => circle('mover', onField(flyer), RADIUS)),
    ],
    contact(event, state) {
      if (['bank', 'peg', 'spring', 'lost'].includes(event.type))
        return nearestSolid(solids, onField(event));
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
}
