// A sandbox's paint: squared paper and rulers above the floor, and the two formulas below it.
import type { Point } from '../../../../sim/math';
import { around, faded, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { ORIGIN, points } from '../../../../render/modelling/outlines';
import { BALL_RADIUS, SANDBOX_BOX, SIDES } from '../../rules/table/cabinet';
import { INNER_HALF_WIDTH } from '../dimensions';
import { fillWithText } from '../lettering';
import { astroTheme } from '../../themes/astro/look';
import type { Theme } from '../../themes/theme';

const PAPER = ['#0c2c62', '#123e84'] as const;
const GROUND = '#071a3e';
const CHALK = '#dcecff';
export const AMBER = '#ffc24a';
/** In millimetres, between fine lines and between bold ones. */
const GRID = { fine: 10, bold: 50 };
/** How far from the middle the rulers' edges are. */
export const RULER_X = SANDBOX_BOX.side - 12;

/** Lines run through `origin`. */
function paintGrid(painter: CanvasPainter, origin: Point, fine: number, bold: number): void {
  const { left, bottom, width, height } = painter.area;
  const rule = (offset: number, line: Point[]): void => {
    const isBold = offset % bold === 0;
    painter.line(line).stroke(faded(CHALK, isBold ? 0.3 : 0.1), fine * (isBold ? 0.08 : 0.06));
  };
  const first = (from: number): number => Math.ceil(from / fine) * fine;
  for (let x = first(left - origin.x); origin.x + x < left + width; x += fine)
    rule(x, points(origin.x + x, bottom, origin.x + x, bottom + height));
  for (let y = first(bottom - origin.y); origin.y + y < bottom + height; y += fine)
    rule(y, points(left, origin.y + y, left + width, origin.y + y));
}

function paintRulers(painter: CanvasPainter, floor: number): void {
  painter.line(points(-RULER_X, floor, RULER_X, floor)).stroke(AMBER, 1.1, [7, 4]);
  for (const side of SIDES) {
    const edge = side * RULER_X;
    for (let height = 0; floor + height < SANDBOX_BOX.top - BALL_RADIUS; height += GRID.fine) {
      const [y, isBold] = [floor + height, height % GRID.bold === 0];
      const colour = height === 0 ? AMBER : CHALK;
      painter.line(points(edge, y, edge - side * (isBold ? 17 : 8), y));
      painter.stroke(colour, isBold ? 1.6 : 1);
      if (!isBold) continue;
      const words = height === 0 ? '0 m' : (height / 1000).toFixed(2);
      const x = edge - side * (22 + 8 * painter.textWidth(words));
      painter.text(words, { x, y }, 16, { colour, outlines: [[PAPER[0], 0.35]] });
    }
  }
}

/** The display font has no fractions or powers, so these are set in the system's. */
function formula(painter: CanvasPainter, words: string, at: Point, size: number): void {
  const { context } = painter;
  painter.at(at, 0, () => {
    context.scale(1, -1);
    Object.assign(context, { fillStyle: CHALK, textAlign: 'center', textBaseline: 'middle' });
    context.font = `italic ${size}px Georgia, 'Times New Roman', serif`;
    context.fillText(words, 0, 0);
  });
}

/** Each hop has `share` of the last one's height, and lasts the root of that. */
function paintHops(painter: CanvasPainter, foot: Point, width: number, height: number): void {
  const share = 0.64;
  const pace = Math.sqrt(share);
  const path: Point[] = [];
  for (let hop = 0, x = foot.x, half = width / 6.6, top = height; hop < 5; hop++) {
    const from = hop === 0 ? 0 : -1;
    for (let step = from * 12; step <= 12; step++)
      path.push({ x: x + (step / 12) * half, y: foot.y + top * (1 - (step / 12) ** 2) });
    [x, half, top] = [x + half * (1 + pace), half * pace, top * share];
  }
  painter.line(path).stroke(AMBER, height / 50, [height / 16, height / 26]);
  painter.line(points(foot.x - 20, foot.y, foot.x + width + 20, foot.y)).stroke(CHALK, height / 60);
  painter.circle({ x: foot.x, y: foot.y + height }, height / 12).fill(CHALK);
}

function paintGround(painter: CanvasPainter, surface: number): void {
  painter.box({ ...painter.area, height: surface }).fill(GROUND);
  const hatched = { ...painter.area, bottom: surface - 38, height: 38 };
  painter.box(hatched).inside(() => {
    for (let x = -INNER_HALF_WIDTH; x < INNER_HALF_WIDTH + 40; x += 12)
      painter.line(points(x, surface, x - 38, surface - 38)).stroke(faded(CHALK, 0.35), 1);
  });
  const top = hatched.bottom - 12;
  const cards = [
    [-136, 'FALL', 'd = ½ g t²'],
    [136, 'REBOUND', 'h′ = e² h'],
  ] as const;
  for (const [x, title, words] of top > 90 ? cards : []) {
    painter.box(around({ x, y: top - 34 }, 256, 68), 4).stroke(faded(CHALK, 0.5), 1.2);
    painter.text(title, { x, y: top - 14 }, 12, { colour: AMBER });
    formula(painter, words, { x, y: top - 44 }, 31);
  }
  if (top > 300) paintHops(painter, { x: -200, y: 90 }, 420, top - 210);
}

export function paintSandbox(painter: CanvasPainter, floor: number): void {
  painter.box().fill(painter.linear({ x: 0, y: floor }, { x: 0, y: SANDBOX_BOX.top }, ...PAPER));
  paintGrid(painter, { x: 0, y: floor }, GRID.fine, GRID.bold);
  paintGround(painter, floor - BALL_RADIUS);
  paintRulers(painter, floor);
}

/** The usual room and hardware, with a drawing office's colours. */
export function blueprintTheme(): Theme {
  const usual = astroTheme();
  const { palette, finishes } = usual.materials;
  const paper = (painter: CanvasPainter): void => {
    painter.box().fill(PAPER[0]);
    paintGrid(painter, ORIGIN, 20, 100);
  };
  return {
    ...usual,
    materials: {
      light: { key: '#8c8c8c', room: '#ffffff', bulb: '#ffffff' },
      palette: { ...palette, left: '#4a9cff', right: '#4a9cff', action: AMBER },
      finishes: { ...finishes, rubber: { colour: '#ff7a3c', roughness: 0.6, glow: 0.15 } },
      hues: usual.materials.hues,
    },
    paintBackglass(painter, name, glassBottom) {
      paper(painter);
      painter.box({ ...painter.area, height: glassBottom }).fill(GROUND);
      fillWithText(painter, name.toUpperCase(), around({ x: 0, y: 540 }, 470, 110), {
        colour: CHALK,
      });
      paintHops(painter, { x: -200, y: glassBottom + 40 }, 410, 160);
    },
    paintSide(painter, name) {
      paper(painter);
      fillWithText(painter, name.toUpperCase(), around(ORIGIN, 430, 100), { colour: CHALK });
    },
  };
}
