// The print on the plastics and the apron.
import { itemAt } from '../../../../sim/data';
import { around, type Area, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { boundsOf, star } from '../../../../render/modelling/outlines';
import { buildBareApron } from '../../view/cabinet/apron';
import { fillWithText } from '../../view/lettering';
import type { SceneBuilder } from '../../view/scene-builder';
import type { Plastic, Theme } from '../theme';
import { balloons, beachBall, boat, gull, iceCream, lighthouse } from './art/motifs';
import { awning, waves } from './art/patterns';
import { Pen, rectangle, through } from './art/pen';
import { CREAM, DEEP, GOLD, INK, MINT, RED, SIGN, TEAL, WHITE } from './palette';

const PICTURES = [boat, beachBall, gull, balloons, iceCream];
/** The cabinet's arch is striped like a big top, from this point out and from this height up. */
const BIG_TOP = { x: 0, y: 640, from: 690 };

export function paintPlastic(painter: CanvasPainter, plastic: Plastic): void {
  const { outline, holes = [], use, spaces } = plastic;
  const pen = new Pen(painter);
  const bounds = boundsOf(outline);
  // Wider than the sheet, or its cut edge would show the blank canvas.
  pen.line(outline, 2, WHITE).inside(outline, () => {
    if (use === 'apron') return paintApron(pen, plastic);
    if (use === 'slingshot') {
      for (const space of spaces) {
        pen.rays(space, 400, 18, [TEAL, MINT], 0.2);
        const side = Math.sign(space.x);
        pen.stamp(
          side < 0 ? lighthouse : iceCream,
          space,
          space.radius / 22,
          space.radius / 19,
          -0.15 * side,
        );
      }
    } else paintCover(pen, plastic, bounds);
    const trim = use === 'cover' && bounds.width < 400 ? (bounds.left < 0 ? GOLD : RED) : RED;
    for (const edge of [outline, ...holes]) pen.band(edge, 8.4, trim).band(edge, 2.2, WHITE);
  });
}

function paintCover(pen: Pen, { colour, spaces }: Plastic, bounds: Area): void {
  const { left, bottom, width, height } = bounds;
  const isIsland = width < 400;
  if (isIsland && left < 0) {
    pen.flood(DEEP);
    for (let row = 0, y = bottom + height; y > bottom - 22; row++, y -= 22)
      waves(pen, y, 28, (row % 2) / 2, row % 2 ? TEAL : (colour ?? MINT), WHITE);
  } else if (isIsland) {
    pen.flood(GOLD).halftone(bounds, 4.5, colour ?? RED, (_, y) => (0.55 * (y - bottom)) / height);
  } else {
    pen.flood(TEAL);
    for (const x of [-300, 200])
      pen.halftone(
        { left: x, bottom: 140, width: 100, height: 360 },
        4.5,
        DEEP,
        (_, y) => (520 - y) / 700,
      );
    const top = rectangle(0, BIG_TOP.from + 200, 700, 400);
    pen.inside(top, () => pen.rays(BIG_TOP, 600, 100, [RED, WHITE], 1)).band(top, 5, GOLD);
  }
  for (const [index, space] of spaces.entries())
    if (isIsland || space.y < BIG_TOP.from)
      pen.stamp(
        itemAt(PICTURES, (index + Number(left > 0)) % PICTURES.length),
        space,
        space.radius / 24,
        space.radius / 20,
      );
}

function paintApron(pen: Pen, { outline, spaces }: Plastic): void {
  const lip = outline.slice(2);
  pen
    .flood(CREAM)
    .halftone(boundsOf(outline), 3.6, '#c88c40', (x, y) => (0.5 * Math.abs(x) - y) / 330);
  for (let side = 1; side < lip.length; side++)
    awning(pen, itemAt(lip, side - 1), itemAt(lip, side), 21);
  pen.band(through(lip), 12, TEAL);
  for (const space of spaces) {
    if (space.y > 100) pen.stamp(beachBall, { x: space.x, y: space.y - 8 }, 0.75);
    else pen.ink(star({ x: space.x * 1.15, y: space.y + 4 }, 10, 4.2, 5), TEAL);
  }
}

export function buildApron(builder: SceneBuilder, theme: Theme): void {
  const { prints } = builder;
  const pen = new Pen(prints);
  for (const { x, title, detail } of buildBareApron(builder, theme)) {
    const at = { x: x + 6 * Math.sign(x), y: 80 };
    pen
      .ink(rectangle(at.x, at.y, 76, 30, 3), '#fffaf0')
      .line(rectangle(at.x, at.y, 72.5, 26.5, 2), 0.5, RED);
    fillWithText(prints, title, around({ ...at, y: 86 }, 66, 15), { colour: RED, stretch: 1.2 });
    fillWithText(prints, detail, around({ ...at, y: 74 }, 66, 11), { colour: INK, stretch: 1.2 });
  }
  prints.text('AFTERGLOW', { x: 0, y: 9 }, 8, { ...SIGN, colour: RED, outlines: [] });
}
