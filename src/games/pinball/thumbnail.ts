// A table's plan, for the picker. It is drawn in the file's own millimetres.
import { DEGREE, type Point } from '../../sim/math';
import { BUTTON_RADIUS } from './rules/parts/button';
import { laneOf } from './rules/parts/captive';
import { tipOf } from './rules/parts/diverter';
import { BAT, sideOf } from './rules/parts/flipper';
import { controlsOf } from './rules/parts/ramp';
import { SAUCER_RADIUS } from './rules/parts/saucer';
import { BALL_RADIUS, cabinetOf, HALF_WIDTH, LENGTH } from './rules/table/cabinet';
import { lineOf, pointOf } from './rules/table/fields';
import { outlineOf, pointsOf } from './rules/table/outline';
import { smoothPath } from './rules/table/ramp-path';
import { readTable } from './rules/table/read';
import type { Kind, Part, Sandbox, TableFile, Theme } from './rules/table/schema';

interface Palette {
  /** At the drain, and at the top. */
  floor: readonly [string, string];
  steel: string;
  accent: string;
}

const PALETTES: Record<Theme, Palette> = {
  astro: { floor: ['#0b1038', '#2a1466'], steel: '#c4d0f0', accent: '#ff2d95' },
  boardwalk: { floor: ['#0c4a4a', '#d8a83c'], steel: '#fff0d0', accent: '#d8281c' },
  foundry: { floor: ['#1c1a1a', '#5a1c0c'], steel: '#d89c5c', accent: '#ff7a14' },
};
const BLUEPRINT: Palette = { floor: ['#071a3e', '#123e84'], steel: '#dcecff', accent: '#ffc24a' };
/** What lies higher is drawn later. The kinds that are not listed come between. */
const LAYERS: Partial<Record<Kind, number>> = { disc: -2, magnet: -2, insert: -1, ramp: 1 };
const MARGIN = 16;
const ARC_SPACING = 12;
const RUBBER = '#f4f1ea';

class Plan {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  line(points: readonly Point[], width: number, colour: string, fill?: string): void {
    const { context } = this;
    Object.assign(context, { lineWidth: width, strokeStyle: colour, fillStyle: fill });
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    if (fill) {
      context.closePath();
      context.fill();
    }
    context.stroke();
  }

  disc({ x, y }: Point, radius: number, colour: string): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
}

/** A part's colour is `#rrggbb`. */
function faint(colour: string): string {
  return `${colour}77`;
}

function drawPart(plan: Plan, part: Part, { steel, accent }: Palette): void {
  const colour = part.colour ?? accent;
  switch (part.kind) {
    case 'wall':
    case 'rubber': {
      const outline = outlineOf(part);
      const fill = outline.closed ? faint(part.colour ?? steel) : undefined;
      return plan.line(
        pointsOf(outline, ARC_SPACING),
        7,
        part.kind === 'wall' ? steel : RUBBER,
        fill,
      );
    }
    case 'slingshot':
      return plan.line(part.points.map(pointOf), 8, RUBBER, colour);
    case 'drop-target':
    case 'standup':
      return plan.line(part.points.map(pointOf), 13, colour);
    case 'diverter':
      return plan.line([part, tipOf(part, 0)], 8, colour);
    case 'captive':
      plan.line(pointsOf(laneOf(part), ARC_SPACING), 6, steel);
      return plan.disc(lineOf(part).from, BALL_RADIUS, colour);
    case 'button':
      return plan.disc(part, BUTTON_RADIUS, RUBBER);
    case 'disc':
    case 'magnet':
      plan.disc(part, part.radius, faint(steel));
      return plan.disc(part, part.radius / (part.kind === 'disc' ? 4 : 2), colour);
    case 'gate':
    case 'spinner':
      return plan.line(part.points.map(pointOf), 6, part.colour ?? steel);
    case 'post':
      return plan.disc(part, part.radius + 2, RUBBER);
    case 'insert':
      return plan.disc(part, part.size * 0.8, faint(colour));
    case 'bumper':
      plan.disc(part, part.radius + 3, RUBBER);
      return plan.disc(part, part.radius - 4, colour);
    case 'saucer':
      plan.disc(part, SAUCER_RADIUS + 4, steel);
      return plan.disc(part, SAUCER_RADIUS - 2, '#000');
    case 'ramp': {
      const path = smoothPath(controlsOf(part));
      plan.line(path, 38, faint(colour));
      return plan.line(path, 6, colour);
    }
    case 'flipper': {
      const { x, y, length, rest } = part;
      const reach = sideOf(part) === 'left' ? length : -length;
      const tip = {
        x: x + reach * Math.cos(rest * DEGREE),
        y: y + length * Math.sin(rest * DEGREE),
      };
      plan.line([part, tip], 2 * BAT.tipRadius + 4, RUBBER);
      return plan.disc(part, BAT.baseRadius + 1, RUBBER);
    }
  }
}

/** Squared paper, and a falling ball at even times. */
function drawDrop(plan: Plan, { floor, drop: [x, y] }: Sandbox): void {
  const ink = `${BLUEPRINT.steel}44`;
  for (let up = floor; up < LENGTH; up += 50)
    plan.line(
      [-HALF_WIDTH, HALF_WIDTH].map((end) => ({ x: end, y: up })),
      2,
      ink,
    );
  for (let across = -250; across < HALF_WIDTH; across += 50)
    plan.line(
      [floor, LENGTH].map((end) => ({ x: across, y: end })),
      2,
      ink,
    );
  for (const share of [0, 1 / 9, 4 / 9, 1])
    plan.disc({ x, y: y + (floor - y) * share }, 20, share < 1 ? faint(RUBBER) : BLUEPRINT.accent);
}

export function paintThumbnail(
  file: TableFile,
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
): void {
  const palette = file.sandbox ? BLUEPRINT : PALETTES[file.theme];
  const scale = Math.min(width / (2 * (HALF_WIDTH + MARGIN)), height / (LENGTH + 2 * MARGIN));
  const floor = context.createLinearGradient(0, height, 0, 0);
  palette.floor.forEach((colour, index) => floor.addColorStop(index, colour));
  Object.assign(context, { fillStyle: floor, lineCap: 'round', lineJoin: 'round' });
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, -scale, width / 2, (height + LENGTH * scale) / 2);
  const cabinet = readTable({ version: file.version, parts: Object.values(cabinetOf(file)) }).parts;
  paintParts(context, [...cabinet, ...file.parts], palette);
  if (file.sandbox) drawDrop(new Plan(context), file.sandbox);
}

/** On a context that is in the table's millimetres. */
export function paintParts(
  context: CanvasRenderingContext2D,
  parts: readonly Part[],
  palette = PALETTES.astro,
): void {
  const plan = new Plan(context);
  const layered = parts.toSorted((a, b) => (LAYERS[a.kind] ?? 0) - (LAYERS[b.kind] ?? 0));
  for (const part of layered) drawPart(plan, part, palette);
}
