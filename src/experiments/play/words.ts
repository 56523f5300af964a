import type { Knobs, Tuning } from '../../sim/knobs';
import { withUnit } from '../rules/units';

/** Such as "1.2 m/s² · 0.85", in the sliders' order. */
export function describeValues(knobs: Knobs, values: Tuning): string {
  return Object.entries(knobs)
    .map(([name, knob]) => withUnit(values[name] ?? knob.default, knob.unit))
    .join(' · ');
}
