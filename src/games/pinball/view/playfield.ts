// The playfield's paint. Inserts and shadows are added on top by the parts that own them.
import { TAU, type Point } from '../../../sim/math';
import { beside, mirrored, ORIGIN, points, polar } from '../../../render/modelling/outlines';
import { around, faded, type Sheet } from '../../../render/modelling/canvas-painter';
import * as layout from '../rules/table/layout';
import { corner, pointsOf } from '../rules/table/outline';
import { INK, CYAN, ORANGE, PALE, PINK, sideColour, VIOLET, WARM_WHITE, YELLOW } from './palette';
import type { Workshop } from './scene-builder';

export const MEDALLION = { x: 0, y: 386, radius: 88, lampRadius: 73 } as const;

export function paintPlayfield(shop: Workshop): void {
  const { playfield: sheet, art, lighting } = shop;
  sheet.image(art.nebula).box().fill('#07052a77');
  art.stars(sheet, 1100);
  sheet.box().fill(sheet.linear({ x: 0, y: 60 }, { x: 0, y: 340 }, '#06072aee', '#06072a00'));
  paintRays(sheet);
  for (const side of layout.SIDES) {
    paintStripes(sheet, side);
    paintOutlane(sheet, side);
  }
  paintOrbit(sheet);
  paintBumperField(sheet);
  paintMedallion(shop);
  art.logo(sheet, 'ASTRO', { x: 0, y: 268 }, 44, 1.12);
  sheet.text('P I N B A L L', { x: 0, y: 232 }, 14, {
    colour: ['#ffffff', YELLOW],
    outlines: [[INK, 0.45]],
    slant: 0.22,
    stretch: 1.2,
  });
  lighting.pool({ x: 0, y: 130 }, { colour: WARM_WHITE, radius: 190, strength: 1.1 });
  lighting.pool({ x: 0, y: 262 }, { colour: '#ffffff', radius: 150, strength: 1.3 });
  lighting.pool(MEDALLION, { colour: WARM_WHITE, radius: 110, strength: 1.8 });
  lighting.pool({ x: 0, y: 930 }, { colour: '#a898ff', radius: 150, strength: 2.2 });
}

function paintRays(sheet: Sheet): void {
  const fade = sheet.radial(MEDALLION, 270, '#6f9cff55', '#6f9cff2a', '#6f9cff00');
  for (let angle = 0; angle < TAU; angle += TAU / 36) {
    sheet
      .polygon([MEDALLION, polar(MEDALLION, 300, angle), polar(MEDALLION, 300, angle + 0.06)])
      .fill(fade);
  }
}

function paintStripes(sheet: Sheet, side: number): void {
  const corners = [corner(14, 30), corner(20, 110, 160), corner(92, 200, 160), corner(134, 330)];
  const course = pointsOf({ corners, closed: false }, 5);
  for (const [index, colour] of [PINK, ORANGE, YELLOW].entries()) {
    sheet
      .line(mirrored(beside(course, index * 8), side))
      .stroke(INK, 8.5)
      .stroke(colour, 5);
  }
}

function paintOutlane(sheet: Sheet, side: number): void {
  const lane = mirrored(points(202, 372, 202, 222, 84, 136, 60, 0, 245, 0, 245, 372), side);
  sheet.polygon(lane).fill('#0b0d33');
  sheet.inside(() => {
    for (let y = -110; y < 130; y += 19)
      sheet.line(mirrored(points(50, y, 250, y + 125), side)).stroke('#252e88', 7);
  });
  const lettering = { colour: '#9fe6ff', angle: (-side * TAU) / 4 };
  sheet.text('THE VOID', { x: side * layout.OUTLANE_X, y: 312 }, 11.5, lettering);
}

/** A dashed flight path around the arch, and arrows up the plunger lane. */
function paintOrbit(sheet: Sheet): void {
  const centre = { x: 0, y: 700 };
  sheet.circle(centre, 260, -0.1, Math.PI + 0.1).stroke('#070a30bb', 46);
  sheet.stroke(faded(CYAN, 0.8), 2, [12, 9]);
  sheet.box({ left: layout.PLUNGER.laneWallX, bottom: 0, width: 40, height: 720 }).fill('#11143a');
  for (let y = 540; y < 840; y += 34) chevron(sheet, { x: 220, y }, sideColour(1));
}

function paintBumperField(sheet: Sheet): void {
  const centre = { x: 0, y: 766 };
  sheet.glow(centre, 260, INK).glow(centre, 130, VIOLET, 0.3);
  for (let radius = 22; radius < 170; radius += 18)
    sheet.circle(centre, radius).stroke('#8f7cff44', 1.6);
  for (let y = 585; y < 690; y += 22) chevron(sheet, { x: 78, y }, ORANGE);
}

export function chevron(sheet: Sheet, at: Point, colour: string, size = 9): void {
  sheet.at(at, 0, () =>
    sheet.line(points(-size, 0, 0, size * 1.1, size, 0)).stroke(colour, size / 3),
  );
}

function paintMedallion({ playfield: sheet, art }: Workshop): void {
  const { radius, lampRadius } = MEDALLION;
  const window = 57;
  sheet.circle(MEDALLION, radius).fill('#080a2c').stroke(INK, 7).stroke(PALE, 1.8);
  sheet.circle(MEDALLION, lampRadius).stroke('#1b2a80', 22);
  const tick = (TAU * (radius + 7)) / 120;
  sheet
    .circle(MEDALLION, radius + 7)
    .stroke(CYAN, 3, [tick, tick])
    .stroke(YELLOW, 7, [tick, 11 * tick]);
  sheet.circle(MEDALLION, window).inside(() => {
    sheet.image(art.nebula, around(MEDALLION, 200, 300)).glow(MEDALLION, 72, '#ff7a30', 0.8);
    art.stars(sheet, 50, around(MEDALLION, 2 * window));
  });
  sheet.circle(MEDALLION, window).stroke(INK, 4.5).stroke(YELLOW, 1.4);
  sheet.at(MEDALLION, 0, () => art.ringedPlanet(sheet, ORIGIN, 36));
}
