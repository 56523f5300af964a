import { clamp } from './math';

/** One tunable number. The panel, links, `window.arcade` and the simulator are built from these. */
export interface KnobSpec {
  label: string;
  unit: string;
  min: number;
  max: number;
  step: number;
  default: number;
  help: string;
  /** Whether equal lengths of its slider multiply it alike. */
  isLogarithmic?: boolean;
  /** Whether a typed value must be whole. */
  isCount?: boolean;
  /** For a gravity that acts down a slope: that of the real thing, in degrees. */
  slope?: number;
}

export type Knobs<Knob extends string = string> = Record<Knob, KnobSpec>;
export type Tuning<Knob extends string = string> = Record<Knob, number>;

export function defaultTuning<Knob extends string>(knobs: Knobs<Knob>): Tuning<Knob> {
  const entries = Object.entries<KnobSpec>(knobs).map(([name, knob]) => [name, knob.default]);
  return Object.fromEntries(entries) as Tuning<Knob>;
}

/** The knobs with a stage's own defaults, at which a run on it is ranked. */
export function withDefaults<Knob extends string>(
  knobs: Knobs<Knob>,
  defaults: Partial<Tuning<NoInfer<Knob>>>,
): Knobs<Knob> {
  const entries = Object.entries<KnobSpec>(knobs).map(([name, knob]) => [
    name,
    { ...knob, default: defaults[name as Knob] ?? knob.default },
  ]);
  return Object.fromEntries(entries) as Knobs<Knob>;
}

export function isTuned(knobs: Knobs, tuning: Tuning): boolean {
  for (const name in tuning) if (tuning[name] !== knobs[name]?.default) return true;
  return false;
}

export function isSameTuning(first: Tuning, second: Tuning): boolean {
  for (const name in first) if (first[name] !== second[name]) return false;
  return true;
}

/** The knobs that are not at their defaults. */
export function changesIn(knobs: Knobs, tuning: Tuning): [name: string, value: number][] {
  return Object.entries(tuning).filter(([name, value]) => value !== knobs[name]?.default);
}

/** Every knob, and in its range. What was saved may be from a release with other knobs. */
export function fittedTuning(knobs: Knobs, given: Partial<Tuning>): Tuning {
  return Object.fromEntries(
    Object.entries(knobs).map(([name, knob]) => [
      name,
      clamp(given[name] ?? knob.default, knob.min, knob.max),
    ]),
  );
}
