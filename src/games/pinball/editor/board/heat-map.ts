// Where the bots' balls went, and where they were lost.
import { clamp, lerp } from '../../../../sim/math';
import { itemAt } from '../../../../sim/data';
import { createCanvas } from '../../../../render/modelling/canvas-painter';
import { HEAT, type Survey } from '../../rules/check/survey';
import { HALF_WIDTH, LENGTH } from '../../rules/table/cabinet';
import { CASING, type Pen } from './pen';

/** From seldom to often, as red, green, blue and opacity. It grows lighter all the way, so it reads without colour too. */
const RAMP = [
  [8, 6, 30, 190],
  [70, 20, 130, 200],
  [200, 50, 110, 205],
  [255, 150, 40, 215],
  [255, 250, 190, 230],
];
/** The share of the visited squares that are hotter than the ramp's end, so that one resting place does not dim all the rest. */
const CLIPPED = 0.02;
/** Strips for each row of squares. The table is drawn in strips because a canvas has no perspective. */
const STRIPS = 3;

const images = new WeakMap<Survey, HTMLCanvasElement>();

function imageOf({ heat }: Survey): HTMLCanvasElement {
  const visited = heat.filter(Boolean).toSorted();
  const hottest = visited[Math.floor(visited.length * (1 - CLIPPED))] ?? 1;
  const pixels = new ImageData(HEAT.columns, HEAT.rows);
  for (const [cell, count] of heat.entries()) {
    const level = Math.sqrt(clamp(count / hottest, 0, 1)) * (RAMP.length - 1);
    const [low, high] = [itemAt(RAMP, Math.floor(level)), itemAt(RAMP, Math.ceil(level))];
    pixels.data.set(
      low.map((value, channel) => lerp(value, itemAt(high, channel), level % 1)),
      4 * cell,
    );
  }
  const squares = createCanvas(HEAT.columns, HEAT.rows);
  squares.putImageData(pixels, 0, 0);
  const smooth = createCanvas(STRIPS * HEAT.columns, STRIPS * HEAT.rows);
  smooth.drawImage(squares.canvas, 0, 0, smooth.canvas.width, smooth.canvas.height);
  return smooth.canvas;
}

export function drawHeatMap(pen: Pen, survey: Survey): void {
  const { context, camera } = pen;
  const image = images.get(survey) ?? imageOf(survey);
  images.set(survey, image);
  // On whole pixels of the canvas, or the seams between strips would show.
  const ratio = context.getTransform().d;
  const edge = (strip: number): number =>
    Math.round(ratio * camera.toBoard({ x: 0, y: (strip * LENGTH) / image.height }).y) / ratio;
  for (let strip = 0; strip < image.height; strip++) {
    const { x, scale } = camera.toBoard({
      x: -HALF_WIDTH,
      y: ((strip + 0.5) * LENGTH) / image.height,
    });
    const top = edge(strip + 1);
    context.drawImage(
      image,
      0,
      strip,
      image.width,
      1,
      x,
      top,
      2 * HALF_WIDTH * scale,
      edge(strip) - top,
    );
  }
}

export function drawDrains(pen: Pen, { drains }: Survey): void {
  for (const drain of drains)
    pen.circle(pen.camera.toBoard(drain), 4).fill('#ff4a4a').stroke(CASING, 1.5);
}
