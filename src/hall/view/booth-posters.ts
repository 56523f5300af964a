// Each booth's sign and poster, side by side in one texture. A poster is about its own middle, in metres.
import { around, CanvasPainter, faded, type Area } from '../../render/modelling/canvas-painter';
import { ORIGIN, points, star } from '../../render/modelling/outlines';
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { BOOTHS, type Booth } from '../booths';
import type { MedalCounts } from '../medal-counts';

export const POSTER = { width: 1.2, height: 1.5 };
const INK = '#0a0620';
const WHITE = '#e8ecff';
const METALS = ['#e08848', '#d0dcf0', '#ffc233'];

export interface Awards {
  games: readonly MedalCounts[];
  achievements: { earned: number; total: number };
}

type Paint = (painter: CanvasPainter, colour: string, awards: Awards) => void;

const PAINTS: Record<Booth['id'], Paint> = {
  medals(painter, colour, { games, achievements: { earned, total } }) {
    painter.text(`${earned} OF ${total} ACHIEVEMENTS`, { x: 0, y: -0.65 }, 0.066, { colour });
    const step = 0.96 / games.length;
    for (const [row, { title, counts }] of games.entries()) {
      const y = 0.41 - (row + 0.5) * step;
      const words = title.toUpperCase().split(' ');
      for (const [line, word] of words.entries()) {
        const at = { x: -0.32, y: y + 0.065 * ((words.length - 1) / 2 - line) };
        painter.text(word, at, 0.058, { colour: WHITE });
      }
      for (const [place, count] of counts.entries()) {
        const [at, metal] = [{ x: 0.04 + place * 0.2, y }, itemAt(METALS, place)];
        painter
          .circle(at, Math.min(0.08, 0.4 * step))
          .fill(faded(metal, count > 0 ? 1 : 0.16))
          .stroke(metal, 0.01);
        if (count > 0) painter.text(String(count), at, 0.085, { colour: INK });
      }
    }
  },
  daily(painter, colour) {
    for (let day = 0; day < 28; day++) {
      const at = { x: ((day % 7) - 3) * 0.15, y: 0.28 - Math.floor(day / 7) * 0.17 };
      painter.box(around(at, 0.125, 0.14), 0.02).fill(faded(colour, 0.3));
    }
    painter
      .polygon(star({ x: 0, y: 0.02 }, 0.3, 0.13, 5))
      .stroke(INK, 0.05)
      .fill('#ffd060');
    painter.text('ONE TWIST A DAY', { x: 0, y: -0.52 }, 0.085, { colour: WHITE });
  },
  experiments(painter, colour) {
    for (let step = 0; step <= 26; step++) {
      const share = step / 26;
      const y = -0.25 + 0.6 * Math.abs(Math.cos(share * 7)) * (1 - 0.6 * share);
      painter
        .circle({ x: share - 0.5, y }, step === 26 ? 0.06 : 0.017)
        .fill(step === 26 ? WHITE : colour);
    }
    painter.line(points(-0.52, -0.29, 0.52, -0.29)).stroke(WHITE, 0.014);
    painter.line(points(-0.45, -0.52, 0.45, -0.52)).stroke(faded(colour, 0.5), 0.04);
    painter.circle({ x: 0.15, y: -0.52 }, 0.06).fill(WHITE);
  },
  editor(painter, colour) {
    painter
      .box(around({ x: 0, y: -0.14 }, 0.72, 1.04), 0.16)
      .fill(faded(colour, 0.2))
      .stroke(WHITE, 0.016);
    for (const at of points(-0.13, 0.14, 0.13, 0.14)) painter.circle(at, 0.07).stroke(WHITE, 0.018);
    painter.circle({ x: 0, y: -0.07 }, 0.07).stroke(colour, 0.018, [0.03, 0.025]);
    for (const side of [-1, 1])
      painter
        .line(points(side * 0.3, -0.25, side * 0.24, -0.44, side * 0.06, -0.53))
        .stroke(WHITE, 0.03);
  },
};

export class BoothPosters {
  readonly painter: CanvasPainter;

  constructor(anisotropy: number) {
    const { width, height } = POSTER;
    const area = { left: -width / 2, bottom: -height / 2, width: BOOTHS.length * width, height };
    this.painter = new CanvasPainter(area, 300, anisotropy);
  }

  areaOf(booth: Booth): Area {
    return around(this.middleOf(booth), POSTER.width, POSTER.height);
  }

  paint(awards: Awards): void {
    const { painter } = this;
    for (const booth of BOOTHS) {
      const { id, colour } = booth;
      painter.at(this.middleOf(booth), 0, () => {
        painter
          .box(around(ORIGIN, POSTER.width, POSTER.height))
          .fill(INK)
          .inside(() => painter.glow(ORIGIN, 0.9, colour, 0.16));
        const title = booth.title.toUpperCase();
        const size = Math.min(0.2, 1.08 / painter.textWidth(title));
        painter.text(title, { x: 0, y: 0.58 }, size, {
          colour: ['#ffffff', colour],
          stretch: 0.22 / size,
        });
        PAINTS[id](painter, colour, awards);
      });
    }
    painter.texture.needsUpdate = true;
  }

  private middleOf(booth: Booth): Point {
    return { x: BOOTHS.indexOf(booth) * POSTER.width, y: 0 };
  }
}
