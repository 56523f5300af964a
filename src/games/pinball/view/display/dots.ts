import { LARGE, SMALL, TALL, type Font, type Sprite } from './font';
import { plainCapitals, traceWords } from './other-scripts';

export const COLUMNS = 128;
export const ROWS = 32;
/** A line that is too long slides along at this many dots a second, and rests for as many dots at each end. */
const SCROLL = { speed: 30, rest: 30 };
/** The lines that are remembered. Scores make new ones all the time. */
const MOST_LINES = 64;
/** One character of ASCII, or a run of words in another script. */
const PIECES = /[ -~]|[^ -~]+(?: +[^ -~]+)*/g;

function spritesOf(words: string, font: Font): Sprite[] {
  return (plainCapitals(words).match(PIECES) ?? []).map(
    (piece) => font.get(piece) ?? traceWords(piece, font.get('A')?.length ?? 0),
  );
}

function spanOf(sprites: readonly Sprite[]): number {
  return sprites.reduce((sum, sprite) => sum + (sprite[0]?.length ?? 0) + 1, -1);
}

export function widthOf(words: string, font: Font): number {
  return spanOf(spritesOf(words, font));
}

/** The display's picture, with y down from its top. A level runs from 0 to 1. */
export class Dots {
  readonly levels = new Uint8Array(COLUMNS * ROWS);
  /** The clock that long lines scroll by. */
  time = 0;
  /** Nothing is drawn from this column on. */
  private edge = COLUMNS;
  private readonly lines = new Map(
    [SMALL, LARGE, TALL].map((font) => [font, new Map<string, Sprite[]>()]),
  );

  /** From a row to the bottom. */
  clear(fromRow = 0): void {
    this.levels.fill(0, fromRow * COLUMNS);
  }

  dot(x: number, y: number, level: number): void {
    const column = Math.round(x);
    const row = Math.round(y);
    if (column < 0 || column >= this.edge || row < 0 || row >= ROWS) return;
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

  /**
   * `align` is 0 at the left and 1 at the right of the first `room` columns. A dark edge keeps the
   * words clear of what is behind.
   */
  write(words: string, font: Font, top: number, level = 1, align = 0.5, room = COLUMNS): void {
    const sprites = this.spritesOf(words, font);
    const excess = spanOf(sprites) - room;
    const slid = ((this.time * SCROLL.speed) % (excess + 2 * SCROLL.rest)) - SCROLL.rest;
    const left = -Math.round(excess > 0 ? Math.max(0, Math.min(excess, slid)) : excess * align);
    this.edge = room;
    for (let spread = 1; spread >= 0; spread--) {
      let x = left;
      for (let index = 0; index < sprites.length; index++) {
        const sprite = sprites[index] as Sprite;
        this.sprite(sprite, x, top, spread ? 0 : level, spread);
        x += (sprite[0]?.length ?? 0) + 1;
      }
    }
    this.edge = COLUMNS;
  }

  headline(words: string, top: number): void {
    this.write(words, spanOf(this.spritesOf(words, LARGE)) <= COLUMNS ? LARGE : TALL, top);
  }

  private spritesOf(words: string, font: Font): Sprite[] {
    const lines = this.lines.get(font) as Map<string, Sprite[]>;
    if (lines.size > MOST_LINES) lines.clear();
    const sprites = lines.get(words) ?? spritesOf(words, font);
    lines.set(words, sprites);
    return sprites;
  }
}
