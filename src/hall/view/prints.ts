// A cabinet's pattern, emblem and name, painted into one texture atlas.
import type { BufferGeometry } from 'three';
import type { CabinetPrint } from '../../games/contract/cabinet-art';
import type { Game } from '../../games/contract/game';
import { titleOf, type LoadedGame } from '../../session/game-loader';
import type { Point } from '../../sim/math';
import { ORIGIN, points } from '../../render/modelling/outlines';
import { around, CanvasPainter, type Area } from '../../render/modelling/canvas-painter';
import { flat, upright } from '../../render/modelling/solids';
import { cabinetArtOf } from '../cabinet-art';

const INK = '#0a0620';
/** Where each panel's origin is in the atlas, in metres. */
const PANELS = {
  marquee: { x: -0.75, y: 0.1 },
  front: { x: -0.75, y: -0.55 },
  side: { x: 0.6, y: -1 },
  slogan: { x: -0.75, y: 0.02 },
};
export type Panel = keyof typeof PANELS;

/** The widest that Orbitron's capitals run, as a share of their size. */
const LETTER_WIDTH = 0.86;

export class CabinetPrints {
  readonly painter: CanvasPainter;

  private art: CabinetPrint;
  private title = '';

  constructor(
    private readonly game: Game,
    anisotropy: number,
  ) {
    this.painter = new CanvasPainter(around(ORIGIN, 2.7, 2.1), 400, anisotropy);
    this.art = cabinetArtOf(game);
    this.wear(null);
  }

  /** Paints the art of the stage that the cabinet plays, unless it has that already. */
  wear(loaded: LoadedGame | null): void {
    const { painter, game } = this;
    const title = loaded ? titleOf(loaded) : game.title;
    const art = loaded?.presentation.cabinetPrint ?? cabinetArtOf(game);
    if (title === this.title && art === this.art) return;
    Object.assign(this, { title, art });
    painter.box().fill(INK);
    this.paintMarquee();
    this.paintFront();
    painter.at(PANELS.side, 0, () => {
      this.pattern({ left: -0.72, bottom: -0.04, width: 1.44, height: 2.05 }, 1.03);
      this.emblem({ x: 0, y: 0.95 }, 0.3);
    });
    painter.text(art.slogan, PANELS.slogan, 0.036, { colour: art.colours.letters, font: art.font });
    painter.texture.needsUpdate = true;
  }

  /** A printed plate that faces the player. Its outline is about the panel's origin. */
  cut(panel: Panel, outline: readonly Point[]): BufferGeometry {
    const { x, y } = PANELS[panel];
    return upright(this.painter.project(flat(outline, 0).translate(x, y, 0)).translate(-x, -y, 0));
  }

  /** `scale` is half the side of the pattern's square, whose middle is `drop` below the area's. */
  private pattern(area: Area, scale: number, drop = 0): void {
    const { painter } = this;
    const middle = { x: area.left + area.width / 2, y: area.bottom + area.height / 2 - drop };
    painter
      .box(area)
      .inside(() => this.scaled(middle, scale, () => this.art.paintPattern(painter)));
  }

  private emblem(at: Point, radius: number): void {
    this.scaled(at, radius, () => this.art.paintEmblem(this.painter));
  }

  private scaled(at: Point, scale: number, paint: () => void): void {
    this.painter.at(at, 0, () => {
      this.painter.context.scale(scale, scale);
      paint();
    });
  }

  /** A tall marquee has room for the emblem under the name. */
  private paintMarquee(): void {
    const { painter, title, art } = this;
    const height = Math.max(...cabinetArtOf(this.game).marquee.map(({ y }) => y));
    const isTall = height > 0.6;
    const words = title.toUpperCase().split(' ');
    const size = Math.min(
      isTall ? 0.17 : 0.135,
      0.78 / LETTER_WIDTH / Math.max(...words.map((word) => word.length)),
    );
    const middle = isTall ? height * 0.68 : 0.17;
    painter.at(PANELS.marquee, 0, () => {
      this.pattern(
        { left: -0.58, bottom: -0.02, width: 1.16, height: height + 0.04 },
        0.6,
        isTall ? 0 : 0.36,
      );
      if (isTall) this.emblem({ x: 0.03, y: height * 0.27 }, 0.21);
      for (const [line, word] of words.entries()) {
        const y = middle + ((words.length - 1) / 2 - line) * size * 1.14;
        const outlines = [
          [art.colours.neon, 0.36],
          [INK, 0.29],
        ] as const;
        painter.text(word, { x: 0, y }, size, {
          colour: art.colours.letters,
          font: art.font,
          outlines,
          slant: -0.14,
          stretch: words.length === 1 ? 1.5 : 1.05,
        });
      }
    });
  }

  private paintFront(): void {
    const { painter } = this;
    painter.at(PANELS.front, 0, () => {
      this.pattern(around(ORIGIN, 1.04, 0.98), 0.52);
      for (const at of points(-0.27, 0.12, 0.27, 0.12)) this.emblem(at, 0.075);
    });
  }
}
