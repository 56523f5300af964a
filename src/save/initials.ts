// A player's initials: three places, each with a letter, a digit or a blank.
import { INITIALS_LENGTH } from './format';

export const BLANK = ' ';
/** The letters that a gamepad cycles through. A keyboard can type those of any script. */
const WHEEL = [...`${BLANK}ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789`];

export function lettersOf(initials: string): string[] {
  const letters = [...initials];
  return Array.from({ length: INITIALS_LENGTH }, (_, index) => letters[index] ?? BLANK);
}

/** The characters of a typed text that are allowed in initials. */
export function typedLetters(text: string): string[] {
  return (
    text
      .toUpperCase()
      .normalize()
      .match(/[\p{L}\p{N} ]/gu) ?? []
  );
}

/** `typed` replaces the letters from `index` on, as far as it fits. */
export function withLetters(initials: string, index: number, typed: readonly string[]): string {
  return lettersOf(initials)
    .map((letter, each) => typed[each - index] ?? letter)
    .join('')
    .trimEnd();
}

export function turned(letter: string, step: number): string {
  return WHEEL.at((Math.max(0, WHEEL.indexOf(letter)) + step) % WHEEL.length) ?? BLANK;
}
