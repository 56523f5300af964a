// What every venue's court has: the two teams' paint, its lines, and the light on it.
import { around, CanvasPainter, faded } from '../../../../render/modelling/canvas-painter';
import { ORIGIN, points } from '../../../../render/modelling/outlines';
import { TAU, type Point } from '../../../../sim/math';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';
import type { Match } from '../../rules/tournament/plan';
import type { MatchBuilder } from './builder';
import { championOf, mixed, teamsOf, type Team } from './teams';

export const COURT = around(ORIGIN, FIELD.width, FIELD.height);
const END_ZONE = 1.5;
const SIDE_BAND = 0.7;
const SHADE = '#0a0c2860';
const DIAMOND = 1.4;

export function floorPainter({ quality }: MatchBuilder): CanvasPainter {
  return new CanvasPainter(around(ORIGIN, 32, 20), 64, quality.anisotropy);
}

/** Painted apart and laid on faintly, so that its layers do not show through each other. */
function stencilCrest(painter: CanvasPainter, { paintCrest }: Team, centre: Point): void {
  const crest = new CanvasPainter(around(ORIGIN, 4.8), 64);
  paintCrest(crest, ORIGIN, 2);
  painter.at(centre, 0, () => {
    painter.context.globalAlpha = 0.2;
    painter.context.scale(1, -1);
    painter.image(crest.context.canvas, crest.area);
  });
}

/** `tint` is how much of each half its team's colour covers. The marks of play must outshine it all. */
export function paintCourt(painter: CanvasPainter, match: Match, line: string, tint: number): void {
  for (const team of teamsOf(match)) {
    const { sign, name, light } = team;
    const across = (x: number): Point => ({ x: sign * x, y: 0 });
    const wash = [0.6, 0.85, 1.6].map((share) => faded(light, tint * share));
    painter
      .box(around(across(HALF_WIDTH / 2), HALF_WIDTH, FIELD.height))
      .fill(painter.linear(ORIGIN, across(HALF_WIDTH), ...wash));
    for (const side of [-1, 1]) {
      const lane = {
        ...across((HALF_WIDTH - END_ZONE) / 2),
        y: side * (HALF_HEIGHT - SIDE_BAND / 2),
      };
      painter
        .box(around(lane, HALF_WIDTH - END_ZONE, SIDE_BAND))
        .fill(faded(light, 0.6))
        .fill(SHADE);
    }
    const end = across(HALF_WIDTH - END_ZONE / 2);
    painter
      .box(around(end, END_ZONE, FIELD.height))
      .fill(faded(light, 0.6))
      .fill(SHADE);
    painter.stroke(faded(line, 0.6), 0.06);
    const size = Math.min(0.95, 9 / painter.textWidth(name));
    painter.text(name, end, size, { colour: faded(line, 0.55), angle: -TAU / 4 });
    painter.box(around(across(0.17), 0.18, FIELD.height)).fill(faded(light, 0.8));
    // No circles, which would pass for the marks of where balls will land.
    const arrow = points(0, -DIAMOND, sign * DIAMOND, 0, 0, DIAMOND);
    painter.line(arrow).fill(faded(light, 0.4)).stroke(faded(line, 0.7), 0.07);
    for (const step of [1, 2]) {
      const x = sign * 0.45 * step;
      painter.line(
        arrow.map((corner) => ({ x: corner.x * 0.8 + x + sign * 0.35, y: corner.y * 0.8 })),
      );
      painter.stroke(faded(light, 0.5 / step), 0.14);
    }
    stencilCrest(painter, team, across(5.2));
  }
  painter.line(points(0, -HALF_HEIGHT, 0, HALF_HEIGHT)).stroke(line, 0.16);
  painter.box(around(ORIGIN, FIELD.width - 0.3, FIELD.height - 0.3)).stroke(line, 0.08);
  // The walls' own shadow.
  painter.blurred('#000010', 0.7, () => painter.box(COURT).stroke('#05081a', 0.16));
}

/** For a champion the house lights are down, and the court is ringed in the teams' colours. */
export function lightCourt({ lighting }: MatchBuilder, match: Match, colour: string): void {
  const isFinal = championOf(match) !== undefined;
  lighting.pool(ORIGIN, { colour, radius: isFinal ? 15 : 30, strength: isFinal ? 0.62 : 0.5 });
  for (const { sign, light } of teamsOf(match)) {
    for (const y of [-3.4, 3.2]) {
      lighting.pool({ x: sign * 2.9, y }, { colour, radius: 7.5, strength: 0.55 });
      lighting.pool(
        { x: sign * 8.3, y: y * 1.1 },
        { colour, radius: 7, strength: isFinal ? 1.1 : 0.92 },
      );
    }
    // Paler than the kit, so that a red ball still stands out against a red crowd.
    const wash = mixed(light, '#8c9cff', 0.4);
    const lamp = lighting.lamp((moment) => (isFinal ? 0.8 + 0.4 * moment.pulse(0.2) : 0.4));
    for (const at of points(sign * 6, 10, sign * 14, 3))
      lighting.pool(at, { colour: wash, radius: 8.5, strength: 0.75, lamp });
  }
}
