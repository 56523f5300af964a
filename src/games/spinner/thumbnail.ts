// A puzzle's picture in the picker: its blobs as they start, in its waters.
import { itemAt } from '../../sim/data';
import { TAU, type Point } from '../../sim/math';
import { BUBBLE_COLOURS, TYPE_COLOURS, WATER_COLOURS } from './colours';
import { inTank } from './rules/blob';
import type { Moving } from './rules/bubbles';
import type { Current, Obstacle } from './rules/layout';
import { blobsOf, layoutOf } from './rules/puzzle/build';
import type { PuzzleFile } from './rules/puzzle/schema';
import { HALF_SIDE, RADIUS } from './rules/tank';

type Context = CanvasRenderingContext2D;

const BRASS = '#e0a850';
const OBSTACLE_COLOURS = { peg: BRASS, spring: '#ff7ad0' };
/** A bare tank is cropped to this many bubbles from its middle. */
const CROPPED = 7;

function dot(context: Context, { x, y }: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.fillStyle = colour;
  context.fill();
}

function paintBubble(context: Context, bubble: Moving): void {
  const { x, y, colour, type } = bubble;
  if (type === 'plain') dot(context, bubble, RADIUS, itemAt(BUBBLE_COLOURS, colour));
  else {
    const { rim, core } = TYPE_COLOURS[type];
    dot(context, bubble, RADIUS, rim);
    dot(context, bubble, 0.62 * RADIUS, core ?? itemAt(BUBBLE_COLOURS, colour));
  }
  if (type !== 'stone') dot(context, { x: x - 0.16, y: y + 0.18 }, 0.12, '#ffffff90');
}

function paintObstacle(context: Context, { kind, from, to, radius }: Obstacle): void {
  if (kind === 'peg') return dot(context, from, radius, OBSTACLE_COLOURS.peg);
  Object.assign(context, { strokeStyle: OBSTACLE_COLOURS.spring, lineWidth: 2 * radius });
  context.beginPath();
  for (const { x, y } of [from, to]) context.lineTo(x, y);
  context.stroke();
}

function paintCurrent(context: Context, { min, max }: Current): void {
  context.fillStyle = '#9fe8ff24';
  context.fillRect(min.x, min.y, max.x - min.x, max.y - min.y);
}

export function paintThumbnail(
  file: PuzzleFile,
  context: Context,
  width: number,
  height: number,
): void {
  const { obstacles, currents } = layoutOf(file);
  const blobs = blobsOf(file);
  const isBare = obstacles.length === 0 && blobs.every(({ x, y }) => x === 0 && y === 0);
  const scale = width / (2 * (isBare ? CROPPED : HALF_SIDE));
  const water = context.createLinearGradient(0, 0, 0, height);
  WATER_COLOURS[file.waters].forEach((colour, stop) => water.addColorStop(stop, colour));
  context.resetTransform();
  context.fillStyle = water;
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, -scale, width / 2, height / 2);
  for (const current of currents) paintCurrent(context, current);
  for (const obstacle of obstacles) paintObstacle(context, obstacle);
  for (const blob of blobs) {
    dot(context, blob, RADIUS, BRASS);
    dot(context, blob, 0.6 * RADIUS, '#06202c');
    for (const bubble of blob.bubbles) paintBubble(context, inTank(blob, bubble));
  }
}
