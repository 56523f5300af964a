import fontUrl from '@fontsource/besley/files/besley-latin-800-normal.woff2?url';
import { loadFont } from '../../../../render/modelling/canvas-painter';
import { ORIGIN } from '../../../../render/modelling/outlines';
import type { ThemePack } from '../theme';
import { sun } from './art/motifs';
import { waves } from './art/patterns';
import { Pen } from './art/pen';
import { VOICES } from './audio/sounds';
import { HURRIED_WALTZ, DISTANT_WALTZ, WALTZ } from './audio/waltz';
import { boardwalkTheme } from './look';
import { CREAM, FONT, GOLD, MAROON, MINT, RED, SEA, TEAL, WHITE } from './palette';

export const BOARDWALK: ThemePack = {
  create: boardwalkTheme,
  loadFonts: () => loadFont(FONT, fontUrl),
  audio: {
    voices: VOICES,
    tunes: {
      attract: WALTZ,
      cruise: DISTANT_WALTZ,
      mission: HURRIED_WALTZ,
      lock: HURRIED_WALTZ,
      wizard: HURRIED_WALTZ,
    },
  },
  cabinetPrint: {
    colours: { neon: '#ffa030', letters: [WHITE, CREAM, GOLD] },
    font: FONT,
    slogan: 'FUN ON THE PIER',
    paintPattern(painter) {
      const pen = new Pen(painter);
      const seaside = (): void => {
        pen.rays({ x: 0, y: -60 }, 400, 40, [RED, MAROON]);
        for (const [row, water] of [MINT, TEAL, SEA].entries())
          waves(pen, -110 - 30 * row, 50, row / 2, water, WHITE);
      };
      pen.stamp(seaside, ORIGIN, 1 / 200);
    },
    paintEmblem: (painter) => void new Pen(painter).stamp(sun, ORIGIN, 1 / 52),
  },
};
