// A machine at the edge of space: nebulae and planets, steel rails, and warm bulbs.
import { buildApron } from '../../view/cabinet/apron';
import { buildBackbox } from '../../view/cabinet/backbox';
import { buildBody } from '../../view/cabinet/body';
import { buildPlunger } from '../../view/cabinet/plunger';
import { displayOf } from '../../view/display';
import { buildFlasher } from '../../view/flasher';
import type { Theme } from '../theme';
import { LOGO, paintBackglass, paintSide } from './cabinet-art';
import { decorations } from './decorations';
import { DISPLAY_THEME } from './display';
import { INK, MATERIALS, YELLOW } from './palette';
import { paintPlastic } from './plastics';
import { paintLane, paintPlayfield } from './playfield';
import { buildRoom } from './room';
import { SpaceArt } from './space-art';
import { paintMedallion } from './toys/medallion';
import { buildPlanet } from './toys/planet';
import { buildRocket } from './toys/rocket';
import { buildUfo } from './toys/ufo';

export function astroTheme(): Theme {
  const art = new SpaceArt();
  return {
    materials: MATERIALS,
    lettering: {
      plain: { colour: '#98b8d0', outlines: [[INK, 0.3]] },
      bold: { colour: ['#ffffff', YELLOW], outlines: [[INK, 0.3]], stretch: 1.2 },
      // Tone on tone: it lies where the ball most needs to be seen.
      logo: {
        ...LOGO,
        colour: ['#b0d4ec', '#4c8cc4', '#1c4c88', '#c89c54', '#a45c1c'],
        outlines: [
          [INK, 0.42],
          ['#8a2458', 0.3],
          [INK, 0.17],
        ],
        stretch: 1.12,
      },
    },
    decorations,
    paintPlayfield: (builder, parts) => paintPlayfield(builder, parts, art),
    paintLane,
    paintPlastic: (painter, plastic) => paintPlastic(painter, plastic, art),
    paintBackglass: (painter, name, glassBottom) => paintBackglass(painter, name, glassBottom, art),
    paintSide: (painter, name) => paintSide(painter, name, art),
    toys: {
      flasher: buildFlasher,
      medallion: (builder, toy) => paintMedallion(builder, toy, art),
      planet: (builder, toy) => buildPlanet(builder, toy, art),
      rocket: buildRocket,
      ufo: buildUfo,
    },
    cabinet: [buildApron, buildPlunger, buildBody, buildBackbox],
    buildDisplay: displayOf(DISPLAY_THEME),
    buildRoom: (builder) => buildRoom(builder, art),
  };
}
