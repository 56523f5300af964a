// Words that the display's own letters cannot spell are set in the system's font, and traced into dots.
import { createCanvas } from '../../../../render/modelling/canvas-painter';
import type { Sprite } from './font';

const LIT_FROM = 96;

/** Without accents, which seven dots have no room for. */
export function plainCapitals(words: string): string {
  return words
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toUpperCase();
}

/** A run of words as one sprite, so that joined and right-to-left scripts keep their shapes. */
export function traceWords(words: string, rows: number): Sprite {
  const font = `${rows + 1}px sans-serif`;
  const size = Object.assign(createCanvas(1, 1), { font }).measureText(words);
  const columns = Math.ceil(size.width) + 1;
  const context = Object.assign(createCanvas(columns, rows), { font });
  context.fillText(words, 0, Math.min(rows, Math.ceil(size.actualBoundingBoxAscent)));
  const { data } = context.getImageData(0, 0, columns, rows);
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) =>
      (data[4 * (y * columns + x) + 3] as number) > LIT_FROM ? '#' : '.',
    ).join(''),
  );
}
