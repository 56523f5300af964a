// The backglass, the cabinet's sides, and the print for the machine in the hall.
import { around, type CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import { ORIGIN, points, roundedBox } from '../../../../../render/modelling/outlines';
import type { CabinetPrint } from '../../../../contract/cabinet-art';
import { fillWithText } from '../../../view/lettering';
import { basalt } from '../art/basalt';
import { hazard, paintGear, plate, rivets } from '../art/metalwork';
import { emblem, EMBLEM_RADIUS, ladle, place, skyline } from '../art/pictures';
import { FIRE, FONT, LOGO } from '../palette';

const BACK_PANEL_TOP = 96;

function nameplate(
  painter: CanvasPainter,
  name: string,
  y: number,
  width: number,
  height: number,
): void {
  const outline = roundedBox(around({ x: 0, y }, width, height), 8);
  plate(painter, outline, 'dark', 3);
  rivets(painter, outline, 8, 20);
  fillWithText(painter, name.toUpperCase(), around({ x: 0, y }, width - 36, height - 10), LOGO);
}

export function paintBackglass(painter: CanvasPainter, name: string, glassBottom: number): void {
  const { area } = painter;
  painter.box().fill('#180604');
  skyline(painter, { ...area, bottom: 14, height: BACK_PANEL_TOP - 14 });
  skyline(painter, { ...area, bottom: glassBottom, height: 290 });
  for (const side of [-1, 1])
    painter.at({ x: side * 232, y: glassBottom + 160 }, 0, () => {
      painter.context.scale(-side, 1);
      ladle(painter);
    });
  for (const x of [-240, 240]) paintGear(painter, { x, y: 540 }, 58, 'copper');
  nameplate(painter, name, 532, 470, 126);
}

export function paintSide(painter: CanvasPainter, name: string): void {
  const { area } = painter;
  basalt(painter, area, 34, ({ y }) => 0.45 - y / 240);
  for (const side of [-1, 1]) {
    const outline = points(side * 300, -70, side * 500, -70, side * 500, 95, side * 240, 95);
    plate(painter, outline, 'iron', 3);
    rivets(painter, outline, 10, 22);
    place(painter, { x: side * 395, y: 12 }, 1.1, 0, emblem);
  }
  hazard(painter, points(-500, -82, 500, -82), 22);
  nameplate(painter, name, 14, 400, 104);
}

export const CABINET_PRINT: CabinetPrint = {
  colours: { neon: FIRE, letters: ['#ffffff', '#ffd890', '#ff8a1e', '#f23c02'] },
  font: FONT,
  slogan: 'FILL THE CRUCIBLE',
  paintPattern: (painter) =>
    place(painter, ORIGIN, 0.01, 0, () => {
      basalt(painter, around(ORIGIN, 200), 16, ({ y }) => 0.5 - y / 260);
      hazard(painter, points(-100, -72, 100, -72), 12);
    }),
  paintEmblem: (painter) => place(painter, ORIGIN, 1 / EMBLEM_RADIUS, 0, emblem),
};
