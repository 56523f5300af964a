// The backglass, lit from behind, the panel below it, and the stencil on the cabinet's sides.
import { PlaneGeometry } from 'three';
import { around, CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { ORIGIN, star } from '../../../../../render/modelling/outlines';
import { upright } from '../../../../../render/modelling/solids';
import { SIDES } from '../../../rules/table/cabinet';
import { BACK_Y, BACKBOX_TOP, INNER_HALF_WIDTH } from '../../../view/dimensions';
import type { SceneBuilder } from '../../../view/scene-builder';
import type { Theme } from '../../theme';
import { balloons, bigWheel, cloud, coaster, firework, gull, sun, tent } from '../art/motifs';
import { awning, bunting, waves } from '../art/patterns';
import { Pen, rectangle } from '../art/pen';
import { paintRibbon } from '../art/ribbon';
import { CREAM, DEEP, FONT, GOLD, INK, MINT, RED, SEA, SIGN, TEAL, WHITE } from '../palette';

export const GLASS = { halfWidth: INNER_HALF_WIDTH, bottom: 88 };
/** The windows for the score reels, one on each side. */
export const WINDOW = { x: 174, y: 152, width: 216, height: 56 };
/** The name is the highest thing that the player's camera shows. */
export const NAME = { y: 226, top: 280 };
const PIER = 300;

export function buildBackglass(builder: SceneBuilder, theme: Theme): void {
  const area = around({ x: 0, y: BACKBOX_TOP / 2 }, 2 * GLASS.halfWidth, BACKBOX_TOP);
  const painter = new CanvasPainter(area, 1.6, builder.quality.anisotropy);
  theme.paintBackglass(painter, builder.table.file.name, GLASS.bottom);
  const sheet = upright(new PlaneGeometry(area.width, area.height));
  const lit = { colour: '#fff0dc', shade: 0.4, roughness: 0.8, glow: 2.3 };
  builder.addMesh(new MeshBatch().add(sheet, lit, { x: 0, y: BACK_Y }, BACKBOX_TOP / 2), painter);
}

export function paintBackglass(painter: CanvasPainter, name: string, glassBottom: number): void {
  const pen = new Pen(painter);
  painter.font = FONT;
  const dawn = { x: 0, y: WINDOW.y };
  pen.rays(dawn, 700, 64, [CREAM, GOLD], 0.3);
  pen.halftone(
    { left: -300, bottom: 170, width: 600, height: PIER - 170 },
    5.5,
    RED,
    (x, y) => (Math.hypot(0.6 * x, y - dawn.y) - 70) / 230,
  );
  paintFairAtNight(pen);
  for (const side of SIDES) pen.stamp(gull, { x: side * 270, y: 252 }, side, 1.1);
  pen.stamp(coaster, { x: -262, y: 182 }, 0.75).stamp(tent(TEAL), { x: 270, y: 182 }, 1.15);
  waves(pen, 172, 36, 0, MINT, WHITE);
  paintRibbon(pen, name.toUpperCase(), { x: 0, y: NAME.y + 2 }, 48, 410);
  pen.stamp(sun, { x: 0, y: WINDOW.y + 10 }, 1);
  waves(pen, 112, 36, 0.5, TEAL, WHITE);
  waves(pen, 92, 36, 0, DEEP, MINT);
  for (const side of SIDES) {
    const { x, y, width, height } = WINDOW;
    pen.ink(rectangle(side * x, y, width + 16, height + 14, 9), RED, 2);
    pen
      .band(rectangle(side * x, y, width + 3, height + 3, 4), 2.4, WHITE)
      .fill(rectangle(side * x, y, width, height, 3), INK);
  }
  pen.blended('multiply', () =>
    pen.flood(painter.radial({ x: 0, y: 290 }, 440, '#ffffff', '#fff4e4', '#c09c78')),
  );

  pen.fill(rectangle(0, glassBottom / 2, 700, glassBottom), DEEP);
  painter.text('STEP RIGHT UP', { x: 0, y: 37 }, 16, { ...SIGN, colour: CREAM });
  for (const side of SIDES)
    for (const x of [106, 128, 150])
      pen.ink(star({ x: side * x, y: 37 }, 9 - x / 40, 3.8 - x / 95, 5), WHITE, 0.3);
  for (let swag = -3.5; swag < 3; swag++)
    bunting(
      pen,
      { x: 85 * swag, y: glassBottom - 10 },
      { x: 85 * (swag + 1), y: glassBottom - 10 },
      14,
      17,
    );
  pen.fill(
    rectangle(0, glassBottom / 2, 700, glassBottom),
    painter.linear(ORIGIN, { x: 0, y: glassBottom }, '#00000020', '#00000080'),
  );
}

/** Above the name, where only the title and the showcase look. */
function paintFairAtNight(pen: Pen): void {
  const sky = rectangle(0, PIER + 200, 700, 400);
  pen
    .fill(sky, DEEP)
    .halftone(
      { left: -300, bottom: PIER, width: 600, height: 190 },
      8,
      TEAL,
      (_, y) => (PIER + 200 - y) / 330,
    );
  for (let step = 0; step < 60; step++) {
    const at = { x: 580 * ((step * 0.755) % 1) - 290, y: 400 + 190 * ((step * 0.57) % 1) };
    pen.fill(star(at, step % 3 ? 4 : 7, step % 3 ? 1.7 : 3, 5), step % 2 ? GOLD : WHITE);
  }
  pen
    .stamp(firework(GOLD), { x: -212, y: 518 }, 2.4)
    .stamp(firework(RED), { x: 226, y: 528 }, 2)
    .stamp(firework(MINT), { x: -140, y: 560 }, 1.1);
  pen.stamp(cloud, { x: 150, y: 470 }, 1.5).stamp(balloons, { x: 262, y: 452 }, 1.3);
  pen.stamp(coaster, { x: -198, y: PIER }, 1.9).stamp(bigWheel, { x: 0, y: PIER + 150 }, 2.9);
  pen.stamp(tent(TEAL), { x: 256, y: PIER }, 2).stamp(tent(RED), { x: 170, y: PIER }, 2.9);
  awning(pen, { x: 300, y: PIER - 4 }, { x: -300, y: PIER - 4 }, 16);
  pen.ink(rectangle(0, PIER + 6, 700, 14), GOLD, 1.6);
}

export function paintSide(painter: CanvasPainter, name: string): void {
  const pen = new Pen(painter);
  painter.font = FONT;
  pen.rays({ x: 0, y: -70 }, 600, 48, [CREAM, GOLD], 1);
  for (const side of SIDES) pen.stamp(sun, { x: side * 390, y: 10 }, 1.3);
  for (const [row, water] of [MINT, TEAL, SEA].entries())
    pen.stamp(() => waves(pen, -30 - 13 * row, 30, row / 2, water, WHITE), ORIGIN, 1.6);
  paintRibbon(pen, name.toUpperCase(), { x: 0, y: 26 }, 54, 440);
}
