// One texture with the reels' digits and every sign that lights up beside them.
import { around, CanvasPainter, type Area } from '../../../../../render/modelling/canvas-painter';
import { fillWithText } from '../../../view/lettering';
import { Pen, rectangle } from '../art/pen';
import { CREAM, DEEP, FONT, GOLD, INK, MAROON, RED } from '../palette';

/** The digits are a column, from 9 through 0 to 9 and on to 1, so that a reel never shows its ends. */
export const DIGIT = { width: 28, height: 44, zero: 66 };
const SHEET = { left: -20, bottom: 0, width: 280, height: 13 * DIGIT.height };
const SIGN_X = 140;

export class Signs {
  readonly painter: CanvasPainter;
  private readonly made = new Map<string, Area>();
  private top = 0;

  constructor(anisotropy: number) {
    const painter = (this.painter = new CanvasPainter(SHEET, 2.5, anisotropy));
    painter.font = FONT;
    painter.box({ ...SHEET, width: 40 }).fill(CREAM);
    for (let turn = -1; turn < 12; turn++)
      painter.text(String((turn + 10) % 10), { x: 0, y: DIGIT.zero + turn * DIGIT.height }, 35, {
        colour: INK,
        stretch: 1.25,
      });
  }

  /** Words on a rounded plate. */
  plate(words: string, width: number, ink = MAROON, ground = CREAM): Area {
    return this.add(words, width, 26, (pen, y) => {
      pen.ink(rectangle(SIGN_X, y, width - 2, 24, 12), ground, 1.6);
      fillWithText(pen.painter, words, around({ x: SIGN_X, y }, Math.max(16, width - 18), 24), {
        colour: ink,
        stretch: 1.1,
      });
    });
  }

  /** What the inset's reels are mounted on, at half of its size. */
  backing(): Area {
    return this.add('', 194, 55, (pen, y) => {
      pen
        .ink(rectangle(SIGN_X, y, 193, 54, 6), RED)
        .line(rectangle(SIGN_X, y, 188, 49, 4), 1, GOLD);
      pen
        .ink(rectangle(SIGN_X, y, 183, 44, 2), DEEP, 0.6)
        .ink(rectangle(SIGN_X, y + 7, 156, 30, 2), INK);
    });
  }

  private add(
    key: string,
    width: number,
    height: number,
    paint: (pen: Pen, y: number) => void,
  ): Area {
    const known = this.made.get(key);
    if (known) return known;
    const y = this.top + 2 + height / 2;
    this.top += height + 4;
    paint(new Pen(this.painter), y);
    const area = around({ x: SIGN_X, y }, width, height);
    this.made.set(key, area);
    return area;
  }
}
