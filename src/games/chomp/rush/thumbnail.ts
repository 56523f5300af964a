// A board's picture in the picker: its colours, its idea, and the hero leading a train along a trail.
import { around, CanvasPainter, faded } from '../../../render/modelling/canvas-painter';
import { ORIGIN, points, polar } from '../../../render/modelling/outlines';
import { itemAt } from '../../../sim/data';
import { TAU, type Point } from '../../../sim/math';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import { obstaclesAt } from '../rules/rush/obstacles';
import type { RushBoard } from '../rules/rush/plan';
import { routesOf } from '../rules/rush/routes';
import { HERO_COLOUR } from '../view/palette';
import { PELLET_COLOUR, THEME_COLOURS, hexHueAt } from '../view/rush/colours';

const INK = '#0a0620';
/** Pieces are drawn large, since the picture is small. `step` is in pellets. */
const TRAIN = { length: 5, step: 5 };
const TILT = -0.1;

function paintIdea(painter: CanvasPainter, board: RushBoard): void {
  const { markings, bumper, trim } = THEME_COLOURS[board.theme];
  if (board.tilt)
    for (let x = -10; x < 12; x += 4)
      for (const y of [-5, 0, 5])
        painter.line(points(x, y + 1, x + 1, y, x, y - 1)).stroke(faded(markings, 0.4), 0.45);
  for (const patch of board.ice)
    painter.circle(patch, patch.radius).fill(faded(markings, 0.3)).stroke('#d8f4ff', 0.14);
  for (const well of board.wells) {
    painter.glow(well, 7, markings, 0.7);
    for (let ring = 1; ring < 6; ring++) {
      const arm = Array.from({ length: 20 }, (_, step) =>
        polar(well, 1 + step * 0.3, (ring * TAU) / 5 - well.swirl * Math.log(1 + step * 0.3) * 1.4),
      );
      (well.swirl ? painter.line(arm) : painter.circle(well, ring)).stroke(markings, 0.14);
    }
    painter.circle(well, 1.2).fill('#000000').stroke('#ffffff', 0.12);
  }
  for (const { kind, x, y, arm, radius } of obstaclesAt(board, 200)) {
    if (kind === 'gate')
      painter
        .line(points(x - arm.x, y - arm.y, x + arm.x, y + arm.y))
        .stroke(INK, 1.1)
        .stroke(trim, 0.75);
    else
      painter.glow({ x, y }, 2.6, bumper).circle({ x, y }, radius).fill(bumper).stroke(trim, 0.3);
  }
}

function paintEye(painter: CanvasPainter, at: Point, radius: number): void {
  painter.circle(at, radius).fill('#ffffff').stroke(INK, 0.08);
  painter.circle(at, radius / 2).fill(INK);
}

function paintGhost(painter: CanvasPainter, colour: string): void {
  painter.glow(ORIGIN, 2, colour, 0.5).circle(ORIGIN, 0.9, 0, TAU / 2);
  for (let tatter = 0; tatter < 7; tatter++)
    painter.context.lineTo(-0.9 + 0.3 * tatter, tatter % 2 ? -0.65 : -1.05);
  painter.stroke(INK, 0.2).fill(colour);
  for (const x of [-0.35, 0.35]) paintEye(painter, { x, y: 0.1 }, 0.3);
}

function paintHero(painter: CanvasPainter): void {
  painter.glow(ORIGIN, 3.2, HERO_COLOUR, 0.6);
  painter.polygon(points(-0.5, 1.1, 0, 2.1, 0.5, 1.1)).fill('#ffc21e');
  painter.circle(ORIGIN, 1.4).stroke(INK, 0.25).fill(HERO_COLOUR);
  painter.circle({ x: 0, y: -0.15 }, 1, TAU / 2, TAU).fill('#38020c');
  for (const x of [-0.6, 0, 0.6])
    painter.polygon(points(x - 0.28, -0.15, x, -0.6, x + 0.28, -0.15)).fill('#ffffff');
  for (const x of [-0.5, 0.5]) paintEye(painter, { x, y: 0.5 }, 0.42);
}

function paintPieces(painter: CanvasPainter, board: RushBoard): void {
  const trails = routesOf(board).map((zone) => itemAt(zone, 0));
  const left = itemAt(trails, 0);
  const head = Math.min(TRAIN.length * TRAIN.step + 1, left.pellets.length - 1);
  for (const pellet of [
    ...left.pellets.slice(head),
    ...trails.slice(1).flatMap(({ pellets }) => pellets),
  ])
    painter.circle(pellet, 0.2).fill(PELLET_COLOUR);
  for (let place = TRAIN.length - 1; place >= 0; place--) {
    const at = left.pellets[head - 1 - (place + 1) * TRAIN.step];
    const colour = hexHueAt(place / (TRAIN.length - 1));
    if (at) painter.at(at, 0, () => paintGhost(painter, colour));
  }
  const hero = left.pellets[head];
  if (hero) painter.at(hero, 0, () => paintHero(painter));
}

export function paintThumbnail(
  board: RushBoard,
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
): void {
  const { floor, sides, ends, hull } = THEME_COLOURS[board.theme];
  const area = around(ORIGIN, FIELD.width * 1.08, FIELD.height * 1.08);
  const painter = new CanvasPainter(area, width / area.width);
  const [x, y] = [HALF_WIDTH, HALF_HEIGHT];
  painter.box().fill(hull);
  painter.at(ORIGIN, board.tilt ? TILT : 0, () => {
    painter
      .box(around(ORIGIN, FIELD.width, FIELD.height))
      .fill(painter.linear({ x: -x, y }, { x, y: -y }, ...floor))
      .inside(() => paintIdea(painter, board));
    for (const side of [-1, 1]) {
      painter.line(points(-x, side * y, x, side * y)).stroke(ends, 0.3);
      painter.line(points(side * x, -y, side * x, y)).stroke(sides, 0.3);
    }
    paintPieces(painter, board);
  });
  context.drawImage(painter.context.canvas, 0, 0, width, height);
}
