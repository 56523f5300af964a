import { TAU } from '../sim/math';
import type { DebugDraw, Pen, FieldPoint } from '../render/pipeline/debug-draw';

/** The legend in panel/panel.css has the same colours. */
const LIME = [0.78, 1, 0.3] as const;
const PALE = [0.8, 0.83, 0.95] as const;
const MAGENTA = [1, 0.35, 0.9] as const;

export const PENS = {
  tuned: { colour: LIME, width: 3.5 },
  usual: { colour: PALE, width: 2.6 },
  solid: { colour: [0.3, 1, 0.75], width: 1.4 },
  mover: { colour: [1, 1, 1], width: 1.8 },
  sensor: { colour: [1, 0.7, 0.25], width: 1.6 },
  velocity: { colour: [1, 0.9, 0.25], width: 2.4 },
  strobe: { colour: [0.75, 0.95, 1], width: 1.4 },
  contact: { colour: MAGENTA, width: 11 },
} as const satisfies Record<string, Pen>;

const CIRCLE_SIDES = 20;

export function drawCircle(
  debugDraw: DebugDraw,
  { x, y, height, radius }: FieldPoint & { radius: number },
  pen: Pen,
  opacity = 1,
): void {
  let from = { x: x + radius, y, height };
  for (let side = 1; side <= CIRCLE_SIDES; side++) {
    const angle = (TAU * side) / CIRCLE_SIDES;
    const to = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), height };
    debugDraw.line(from, to, pen, opacity);
    from = to;
  }
}
