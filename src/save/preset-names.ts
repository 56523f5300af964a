// The names of the player's presets. A character is what a person sees as one, such as a flag.
import { describe } from '../sim/checks';
import { isSameData } from '../sim/data';
import type { OwnPreset } from './format';

const LONGEST_NAME = 40;
/** Above any emoji's 15. One letter can carry accents without end, and so fill the storage. */
const MOST_UNITS_EACH = 25;

function charactersOf(text: string): string[] {
  // Firefox has had it only since version 125.
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function checkName(value: unknown): string {
  if (typeof value !== 'string')
    throw new Error(`A preset's name must be text, not ${describe(value)}.`);
  // A pasted name may hold line breaks and odd spaces, which could not be typed again.
  const name = value.replace(/[\p{Cc}\p{Zs}]/gu, ' ').trim();
  if (name === '') throw new Error('A preset needs a name.');
  if (name.length > LONGEST_NAME * MOST_UNITS_EACH)
    throw new Error(`A preset's name can have ${LONGEST_NAME} characters, and this is far longer.`);
  const { length } = charactersOf(name);
  if (length > LONGEST_NAME)
    throw new Error(`A preset's name can have ${LONGEST_NAME} characters, not ${length}.`);
  return name;
}

/** As much of `name` as leaves room for the suffix, and then the suffix. */
export function fittedName(name: string, suffix = ''): string {
  const kept = charactersOf(name).slice(0, LONGEST_NAME - suffix.length);
  return kept.join('') + suffix;
}

/** A name under which `preset` replaces none of the `others`, except one that is the same. */
export function freeName(preset: OwnPreset, others: readonly OwnPreset[]): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? preset.name : fittedName(preset.name, ` (${number})`);
    const holder = others.find((other) => other.name === name);
    if (!holder || isSameData(preset.tuning, holder.tuning)) return name;
  }
}

/** Whether they differ at most by the numbers that `freeName` adds, and what it cuts to fit them. */
export function isSamePreset(first: OwnPreset, second: OwnPreset): boolean {
  const stem = ({ name }: OwnPreset): string =>
    fittedName(name.replace(/( \(\d\d?\))+$/, ''), ' (99)');
  return isSameData(first.tuning, second.tuning) && stem(first) === stem(second);
}
