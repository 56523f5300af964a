import type { LabKit } from './lab-kit';
import { length } from './math';
import type { GameEvent, Rules } from './rules';
import { circle } from './shapes';

/** A game's lab kit. Whatever it leaves out is worked out from its bodies. */
export function labKitOf(rules: Rules): LabKit<object, GameEvent, string> {
  const topSpeed = (state: object): number =>
    Math.max(0, ...rules.bodies(state).map(({ vx, vy }) => length(vx, vy)));
  return {
    presets: [],
    landmarks: {},
    gauge: { label: 'Fastest body', unit: 'units/s', read: topSpeed },
    shapes: (state) => rules.bodies(state).map((body) => circle('mover', body, body.radius)),
    contact: () => null,
    ...rules.lab,
  };
}
