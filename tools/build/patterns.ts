/** The source of a group that matches any of these patterns, which white space parts. */
export function anyOf(patterns: string): string {
  return `(?:${patterns.trim().split(/\s+/).join('|')})`;
}

/** Matches any of them as a whole word. */
export function anyWord(patterns: string): RegExp {
  return new RegExp(String.raw`\b${anyOf(patterns)}\b`);
}

export function wordsOf(text: string): string[] {
  return text.match(/[\w$]+/g) ?? [];
}
