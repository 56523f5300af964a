// The playfield's paint. Inserts are added on top by the parts that own them.
import { TAU, type Point } from '../../../sim/math';
import { beside, mirrored, ORIGIN, points, polar } from '../../../render/modelling/outlines';
import { around, faded, type CanvasPainter } from '../../../render/modelling/canvas-painter';
import * as layout from '../rules/table/layout';
import { corner, pointsOf } from '../rules/table/outline';
import { INK, CYAN, ORANGE, PALE, PINK, sideColour, VIOLET, YELLOW } from './palette';
import type { SceneBuilder } from './scene-builder';

export const MEDALLION = { x: 0, y: 386, radius: 88, lampRadius: 73 } as const;

export function paintPlayfield(builder: SceneBuilder): void {
  const { playfield: painter, art } = builder;
  painter.image(art.nebula).box().fill('#0e2c48a0');
  art.stars(painter, 1100);
  painter.box().fill(painter.linear({ x: 0, y: 60 }, { x: 0, y: 340 }, '#1c4462ee', '#1c446200'));
  paintRays(painter);
  for (const side of layout.SIDES) {
    paintStripes(painter, side);
    paintOutlane(painter, side);
  }
  paintOrbit(painter);
  paintBumperField(painter);
  paintMedallion(builder);
  // Tone on tone: this is where the ball most needs to be seen.
  painter.text('ASTRO', { x: 0, y: 268 }, 42, {
    colour: ['#7aa6c4', '#2c6aa0', '#123c70', '#b08a48', '#9a5418'],
    outlines: [
      [INK, 0.4],
      ['#8a2458', 0.3],
      [INK, 0.17],
    ],
    slant: 0.22,
    stretch: 1.12,
  });
}

function paintRays(painter: CanvasPainter): void {
  const fade = painter.radial(MEDALLION, 270, '#6f9cff55', '#6f9cff2a', '#6f9cff00');
  for (let angle = 0; angle < TAU; angle += TAU / 36) {
    painter
      .polygon([MEDALLION, polar(MEDALLION, 300, angle), polar(MEDALLION, 300, angle + 0.06)])
      .fill(fade);
  }
}

function paintStripes(painter: CanvasPainter, side: number): void {
  const corners = [corner(14, 30), corner(20, 110, 160), corner(92, 200, 160), corner(134, 330)];
  const course = pointsOf({ corners, closed: false }, 5);
  for (const [index, colour] of [PINK, ORANGE, YELLOW].entries()) {
    painter
      .line(mirrored(beside(course, index * 8), side))
      .stroke(INK, 8.5)
      .stroke(colour, 5);
  }
}

function paintOutlane(painter: CanvasPainter, side: number): void {
  const lane = mirrored(points(202, 372, 202, 222, 84, 136, 60, 0, 245, 0, 245, 372), side);
  painter.polygon(lane).fill('#4a4c80');
  painter.inside(() => {
    for (let y = -110; y < 130; y += 19)
      painter.line(mirrored(points(50, y, 250, y + 125), side)).stroke('#282c60', 7);
  });
  const lettering = { colour: '#9fe6ff', angle: (-side * TAU) / 4 };
  painter.text('THE VOID', { x: side * layout.OUTLANE_X, y: 312 }, 11.5, lettering);
}

/** A dashed flight path around the arch, and arrows up the plunger lane. */
function paintOrbit(painter: CanvasPainter): void {
  const centre = { x: 0, y: 700 };
  painter.circle(centre, 260, -0.1, Math.PI + 0.1).stroke('#4c5c9c', 46);
  painter.stroke(faded(CYAN, 0.8), 2, [12, 9]);
  painter
    .box({ left: layout.PLUNGER.laneWallX, bottom: 0, width: 40, height: 720 })
    .fill('#7a5c3a');
  for (let y = 540; y < 840; y += 34) chevron(painter, { x: 220, y }, sideColour(1));
}

function paintBumperField(painter: CanvasPainter): void {
  const centre = { x: 0, y: 766 };
  painter.glow(centre, 260, '#4a5a84').glow(centre, 130, VIOLET, 0.3);
  for (let radius = 22; radius < 170; radius += 18)
    painter.circle(centre, radius).stroke('#8f7cff44', 1.6);
  for (let y = 585; y < 690; y += 22) chevron(painter, { x: 78, y }, ORANGE);
}

export function chevron(painter: CanvasPainter, at: Point, colour: string, size = 9): void {
  painter.at(at, 0, () =>
    painter.line(points(-size, 0, 0, size * 1.1, size, 0)).stroke(colour, size / 3),
  );
}

function paintMedallion({ playfield: painter, art }: SceneBuilder): void {
  const { radius, lampRadius } = MEDALLION;
  const window = 57;
  painter.circle(MEDALLION, radius).fill('#080a2c').stroke(INK, 7).stroke(PALE, 1.8);
  painter.circle(MEDALLION, lampRadius).stroke('#1b2a80', 22);
  const tick = (TAU * (radius + 7)) / 120;
  painter
    .circle(MEDALLION, radius + 7)
    .stroke(CYAN, 3, [tick, tick])
    .stroke(YELLOW, 7, [tick, 11 * tick]);
  painter.circle(MEDALLION, window).inside(() => {
    painter.image(art.nebula, around(MEDALLION, 200, 300)).glow(MEDALLION, 72, '#ff7a30', 0.8);
    art.stars(painter, 50, around(MEDALLION, 2 * window));
  });
  painter.circle(MEDALLION, window).stroke(INK, 4.5).stroke(YELLOW, 1.4);
  painter.at(MEDALLION, 0, () => art.ringedPlanet(painter, ORIGIN, 36));
}
