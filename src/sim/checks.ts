// Checks for what arrives from outside: links, `window.arcade` and the command line. Each returns
// the value, or throws an error that names it and what is allowed.
import type { Knobs, KnobSpec, Tuning } from './knobs';
import { MAX_SEED } from './random';

const LONGEST_QUOTE = 60;

function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function describe(value: unknown): string {
  if (typeof value === 'string') return `"${shortened(value)}"`;
  if (typeof value !== 'object') return shortened(String(value));
  // Only what can show is spelt out, however deep or long the rest is.
  let left = LONGEST_QUOTE;
  return shortened(JSON.stringify(value, (_, inner: unknown) => (left-- > 0 ? inner : undefined)));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The number that a text spells. Any other text is returned as it is, for a check to name. */
export function numberOrText(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

export function checkChoice<Choice extends string>(
  what: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw new Error(`Unknown ${what} ${describe(value)}. Choose from: ${choices.join(', ')}.`);
}

export function checkNumber(what: string, value: unknown, min: number, max = Infinity): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= min && value <= max) {
    return value;
  }
  throw outOfRange(what, 'a number', value, min, max);
}

export function checkInteger(what: string, value: unknown, min: number, max = Infinity): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw outOfRange(what, 'a whole number', value, min, max);
}

function outOfRange(what: string, kind: string, value: unknown, min: number, max: number): Error {
  const least = min === -Infinity ? '' : ` of at least ${min}`;
  const range = max === Infinity ? least : ` from ${min} to ${max}`;
  return new Error(`${what} must be ${kind}${range}, not ${describe(value)}.`);
}

export function checkRecord(what: string, value: unknown): Record<string, unknown> {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { ...value };
  throw new Error(`${what} must be an object, not ${describe(value)}.`);
}

export function checkSeed(value: unknown, what = 'seed'): number {
  return checkInteger(what, value, 0, MAX_SEED);
}

export function checkKnob(knobs: Knobs, name: unknown): KnobSpec {
  return knobs[checkChoice('knob', name, Object.keys(knobs))] as KnobSpec;
}

export function checkKnobValue(knobs: Knobs, name: string, value: unknown): number {
  const { min, max } = checkKnob(knobs, name);
  return checkNumber(name, value, min, max);
}

export function checkTuning(knobs: Knobs, changes: Record<string, unknown>): Tuning {
  return Object.fromEntries(
    Object.entries(changes).map(([name, value]) => [name, checkKnobValue(knobs, name, value)]),
  );
}
