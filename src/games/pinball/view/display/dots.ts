import { LARGE, TALL, type Font, type Sprite } from './font';

export const COLUMNS = 128;
export const ROWS = 32;

export function widthOf(words: string, font: Font): number {
  let width = -1;
  const letters = words.toUpperCase();
  for (let index = 0; index < letters.length; index++)
    width += (font.get(letters.charAt(index))?.[0]?.length ?? 0) + 1;
  return width;
}

/** The display's picture, with y down from its top. A level runs from 0 to 1. */
export class Dots {
  readonly levels = new Uint8Array(COLUMNS * ROWS);

  /** From a row to the bottom. */
  clear(fromRow = 0): void {
    this.levels.fill(0, fromRow * COLUMNS);
  }

  dot(x: number, y: number, level: number): void {
    const column = Math.round(x);
    const row = Math.round(y);
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return;
    this.levels[row * COLUMNS + column] = 255 * Math.min(1, Math.max(0, level));
  }

  box(left: number, top: number, width: number, height: number, level: number): void {
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) this.dot(left + x, top + y, level);
  }

  /** With `spread`, each of its dots covers that many more on every side. */
  sprite(sprite: Sprite, left: number, top: number, level: number, spread = 0): void {
    const size = 1 + 2 * spread;
    for (let y = 0; y < sprite.length; y++) {
      const row = sprite[y] ?? '';
      for (let x = 0; x < row.length; x++)
        if (row[x] === '#') this.box(left + x - spread, top + y - spread, size, size, level);
    }
  }

  /** `align` is 0 at the left and 1 at the right. A dark edge keeps it clear of what is behind. */
  write(words: string, font: Font, top: number, level = 1, align = 0.5): void {
    const left = Math.round((COLUMNS - widthOf(words, font)) * align);
    const letters = words.toUpperCase();
    for (let spread = 1; spread >= 0; spread--) {
      let x = left;
      for (let index = 0; index < letters.length; index++) {
        const sprite = font.get(letters.charAt(index)) ?? [];
        this.sprite(sprite, x, top, spread ? 0 : level, spread);
        x += (sprite[0]?.length ?? 0) + 1;
      }
    }
  }

  headline(words: string, top: number): void {
    this.write(words, widthOf(words, LARGE) <= COLUMNS ? LARGE : TALL, top);
  }
}
