import type { LabKit } from './lab-kit';
import type { GameEvent, Rules } from './rules';
import { circle } from './shapes';

/** A game's lab kit. Whatever it leaves out is worked out from its bodies. */
export function labKitOf(rules: Rules): LabKit<object, GameEvent, string> {
  return {
    presets: [],
    landmarks: {},
    lengthUnit: 'm',
    ground: 0,
    movable: {},
    shapes: (state) => rules.bodies(state).map((body) => circle('mover', body, body.radius)),
    contact: () => null,
    ...rules.lab,
  };
}
