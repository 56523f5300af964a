import type { LabKit } from '../../../../sim/lab-kit';
import type { Movable } from '../../../../sim/movable';
import { box, type Shape } from '../../../../sim/shapes';
import type { InvadersEvent } from '../events';
import { CRATE_RADIUS, FLAGSHIP, HALF_WIDTH, onField } from '../field';
import type { Knob } from '../knobs';
import { BATTLE_LAB, battleShapes, discs } from '../lab';
import { battleMovables } from '../placing';
import { PRESETS } from './presets';
import type { ClassicState } from './state';
import { solidAliens } from './waves';

function shapes(state: ClassicState): Shape[] {
  const { flagship, crates } = state;
  const { halfWidth, halfHeight } = FLAGSHIP;
  return [
    ...battleShapes(state, solidAliens(state)),
    ...(flagship ? [box('solid', onField(flagship), 2 * halfWidth, 2 * halfHeight)] : []),
    ...discs('sensor', crates, CRATE_RADIUS),
  ];
}

/** Its solid shape is only its outline. */
const inFlagship: Movable<ClassicState>['obstacle'] = ({ flagship }, _, { x, y }) =>
  flagship &&
  Math.abs(x - HALF_WIDTH - flagship.x) < FLAGSHIP.halfWidth &&
  Math.abs(y - flagship.y) < FLAGSHIP.halfHeight
    ? 'the flagship'
    : null;

export const LAB: LabKit<ClassicState, InvadersEvent, Knob> = {
  ...BATTLE_LAB,
  presets: PRESETS,
  landmarks: {
    ...BATTLE_LAB.landmarks,
    flagship: { label: 'Flagship', tone: 'plain' },
    flagshipDown: { label: 'Flagship down', tone: 'good' },
    landing: { label: 'District lost', tone: 'bad' },
  },
  movable: battleMovables('single', inFlagship),
  shapes,
};
