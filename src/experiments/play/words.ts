import type { Knobs, Tuning } from '../../sim/knobs';

/** Such as "1.2 m/s² · 0.85", in the sliders' order. */
export function describeValues(knobs: Knobs, values: Tuning): string {
  return Object.entries(knobs)
    .map(([name, { unit }]) => {
      const suffix = unit === 'ratio' ? '' : unit.replace(/^1\//, '/');
      return `${values[name]}${/^\p{L}/u.test(suffix) ? ' ' : ''}${suffix}`;
    })
    .join(' · ');
}
